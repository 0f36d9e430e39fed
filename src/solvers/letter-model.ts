/**
 * How English a run of letters looks, from letter statistics alone. Symbols are letter indexes, and `EDGE` for a
 * word's start or end. letter-training.ts makes the tables.
 */
import { CODE_OF_A } from './letters.js';

export const EDGE = 26;
export const SYMBOLS = 27;
export const COST_OF_A_BIT = 256;

/** `model` is a smoothed 4-gram. The others add up the counts of neighbouring pairs: as they are, rooted or logged. */
export const SCORINGS = ['model', 'raw', 'sqrt', 'log'] as const;
export type Scoring = (typeof SCORINGS)[number];

export interface LetterModel {
  /** How often one symbol follows another, at `first * SYMBOLS + second`. */
  readonly pairCounts: Uint32Array;
  /** The surprise of a symbol after three others, in bits times `COST_OF_A_BIT`, indexed likewise. */
  readonly costs: Uint16Array;
}

/** A scoring as whole-number costs, so that ties are exact. The lower the sum, the more like English. */
export interface CostTable {
  /** At `context * SYMBOLS + symbol`, where a context is the symbols before, as digits in base `SYMBOLS`. */
  costs: Uint16Array | Int32Array;
  /** How many symbols a context holds. */
  memory: number;
}

const PAIR_WEIGHTS = { raw: (count: number): number => count, sqrt: Math.sqrt, log: Math.log1p };
const DEAREST_PAIR = 2 ** 22;

export function costTable(model: LetterModel, scoring: Scoring): CostTable {
  if (scoring === 'model') return { costs: model.costs, memory: 3 };
  const weigh = PAIR_WEIGHTS[scoring];
  const heaviest = weigh(Math.max(1, ...model.pairCounts));
  const scale = Math.floor(DEAREST_PAIR / heaviest);
  const costs = Int32Array.from(model.pairCounts, (count) => Math.round((heaviest - weigh(count)) * scale));
  return { costs, memory: 1 };
}

/** The cost of a whole word (a to z), its start and end included. */
export function wordCost({ costs, memory }: CostTable, word: string): number {
  const contexts = SYMBOLS ** memory;
  let context = contexts - 1;
  let cost = 0;
  for (let at = 0; at < word.length; at++) {
    const index = context * SYMBOLS + word.charCodeAt(at) - CODE_OF_A;
    cost += costs[index];
    context = index % contexts;
  }
  return cost + costs[context * SYMBOLS + EDGE];
}
