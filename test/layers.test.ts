import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { expect, test } from 'vitest';

/** A folder imports only from its own layer and the ones below. */
const LAYERS = { solvers: 0, words: 1, game: 1, commands: 2, picture: 2, jobs: 3, bot: 4, cli: 5, 'index.ts': 5 };
/** Packages that only some folders may know. */
const HOMES = {
  'discord.js': 'bot/discord',
  '@discordjs': 'bot/discord',
  '@slack': 'bot/slack',
  bullmq: 'jobs',
  ioredis: 'jobs',
  pg: 'jobs',
};

const source = new URL('../src/', import.meta.url);
const imports = readdirSync(source, { recursive: true })
  .filter((file) => file.endsWith('.ts'))
  .map((file) => file.replaceAll('\\', '/'))
  .flatMap((file) =>
    [...readFileSync(new URL(file, source), 'utf8').matchAll(/(?:from |import\()'([^']+)'/g)].map(([, target]) => ({
      file,
      target,
    })),
  );
const layerOf = (path) => LAYERS[path.split('/')[0]];

test('imports point one way', () => {
  const local = imports.filter(({ target }) => target.startsWith('.'));
  expect(local.length).toBeGreaterThan(100);
  expect(
    local.filter(({ file, target }) => !(layerOf(posix.join(posix.dirname(file), target)) <= layerOf(file))),
  ).toEqual([]);
});

test('solvers import no package and nothing of Node’s, and each SDK stays in its folder', () => {
  const packages = imports.filter(({ target }) => !target.startsWith('.'));
  expect(
    packages.filter(
      ({ file, target }) => file.startsWith('solvers') || !file.startsWith(HOMES[target.split('/')[0]] ?? ''),
    ),
  ).toEqual([]);
});
