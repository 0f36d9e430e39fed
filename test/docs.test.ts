import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { commandReference, REFERENCE } from '../scripts/command-reference.js';
import { SETTING_NAMES } from '../src/cli/settings.js';
import * as library from '../src/index.js';

const root = new URL('../', import.meta.url);
const read = (page) => readFileSync(new URL(page, root), 'utf8');
const pages = readdirSync(new URL('docs', root))
  .filter((name) => name.endsWith('.md'))
  .map((name) => `docs/${name}`);

test('the command reference is what `npm run docs` writes', () => {
  expect(read(REFERENCE)).toBe(commandReference());
});

test('every setting and every export is documented', () => {
  expect(SETTING_NAMES.filter((name) => !read('docs/operations.md').includes(`\`${name}\``))).toEqual([]);
  expect(Object.keys(library).filter((name) => !read('docs/library.md').includes(`\`${name}`))).toEqual([]);
});

test('the README links every page, and every link leads to a file', () => {
  expect(pages.filter((page) => !read('README.md').includes(`(${page})`))).toEqual([]);
  for (const page of ['README.md', ...pages]) {
    const links = [...read(page).matchAll(/\]\(([\w./-]+\.\w+)(?:#[\w-]+)?\)/g)].map(([, link]) => link);
    expect(links.filter((link) => !existsSync(new URL(link, new URL(page, root))))).toEqual([]);
  }
});

test('the library page’s example prints what its comments say', () => {
  const [, example] = /```js\n(.*?)```/s.exec(read('docs/library.md'));
  const printed = execFileSync(process.execPath, ['--input-type=module'], {
    cwd: root,
    input: example,
    encoding: 'utf8',
  });
  expect(printed.trim().split('\n')).toEqual([...example.matchAll(/; \/\/ (.*)/g)].map(([, line]) => line));
});
