import { existsSync, readFileSync } from 'node:fs';
import { buildLexicon, type Entry } from '../solvers/build-lexicon.js';
import type { LetterModel } from '../solvers/letter-model.js';
import { FLAGS, familiarity, type Lexicon, type PhraseList, type WordList, wordId } from '../solvers/lexicon.js';
import type { Usage } from '../solvers/usage.js';
import { readArrayFile } from './array-file.js';
import { DictionaryError, parseWordList } from './word-list-text.js';

/** Where `npm run build:words` writes. */
export const WORD_DATA = new URL('../../word-data/', import.meta.url);

/**
 * The shipped word data. Its large parts are read on first use, or when the lexicon is copied or sent to a thread.
 * Each call reads the files again, so keep the result.
 */
export function loadLexicon(): Lexicon {
  const file = (name: string): URL => new URL(`${name}.bin`, WORD_DATA);
  if (!existsSync(file('words'))) throw new Error('The word data has not been built. Run `npm run build:words`.');
  let phrases: PhraseList | undefined;
  let letterModel: LetterModel | undefined;
  let usage: Usage | undefined;
  return {
    ...readArrayFile<WordList>(file('words')),
    fragments: readArrayFile<WordList>(file('fragments')),
    get phrases(): PhraseList {
      phrases ??= readArrayFile<PhraseList>(file('phrases'));
      return phrases;
    },
    get letterModel(): LetterModel {
      letterModel ??= readArrayFile<LetterModel>(file('letters'));
      return letterModel;
    },
    get usage(): Usage {
      usage ??= readArrayFile<Usage>(file('usage'));
      return usage;
    },
  };
}

/**
 * A user's word list, in place of the shipped words, phrases and block lists. Its words keep the familiarity that
 * the shipped data gives them, so results are still ranked. Throws a `DictionaryError` that says what is wrong.
 */
export function readDictionary(file: string): Lexicon {
  const shipped = loadLexicon();
  const rate = (text: string): Entry => {
    if (text.includes(' ')) return { text, familiarity: 2, flags: FLAGS.known };
    const id = wordId(shipped, text);
    if (id < 0) return { text, familiarity: 0.5, flags: 0 };
    const flags = shipped.flags[id] & ~(FLAGS.neverSet | FLAGS.neverPrint);
    return { text, familiarity: familiarity(shipped, id), flags };
  };
  return buildLexicon(parseWordList(readText(file), file).map(rate), shipped.letterModel);
}

function readText(file: string): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(readFileSync(file));
  } catch (cause) {
    const reasons: Record<string, string> = {
      ENOENT: 'there is no such file',
      EISDIR: 'it is a folder',
      EACCES: 'permission is denied',
      ERR_ENCODING_INVALID_ENCODED_DATA: 'it is not UTF-8 text. Save it as UTF-8, with one word on each line',
    };
    const { code = '', message } = cause as NodeJS.ErrnoException;
    throw new DictionaryError(`Cannot read the word list ${file}: ${reasons[code] ?? message}.`, { cause });
  }
}
