/** The week's plan of daily puzzles, and how long an answer rests before it may return. */
import { answersOf, DAILY_KINDS, type DailyKind, type DailyPuzzle } from '../puzzle.js';

export interface DayPlan {
  kind: DailyKind;
  /** Whether a final answer on this day is a pun. */
  pun: boolean;
  /** How hard the day is, from 0 to 1. */
  level: number;
}

/** Monday first. An office that plays on weekdays alone meets every kind and both puns. */
const WEEK: DayPlan[] = [
  { kind: 'scrambles', pun: false, level: 0 },
  { kind: 'scrambles', pun: true, level: 0.25 },
  { kind: 'square', pun: false, level: 0.5 },
  { kind: 'twice', pun: false, level: 0.75 },
  { kind: 'scrambles', pun: true, level: 1 },
  { kind: 'scrambles', pun: false, level: 1 },
  { kind: 'scrambles', pun: false, level: 0.5 },
];

/** A day more than a year or 26 weeks, so that the promise holds whichever way the ends are counted. */
export const REST_DAYS: Record<DailyKind, number> = { scrambles: 367, twice: 183, square: 367 };

/** The plan for a date, given as YYYY-MM-DD. */
export function planFor(date: string): DayPlan {
  return WEEK[(new Date(`${date}T00:00Z`).getUTCDay() + 6) % 7];
}

/**
 * The planned kind if the channel takes it, otherwise another that it does. Twice Removed never stands in for
 * another kind: too few fair ones exist to set it more than once a week.
 */
export function kindFor(date: string, kinds: DailyKind[]): DailyKind | undefined {
  const planned = planFor(date).kind;
  return kinds.includes(planned) ? planned : DAILY_KINDS.find((kind) => kind !== 'twice' && kinds.includes(kind));
}

/** The columns of a square, given its rows. */
export function columnsOf(rows: string[]): string[] {
  return rows.map((_, column) => rows.map((row) => row[column]).join(''));
}

/** One key for a square and its transpose. */
export function squareKey(rows: string[]): string {
  return [rows.join('/'), columnsOf(rows).join('/')].sort()[0];
}

/** What a puzzle uses up: none of these returns in a daily of its kind within `REST_DAYS`. */
export function restingAnswers(puzzle: DailyPuzzle): string[] {
  return puzzle.kind === 'square' ? [squareKey(puzzle.rows)] : answersOf(puzzle);
}
