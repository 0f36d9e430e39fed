/**
 * Finds each set of words that uses up a bag of letters, once, if its words' gains add up to at least a floor.
 *
 * Some word must hold the rarest letter that is left, so only those words are tried, and the list of words that still
 * fit shrinks at each level. The last word is looked up by its letters. Words come in falling order of gain, so every
 * loop ends at the first that cannot reach the floor.
 */
import { type Budget, spend } from './budget.js';
import type { Pool } from './word-pool.js';

export interface SetSearch {
  /** `visit` may raise it as the search goes on. */
  floor: number;
  /** The first `count` of `chosen` are the set's places in the pool. */
  visit(chosen: Int32Array, count: number, gain: number): void;
  /** From 0 to 1, by first words tried. */
  progress?(done: number): void;
}

export interface SetFinder {
  /** No set gains more, or less. */
  highest: number;
  lowest: number;
  /** Returns false if the budget ran out. */
  run(search: SetSearch, budget: Budget): boolean;
}

/** Below any floor that a search may have. */
const IMPOSSIBLE = -(2 ** 29);
export const NO_FLOOR = IMPOSSIBLE / 4;

/** At `words * (size + 1) + letters`: the most that so many letters can gain in at most so many words. */
export function gainBounds({ bag: { size }, lengths }: Pool, gains: Int32Array, mostWords: number): Int32Array {
  const best = new Int32Array(size + 1).fill(IMPOSSIBLE);
  for (let at = 0; at < gains.length; at++) best[lengths[at]] = Math.max(best[lengths[at]], gains[at]);
  const bounds = new Int32Array((mostWords + 1) * (size + 1)).fill(IMPOSSIBLE);
  bounds[0] = 0;
  for (let at = size + 1; at < bounds.length; at++) {
    const letters = at % (size + 1);
    const fewer = at - (size + 1);
    bounds[at] = bounds[fewer];
    for (let length = 1; length <= letters; length++) {
      const possible = best[length] !== IMPOSSIBLE && bounds[fewer - length] !== IMPOSSIBLE;
      if (possible) bounds[at] = Math.max(bounds[at], bounds[fewer - length] + best[length]);
    }
  }
  return bounds;
}

/** `gains` are in falling order. `wordLengths`, if given, are the lengths that a set must have, in any order. */
export function createSetFinder(
  pool: Pool,
  gains: Int32Array,
  mostWords: number,
  wordLengths?: readonly number[],
): SetFinder {
  const { bag, lengths, masks, lows, highs } = pool;
  const { size, lowGuards, highGuards, fields } = bag;
  const bounds = gainBounds(pool, gains, mostWords);
  const rowOf = (words: number): Int32Array => bounds.subarray(words * (size + 1), (words + 1) * (size + 1));
  const loosest = Int32Array.from({ length: mostWords + 1 }, (_, words) => Math.max(...rowOf(words)));
  const vacancies = new Int32Array(size + 1).fill(wordLengths ? 0 : mostWords);
  for (const length of wordLengths ?? []) vacancies[length]++;

  // A hash table from letter counts to words, chained in the pool's order.
  const shift = Math.clz32(4 * gains.length + 1);
  const slotOf = (low: number, high: number): number =>
    Math.imul(low + Math.imul(high, 0x2c1b3c6d), 0x9e3779b1) >>> shift;
  const heads = new Int32Array(2 ** (32 - shift)).fill(-1);
  const chain = new Int32Array(gains.length);
  for (let word = gains.length - 1; word >= 0; word--) {
    chain[word] = heads[slotOf(lows[word], highs[word])];
    heads[slotOf(lows[word], highs[word])] = word;
  }

  // Each level's list of the words that fit follows its parent's.
  const lists = new Int32Array(gains.length * Math.max(1, mostWords - 1));
  for (let word = 0; word < gains.length; word++) lists[word] = word;
  const chosen = new Int32Array(mostWords);
  const pivots = new Int32Array(mostWords);

  const rarestIn = (low: number, high: number): number => {
    let at = 0;
    while (((low & fields[at].low) | (high & fields[at].high)) === 0) at++;
    return fields[at].bit;
  };

  const finish = (search: SetSearch, depth: number, low: number, high: number, gain: number): void => {
    for (let word = heads[slotOf(low, high)]; word >= 0 && gain + gains[word] >= search.floor; word = chain[word]) {
      if (lows[word] !== low || highs[word] !== high) continue;
      // A word that had its turn as the holder of an earlier rarest letter has been in this set already.
      let level = 0;
      while (level < depth && (word >= chosen[level] || (masks[word] & pivots[level]) === 0)) level++;
      if (level < depth) continue;
      chosen[depth] = word;
      search.visit(chosen, depth + 1, gain + gains[word]);
    }
  };

  const run = (search: SetSearch, budget: Budget): boolean => {
    const descend = (
      depth: number,
      start: number,
      end: number,
      low: number,
      high: number,
      letters: number,
      gain: number,
    ): boolean => {
      const wordsAfter = mostWords - depth - 1;
      const pivot = rarestIn(low, high);
      pivots[depth] = pivot;
      let at = start;
      for (; at < end; at++) {
        const word = lists[at];
        const reached = gain + gains[word];
        if (reached + loosest[wordsAfter] < search.floor) break;
        if ((masks[word] & pivot) === 0) continue;
        const length = lengths[word];
        const left = letters - length;
        if (vacancies[length] === 0 || reached + bounds[wordsAfter * (size + 1) + left] < search.floor) continue;
        if (depth === 0) search.progress?.(at / end);
        chosen[depth] = word;
        const lowLeft = (low - lows[word]) | 0;
        const highLeft = (high - highs[word]) | 0;
        vacancies[length]--;
        let affordable = true;
        if (left === 0) search.visit(chosen, depth + 1, reached);
        else if (wordsAfter === 1) {
          if (vacancies[left] > 0) finish(search, depth + 1, lowLeft, highLeft, reached);
        } else {
          // With two words to go the second is looked up, so only the first need be listed.
          const needed = wordsAfter === 2 ? rarestIn(lowLeft, highLeft) : -1;
          const least = search.floor - reached - loosest[wordsAfter - 1];
          const guardedLow = lowLeft | lowGuards;
          const guardedHigh = highLeft | highGuards;
          let listed = end;
          let from = start;
          for (; from < end && gains[lists[from]] >= least; from++) {
            const other = lists[from];
            const borrowed = (~(guardedLow - lows[other]) & lowGuards) | (~(guardedHigh - highs[other]) & highGuards);
            if (borrowed !== 0 || (masks[other] & needed) === 0) continue;
            if (from >= at || (masks[other] & pivot) === 0) lists[listed++] = other;
          }
          affordable = spend(budget, 3 + ((from - start) >> 1));
          if (affordable && listed > end)
            affordable = descend(depth + 1, end, listed, lowLeft, highLeft, left, reached);
        }
        vacancies[length]++;
        if (!affordable || budget.stepsLeft < 0) return false;
      }
      return spend(budget, 2 * (at - start));
    };
    return descend(0, 0, gains.length, bag.low, bag.high, size, 0);
  };

  return { highest: rowOf(mostWords)[size], lowest: Math.min(0, mostWords * (gains.at(-1) ?? 0)), run };
}
