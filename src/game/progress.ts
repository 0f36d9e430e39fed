/** One player's facts in a round, and the score that follows from them. Each fact names the request that made it. */
import { answersOf, type Puzzle } from './puzzle.js';

export interface Progress {
  /** `slot` is a place in `answersOf`; `word` is what the player gave, which may be a valid rival. */
  found: { slot: number; word: string; request: string }[];
  hints: { slot: number; request: string }[];
  gaveUp: boolean;
}

export const NO_PROGRESS: Progress = { found: [], hints: [], gaveUp: false };

export const DAY_POINTS = 15;

export const wordFound = (progress: Progress, slot: number): string | undefined =>
  progress.found.find((found) => found.slot === slot)?.word;

export const isSolved = (puzzle: Puzzle, progress: Progress): boolean =>
  progress.found.length === answersOf(puzzle).length;

export const isOver = (puzzle: Puzzle, progress: Progress): boolean => progress.gaveUp || isSolved(puzzle, progress);

/** The answers share the day's points equally, and each hint costs one. */
export function pointsOf(puzzle: Puzzle, progress: Progress): number {
  const earned = Math.round((DAY_POINTS * progress.found.length) / answersOf(puzzle).length);
  return Math.max(0, earned - progress.hints.length);
}
