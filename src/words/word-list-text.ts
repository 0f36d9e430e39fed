import { fold } from '../solvers/letters.js';

/** A user's word list cannot be used. The message is for that user. */
export class DictionaryError extends Error {
  override name = 'DictionaryError';
}

const LONGEST_ENTRY = 60;

/**
 * The words and two-word phrases of a list as people save it. Lines, commas, semicolons and tabs part the entries.
 * Numbering, counts and marks such as 12dicts' `%` are dropped; hyphens and apostrophes close up. Left out are `#`
 * comments, a title, possessives, longer phrases and entries in other scripts.
 */
export function parseWordList(text: string, name: string): string[] {
  const lines = text
    .split(/\r\n?|\n/)
    .map((line) => line.trim())
    .filter((line) => line !== '' && !line.startsWith('#'));
  if (isTitle(lines)) lines.shift();
  const entries: string[] = [];
  const unread: string[] = [];
  for (const line of lines) {
    const found = /^[a-z]{1,30}$/.test(line) ? [line] : entriesOn(line);
    for (const entry of found) entries.push(entry);
    if (found.length === 0) unread.push(line);
  }
  if (lines.length === 0) throw new DictionaryError(`The word list ${name} has no words. Put one word on each line.`);
  if (unread.length > lines.length / 2) {
    const example = JSON.stringify(unread[0].slice(0, 40));
    throw new DictionaryError(
      `Most lines of the word list ${name} are not words, such as ${example}. Put one word on each line, in the letters A to Z.`,
    );
  }
  return entries;
}

/** A title ends in a colon, is underlined, or has spaces and a capital above a line that is one word. */
function isTitle([first = '', second = '']: readonly string[]): boolean {
  return (
    first.endsWith(':') || /^[-=]{3,}$/.test(second) || (/^\p{Lu}\S*( \S+)+$/u.test(first) && /^\S+$/.test(second))
  );
}

function entriesOn(line: string): string[] {
  return fold(line)
    .split(/[,;\t]/)
    .map((field) => field.replace(/^[^\p{L}]+/u, '').replace(/(?<=\p{L})[^\p{L}]+$/u, ''))
    .filter((field) => !field.endsWith("'s"))
    .map((field) => field.replace(/[-'.]/g, '').replace(/\s+/g, ' '))
    .filter((entry) => entry.length <= LONGEST_ENTRY && /^[a-z]+( [a-z]+)?$/.test(entry));
}
