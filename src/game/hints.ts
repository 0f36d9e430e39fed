/** Hints come in steps for each answer, and never give the whole of it. */
import { type Progress, wordFound } from './progress.js';
import { answersOf, type Puzzle } from './puzzle.js';

/** A clue in words, or the answer with `_` for each letter still hidden. */
export type Hint = { clue: string } | { pair: string } | { shown: string };

/** Uncovers the first letter of each word, then the second, and so on until a word has two left. */
function uncover(answer: string): Hint[] {
  const words = answer.split(' ');
  const steps = Math.max(1, ...words.map((word) => word.length - 2));
  return Array.from({ length: steps }, (_, step) => ({
    shown: words
      .map((word) => word.slice(0, Math.min(step + 1, Math.max(1, word.length - 2))).padEnd(word.length, '_'))
      .join(' '),
  }));
}

function stepsFor(puzzle: Puzzle, slot: number): Hint[] {
  const answer = answersOf(puzzle)[slot];
  if (puzzle.kind === 'twice') {
    const { clue, pair } = puzzle.starts[slot];
    return [...(clue ? [{ clue }] : []), { pair }, ...uncover(answer).slice(2, 4)];
  }
  if (puzzle.kind !== 'square') return uncover(answer);
  const steps: Hint[] = puzzle.clues[slot] ? [{ clue: puzzle.clues[slot] }] : [];
  let shown = puzzle.placed[slot].replaceAll('.', '_');
  while (shown.indexOf('_') !== shown.lastIndexOf('_')) {
    shown = shown.replace('_', answer[shown.indexOf('_')]);
    steps.push({ shown });
  }
  return steps;
}

/** The hints that a player has taken for one answer. */
export function hintsTaken(puzzle: Puzzle, progress: Progress, slot: number): Hint[] {
  return stepsFor(puzzle, slot).slice(0, progress.hints.filter((hint) => hint.slot === slot).length);
}

/** The unsolved answer with the fewest hints so far. A final answer's hints come after the words'. */
export function nextHintSlot(puzzle: Puzzle, progress: Progress): number | undefined {
  const finalSlot = puzzle.kind === 'scrambles' ? puzzle.words.length : -1;
  const taken = (slot: number): number => hintsTaken(puzzle, progress, slot).length;
  return [...answersOf(puzzle).keys()]
    .filter((slot) => wordFound(progress, slot) === undefined && taken(slot) < stepsFor(puzzle, slot).length)
    .sort((one, other) => Number(one === finalSlot) - Number(other === finalSlot) || taken(one) - taken(other))[0];
}
