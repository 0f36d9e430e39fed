/** Packs words into the arrays that lexicon.ts reads. */
import type { LetterModel } from './letter-model.js';
import { trainLetterModel } from './letter-training.js';
import { letterMask } from './letters.js';
import { FAMILIARITY_SCALE, FLAGS, type Lexicon, type PhraseList, type WordList } from './lexicon.js';
import { sharedArray } from './shared-array.js';

export interface Entry {
  /** Lower case, a to z; a phrase has one space. */
  text: string;
  familiarity: number;
  flags: number;
}

/** By length, the items of that length, sorted. Of neighbours with the same text, the first stays. */
function shelve<Item>(
  items: readonly Item[],
  textOf: (item: Item) => string,
  compare?: (one: Item, other: Item) => number,
): Item[][] {
  const shelves: Item[][] = [[]];
  for (const item of items) {
    const { length } = textOf(item);
    while (shelves.length <= length) shelves.push([]);
    shelves[length].push(item);
  }
  return shelves.map((shelf) =>
    shelf.sort(compare).filter((item, at) => at === 0 || textOf(item) !== textOf(shelf[at - 1])),
  );
}

/** The entries in a word list's order. Of two with the same text, the more familiar stays. */
export function inListOrder<Listed extends Entry>(entries: readonly Listed[]): Listed[] {
  const compare = (one: Entry, other: Entry): number =>
    one.text > other.text ? 1 : one.text === other.text ? other.familiarity - one.familiarity : -1;
  return ([] as Listed[]).concat(...shelve(entries, ({ text }) => text, compare));
}

/** A list of these words, each once, whose scores and flags are yet to be filled in. */
export function packWords(words: readonly string[]): WordList {
  const shelves = shelve(words, (word) => word);
  const firstId = sharedArray(Uint32Array, shelves.length + 1);
  const firstOffset = sharedArray(Uint32Array, shelves.length + 1);
  shelves.forEach((shelf, length) => {
    firstId[length + 1] = firstId[length] + shelf.length;
    firstOffset[length + 1] = firstOffset[length] + shelf.length * length;
  });
  const count = firstId[shelves.length];
  const text = sharedArray(Uint8Array, firstOffset[shelves.length]);
  const masks = sharedArray(Uint32Array, count);
  shelves.forEach((shelf, length) => {
    text.set(new TextEncoder().encode(shelf.join('')), firstOffset[length]);
    for (let at = 0; at < shelf.length; at++) masks[firstId[length] + at] = letterMask(shelf[at]);
  });
  return {
    text,
    firstId,
    firstOffset,
    masks,
    scores: sharedArray(Uint8Array, count),
    flags: sharedArray(Uint8Array, count),
  };
}

export function buildWordList(entries: readonly Entry[]): WordList {
  const sorted = inListOrder(entries);
  const list = packWords(sorted.map(({ text }) => text));
  sorted.forEach(({ familiarity, flags }, id) => {
    list.scores[id] = Math.max(0, Math.min(255, Math.round(familiarity * FAMILIARITY_SCALE)));
    list.flags[id] = flags;
  });
  return list;
}

export function buildPhraseList(entries: readonly Entry[]): PhraseList {
  const joined = inListOrder(
    entries.map(({ text, familiarity, flags }) => ({
      text: text.split(' ').join(''),
      familiarity,
      flags,
      split: text.indexOf(' '),
    })),
  );
  const splits = sharedArray(Uint8Array, joined.length);
  splits.set(joined.map(({ split }) => split));
  return { ...buildWordList(joined), splits };
}

/**
 * A lexicon of just these words and two-word phrases (lower case, a to z), with no block list. A plain string is
 * taken as a familiar word. Its letter model is trained on the words when it is first used.
 */
export function buildLexicon(entries: readonly (string | Entry)[]): Lexicon {
  const flags = FLAGS.familiar | FLAGS.sameSpelling;
  const all = entries.map((entry) => (typeof entry === 'string' ? { text: entry, familiarity: 4, flags } : entry));
  const words = all.filter(({ text }) => !text.includes(' '));
  let model: LetterModel | undefined;
  return {
    ...buildWordList(words),
    fragments: buildWordList([]),
    phrases: buildPhraseList(all.filter(({ text }) => text.includes(' '))),
    get letterModel(): LetterModel {
      model ??= trainLetterModel(words.map(({ text }) => text));
      return model;
    },
  };
}
