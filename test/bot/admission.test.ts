import { expect, test } from 'vitest';
import { createAdmission } from '../../src/bot/admission.js';

const caller = (id, community = 'office') => ({ platform: 'slack', community, channel: 'c', player: { id, name: id } });
const times = (count, run) => Array.from({ length: count }, run);

test('a player past their rate is refused until the next minute, and nobody else is', () => {
  let now = 0;
  const { admit } = createAdmission(
    { player: 6, community: 100 },
    () => 0,
    () => new Date(now),
  );
  expect(['long', 'quick', 'quick'].map((lane) => admit(caller('ada'), lane))).toEqual([
    undefined,
    undefined,
    'player',
  ]);
  expect(admit(caller('bo'), 'quick')).toBeUndefined();
  now = 60_000;
  expect(admit(caller('ada'), 'quick')).toBeUndefined();
});

test('a community past its rate is refused, and no other is', () => {
  const { admit } = createAdmission(
    { player: 60, community: 2 },
    () => 0,
    () => new Date(0),
  );
  expect(times(3, (_, at) => admit(caller(`p${at}`), 'quick'))).toEqual([undefined, undefined, 'community']);
  expect(admit(caller('p0', 'club'), 'quick')).toBeUndefined();
});

test('one community cannot fill the long queue, and a newcomer’s search goes ahead of its own', () => {
  let waiting = 0;
  const { admit, priority } = createAdmission(
    { player: 60, community: 1200 },
    () => waiting,
    () => new Date(0),
  );
  for (let player = 0; player < 100; player++) if (!admit(caller(`p${player}`), 'long')) waiting++;
  expect(waiting).toBe(20);
  expect(admit(caller('eve', 'club'), 'long')).toBeUndefined();
  expect(priority(caller('eve', 'club'))).toBeLessThan(priority(caller('p19')));
  waiting = 60;
  expect(admit(caller('zed', 'guild'), 'long')).toBe('busy');
});
