/** Reads a list of words as people paste or save it. */
import { fold } from './letters.js';
import { NotationError, quote } from './notation-error.js';

export interface PastedList {
  /** Lower case, a to z and single spaces, each once. */
  entries: string[];
  /** Lines that were taken for a title or a comment, as they were written. */
  skipped: string[];
}

const HEADINGS = /^(word|start|starting word|start word|source|input|clue|name|no|number|id)s?$/;
const LEADING_MARKS = /^(?:[\s\-*+•·‣◦–>#([]|\d+(?![a-z\d])[.):\]]*|[a-z][.)](?=\s))+/;
const LATER_NUMBERS = /\s(?:[#(]?\d+[.):]+|[#(]?\d+(?=\s|$))|\(\d+\)|\s[-•·–]\s/;

/**
 * Lines, commas, semicolons, tabs, bars and slashes part the entries; spaces are left for the caller to judge.
 * Numbering, bullets, quotes and lengths in brackets are dropped. Throws a NotationError for what is not a word.
 */
export function readPastedList(text: string): PastedList {
  const lines = text.split(/\r\n?|\n/).filter((line) => /[\p{L}\p{N}]/u.test(line) || /^\s*[-=]{3,}\s*$/.test(line));
  const skipped = lines.length > 1 ? lines.filter((line) => /^\s*(#+|\/\/)\s*[^\s\d]|^sep=/.test(line)) : [];
  const rest = lines.filter((line) => !skipped.includes(line));
  const titles = rest.splice(0, countTitles(rest));
  const entries = rest.flatMap(fieldsOf).map((field) => {
    const entry = field.replace(/(?<=[a-z])[-.](?=[a-z ])|'/g, '');
    if (/^[a-z ]+$/.test(entry)) return /^[a-z]( [a-z])+$/.test(entry) ? entry.replaceAll(' ', '') : entry;
    const culprit = entry.split(' ').find((word) => /[^a-z]/.test(word)) ?? entry;
    throw new NotationError(`${quote(culprit)} is not a word. Use the letters A to Z, with commas between the words.`);
  });
  return { entries: [...new Set(entries)], skipped: [...skipped, ...titles].filter((line) => /\p{L}/u.test(line)) };
}

function fieldsOf(line: string): string[] {
  return fold(line)
    .replace(/["`]/g, '')
    .split(/[,;\t|/、]/)
    .flatMap((field) => field.replace(LEADING_MARKS, '').split(LATER_NUMBERS))
    .map((field) =>
      field
        .replace(/(?<=[a-z])[\s.!%*)\]]+$/, '')
        .replace(/\s+/g, ' ')
        .trim(),
    )
    .filter((field) => !/^[\d\s.\-=]*$/.test(field));
}

/** How many lines at the top are titles or column headings, going by how they differ from the lines below. */
function countTitles(lines: readonly string[]): number {
  const plain = lines.map((line) =>
    fold(line)
      .replace(/[,;\t"]+$/, '')
      .trim(),
  );
  const lastMarked = plain.slice(0, 4).findLastIndex((line) => line.endsWith(':') || /^[-=]{3,}$/.test(line));
  const isProse = (line: string): boolean =>
    /[a-z]{2}\W*\s+\W*\w/.test(line.replace(LEADING_MARKS, '').split(/[,;\t|/]/)[0]);
  const isHeading = (line: string): boolean =>
    /^[^\d]*$/.test(line) && fieldsOf(line).every((field) => HEADINGS.test(field));
  const isNumbered = (line: string): boolean => /^[#(]?\d+[.):,;\t ]|^[-*•] /.test(line);
  let count = lastMarked < plain.length - 1 ? lastMarked + 1 : 0;
  const firstItem = plain.findIndex((line, at) => at >= count && !isProse(line));
  const below = plain.slice(Math.max(firstItem, 0));
  const looksLikeTitle = /\p{Lu}|\d/u.test(lines[count] ?? '') && !isNumbered(plain[count] ?? '');
  if (firstItem > count && firstItem <= count + 3 && looksLikeTitle && !below.some(isProse)) count = firstItem;
  const others = plain.slice(count + 1);
  const overNumbers = others.length > 0 && !isNumbered(plain[count]) && others.every(isNumbered);
  return others.length > 0 && (isHeading(plain[count]) || overNumbers) ? count + 1 : count;
}
