import { fold } from '../solvers/letters.js';

/** A user's word list cannot be used. The message is for that user. */
export class DictionaryError extends Error {
  override name = 'DictionaryError';
}

const LONGEST_ENTRY = 60;
const PLAIN_WORD = /^[a-z]{1,60}$/;

/**
 * The words and two-word phrases of a list as people save it. Lines, commas, semicolons and tabs part the entries.
 * Numbering, counts and marks such as 12dicts' `%` are dropped; hyphens and apostrophes close up. Left out are `#`
 * comments, a title, possessives, longer phrases and entries in other scripts.
 */
export function parseWordList(text: string, name: string): { words: string[]; phrases: string[] } {
  const lines = text.match(/^[ \t]*[^#\s].*/gm) ?? [];
  const words: string[] = [];
  const phrases: string[] = [];
  const unread: string[] = [];
  for (let at = Number(isTitle(lines[0]?.trim(), lines[1]?.trim())); at < lines.length; at++) {
    const line = lines[at];
    if (PLAIN_WORD.test(line)) {
      words.push(line);
      continue;
    }
    const entries = entriesOn(line);
    for (const entry of entries) (entry.includes(' ') ? phrases : words).push(entry);
    if (entries.length === 0) unread.push(line);
  }
  if (unread.length > lines.length / 2) {
    const example = JSON.stringify(unread[0].slice(0, 40));
    throw new DictionaryError(
      `Most lines of the word list ${name} are not words, such as ${example}. Put one word on each line, in the letters A to Z.`,
    );
  }
  if (words.length + phrases.length === 0) {
    throw new DictionaryError(`The word list ${name} has no words. Put one word on each line.`);
  }
  return { words, phrases };
}

/** A title ends in a colon, is underlined, or has spaces and a capital above a line that is one word. */
function isTitle(first = '', second = ''): boolean {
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
