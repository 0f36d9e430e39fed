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

/** The entries in a word list's order. Of two with the same text, the more familiar stays. */
export function inListOrder<Listed extends Entry>(entries: readonly Listed[]): Listed[] {
  const alphabetically = (one: string, other: string): number => (one < other ? -1 : Number(one > other));
  return entries
    .toSorted(
      (one, other) =>
        one.text.length - other.text.length ||
        alphabetically(one.text, other.text) ||
        other.familiarity - one.familiarity,
    )
    .filter((entry, at, sorted) => entry.text !== sorted[at - 1]?.text);
}

export function buildWordList(entries: readonly Entry[]): WordList {
  const sorted = inListOrder(entries);
  const longest = sorted.at(-1)?.text.length ?? 0;
  const letterCount = sorted.reduce((sum, entry) => sum + entry.text.length, 0);
  const list = {
    text: sharedArray(Uint8Array, letterCount),
    firstId: sharedArray(Uint32Array, longest + 2),
    firstOffset: sharedArray(Uint32Array, longest + 2),
    masks: sharedArray(Uint32Array, sorted.length),
    scores: sharedArray(Uint8Array, sorted.length),
    flags: sharedArray(Uint8Array, sorted.length),
  };
  let offset = 0;
  let length = 0;
  sorted.forEach(({ text, familiarity, flags }, id) => {
    while (length < text.length) {
      length++;
      list.firstId[length] = id;
      list.firstOffset[length] = offset;
    }
    for (let at = 0; at < length; at++) list.text[offset++] = text.charCodeAt(at);
    list.masks[id] = letterMask(text);
    list.scores[id] = Math.max(0, Math.min(255, Math.round(familiarity * FAMILIARITY_SCALE)));
    list.flags[id] = flags;
  });
  list.firstId[longest + 1] = sorted.length;
  list.firstOffset[longest + 1] = offset;
  return list;
}

export function buildPhraseList(entries: readonly Entry[]): PhraseList {
  const joined = inListOrder(
    entries.map((entry) => ({ ...entry, text: entry.text.replace(' ', ''), split: entry.text.indexOf(' ') })),
  );
  const splits = sharedArray(Uint8Array, joined.length);
  splits.set(joined.map(({ split }) => split));
  return { ...buildWordList(joined), splits };
}

/**
 * A lexicon of just these words and two-word phrases (lower case, a to z), with no block list. A plain string is
 * taken as a familiar word. Unless a letter model is given, one is trained on the words when it is first used.
 */
export function buildLexicon(entries: readonly (string | Entry)[], letterModel?: LetterModel): Lexicon {
  const flags = FLAGS.familiar | FLAGS.sameSpelling;
  const all = entries.map((entry) => (typeof entry === 'string' ? { text: entry, familiarity: 4, flags } : entry));
  const words = all.filter(({ text }) => !text.includes(' '));
  let model = letterModel;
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
