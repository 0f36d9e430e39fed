/** A puzzle's picture in words, for a screen reader. Letters are spaced so that they are read one by one. */
import type { Puzzle, Scrambles, Square } from '../game/puzzle.js';

/** Slack's limit on an upload's alt text; Discord's is 1,024. */
const MAX_LENGTH = 1000;

function spelled(letters: string): string {
  return letters
    .split(' ')
    .map((word) => [...word.toUpperCase()].join(' '))
    .join(', ');
}

function listed(items: (string | number)[]): string {
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} and ${items.at(-1)}`;
}

function shapeOf(answer: string): string {
  const lengths = answer.split(' ').map((word) => word.length);
  return lengths.length === 1 ? `${lengths[0]} letters` : `words of ${listed(lengths)} letters`;
}

function clueSentence(clue: string): string {
  return clue ? ` Clue: ${clue}` : '';
}

function describeScrambles({ words, final }: Scrambles): string {
  const rows = words.map(({ scramble, circles }) => `${spelled(scramble)}: circle ${listed(circles)}.`);
  return `Scrambled words, with the places to circle in each answer. ${rows.join(' ')} The circled letters make a final answer: ${shapeOf(final.answer)}.${clueSentence(final.clue)}`;
}

function describeSquare({ letters, placed }: Square): string {
  const rows = placed.map((row, index) => {
    const cells = [...row].map((cell) => (cell === '.' ? 'blank' : cell.toUpperCase()));
    return `Row ${index + 1}: ${cells.join(', ')}.`;
  });
  return `A word square, three by three. Make a word of every row and column from these nine letters, some already placed: ${spelled(letters)}. ${rows.join(' ')}`;
}

function describe(puzzle: Puzzle): string {
  switch (puzzle.kind) {
    case 'scrambles':
      return describeScrambles(puzzle);
    case 'twice': {
      const rows = puzzle.starts.map(({ start, answer }) => `${spelled(start)} makes ${shapeOf(answer)}.`);
      return `Twice Removed. Add one pair of letters twice to each start to make a word. ${rows.join(' ')}`;
    }
    case 'square':
      return describeSquare(puzzle);
    case 'single':
      return `Scrambled letters: ${spelled(puzzle.scramble)}. The answer has ${shapeOf(puzzle.answer)}.${clueSentence(puzzle.clue)}`;
  }
}

/** At most 1,000 characters, and never an answer. */
export function altText(puzzle: Puzzle): string {
  const text = describe(puzzle);
  return text.length <= MAX_LENGTH ? text : `${text.slice(0, MAX_LENGTH - 1).replace(/\p{Surrogate}$/u, '')}…`;
}
