/** A daily that was posted. Days with no post are not days at all here, so they cannot break a streak. */
export interface Day {
  scored: boolean;
  open: boolean;
}

/** `days` are oldest first. A puzzle that is still open breaks nothing. */
export function streaks(days: Day[]): { current: number; best: number } {
  let [current, best] = [0, 0];
  for (const { scored, open } of days) {
    if (scored) current++;
    else if (!open) current = 0;
    best = Math.max(best, current);
  }
  return { current, best };
}
