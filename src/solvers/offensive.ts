import { letterMask, lettersOf } from './letters.js';
import { FLAGS, type Lexicon, wordAt, wordId } from './lexicon.js';

/** `narrow` is for all that we print; `wide` is for what we set as a puzzle. */
export type BlockList = 'narrow' | 'wide';

const FLAG_OF = { narrow: FLAGS.neverPrint, wide: FLAGS.neverSet } as const;

/**
 * Whether made-up letters, such as a scramble or a guess, hold an offensive word anywhere, even across a space.
 * A real word is judged as a whole, so CLASSIC passes.
 */
export function containsOffensive(lexicon: Lexicon, text: string, blockList: BlockList = 'wide'): boolean {
  const flag = FLAG_OF[blockList];
  const letters = lettersOf(text);
  const id = wordId(lexicon, letters);
  if (id >= 0) return (lexicon.flags[id] & flag) !== 0;
  const { masks, flags } = lexicon.fragments;
  const absent = ~letterMask(letters);
  for (let fragment = 0; fragment < masks.length; fragment++) {
    if (masks[fragment] & absent || !(flags[fragment] & flag)) continue;
    if (letters.includes(wordAt(lexicon.fragments, fragment))) return true;
  }
  return false;
}
