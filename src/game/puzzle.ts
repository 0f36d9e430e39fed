/**
 * A puzzle, whole: it is stored in this form, with its accepted answers, so a change of word data cannot alter it.
 * Letters are lower-case a-z, with single spaces between the words of a phrase.
 */

export interface Scrambled {
  scramble: string;
  answer: string;
  /** Every word in our list that the letters make, the answer included. */
  accepted: string[];
}

/** Four scrambled words, whose circled letters rearrange into a final answer. */
export interface Scrambles {
  kind: 'scrambles';
  /** `circles` are positions in the answer, counted from 1. */
  words: (Scrambled & { circles: number[] })[];
  /** `clue` is empty if a person set the puzzle and gave none. */
  final: { answer: string; clue: string; pun: boolean };
}

/** Three starts, each of which makes a longer word when one pair of letters is added twice. */
export interface Twice {
  kind: 'twice';
  starts: { start: string; answer: string; pair: string; accepted: string[]; clue: string }[];
}

/** Nine letters that make a word of every row and column. */
export interface Square {
  kind: 'square';
  /** All nine, in alphabetical order. */
  letters: string;
  /** Three rows, with `.` where no letter is placed. */
  placed: string[];
  rows: string[];
  /** A clue for each row, given as a hint; empty where there is no fair one. */
  clues: string[];
  /** Every square that the nine letters make, in both orientations, as `met/oar/pry`. */
  accepted: string[];
}

/** One scramble, set by a person. */
export interface Single extends Scrambled {
  kind: 'single';
  clue: string;
}

export type DailyPuzzle = Scrambles | Twice | Square;
export type DailyKind = DailyPuzzle['kind'];
export type Puzzle = DailyPuzzle | Single;

export const DAILY_KINDS: DailyKind[] = ['scrambles', 'twice', 'square'];

/** The intended answers, in the order of their slots. A final answer is last. */
export function answersOf(puzzle: Puzzle): string[] {
  switch (puzzle.kind) {
    case 'scrambles':
      return [...puzzle.words.map((word) => word.answer), puzzle.final.answer];
    case 'twice':
      return puzzle.starts.map((start) => start.answer);
    case 'square':
      return puzzle.rows;
    case 'single':
      return [puzzle.answer];
  }
}
