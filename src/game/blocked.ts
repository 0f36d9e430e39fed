import { readBlocked } from './makers/blocked.js';
import { columnsOf } from './makers/week.js';
import { answersOf, type Puzzle } from './puzzle.js';

function cluesOf(puzzle: Puzzle): string[] {
  switch (puzzle.kind) {
    case 'scrambles':
      return [puzzle.final.clue];
    case 'twice':
      return puzzle.starts.flatMap(({ start, clue }) => [start, clue]);
    case 'square':
      return [...puzzle.clues, ...columnsOf(puzzle.rows)];
    case 'single':
      return [puzzle.clue];
  }
}

/** Whether a finished puzzle breaks a community's own block list. */
export function puzzleHoldsBlocked(puzzle: Puzzle, blocked: string[]): boolean {
  const { inText, inLetters } = readBlocked(blocked);
  const scrambled = puzzle.kind === 'scrambles' ? puzzle.words : puzzle.kind === 'single' ? [puzzle] : [];
  return (
    [...answersOf(puzzle), ...cluesOf(puzzle)].some(inText) || scrambled.some(({ scramble }) => inLetters(scramble))
  );
}
