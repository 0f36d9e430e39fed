/** `regano sample`: a run of daily puzzles with their answers, made as the service makes them. */
import { randomInt } from 'node:crypto';
import { dailyRun } from '../game/makers/run.js';
import { answersOf, DAILY_KINDS, type DailyPuzzle } from '../game/puzzle.js';
import { loadLexicon } from '../words/load.js';

export interface SampleOptions {
  days: number;
  json: boolean;
  /** Random unless given. */
  seed?: number;
  /** YYYY-MM-DD; today in UTC unless given. */
  start?: string;
}

/** What a player sees, and the hints that are clues. The stored form is not ours to promise, so it is not printed. */
function shown(puzzle: DailyPuzzle): object {
  switch (puzzle.kind) {
    case 'scrambles': {
      const { answer, clue, pun } = puzzle.final;
      const words = puzzle.words.map(({ scramble, circles }) => ({ scramble, circles }));
      return { puzzle: { words, lengths: answer.split(' ').map((word) => word.length), pun }, clue };
    }
    case 'twice':
      return {
        puzzle: { starts: puzzle.starts.map(({ start }) => start) },
        clue: puzzle.starts.map(({ clue }) => clue).join(' / '),
      };
    case 'square':
      return { puzzle: { letters: puzzle.letters, placed: puzzle.placed }, clue: puzzle.clues.join(' / ') };
  }
}

/** Rows of what is shown, its answer and its clue. */
function table(puzzle: DailyPuzzle): string[][] {
  switch (puzzle.kind) {
    case 'scrambles': {
      const { answer, clue } = puzzle.final;
      const lengths = answer.split(' ').map((word) => word.length);
      const words = puzzle.words.map((word) => [`${word.scramble} [${word.circles}]`, word.answer, '']);
      return [...words, [`(${lengths})`, answer, clue]];
    }
    case 'twice':
      return puzzle.starts.map(({ start, answer, clue }) => [start, answer, clue]);
    case 'square':
      return [[puzzle.letters, '', ''], ...puzzle.rows.map((row, at) => [puzzle.placed[at], row, puzzle.clues[at]])];
  }
}

export function sample(options: SampleOptions, write: (line: string) => void): void {
  const { days, json, seed = randomInt(2 ** 32), start = new Date().toISOString().slice(0, 10) } = options;
  for (const { date, puzzle } of dailyRun(loadLexicon(), { start, days, seed, kinds: DAILY_KINDS })) {
    if (json) {
      write(JSON.stringify({ date, kind: puzzle.kind, ...shown(puzzle), answers: answersOf(puzzle) }));
      continue;
    }
    write(`${new Date(date).toLocaleDateString('en', { weekday: 'short', timeZone: 'UTC' })} ${date}  ${puzzle.kind}`);
    for (const [given, answer, clue] of table(puzzle)) {
      write(`  ${given.toUpperCase().padEnd(18)}${answer.toUpperCase().padEnd(18)}${clue}`.trimEnd());
    }
    write('');
  }
}
