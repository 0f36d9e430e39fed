/**
 * `npm run faults [-- --seed N --short --no-history]`: breaks a running service while people use it, and counts.
 * The seed fixes the commands and the order and kind of the faults; how they interleave is up to the machine.
 */
import { parseArgs } from 'node:util';
import { drills } from './faults/drills.js';
import { storm } from './faults/storm.js';

const { values } = parseArgs({
  options: { seed: { type: 'string', default: '1' }, short: { type: 'boolean' }, 'no-history': { type: 'boolean' } },
});
const size = values.short
  ? { commands: 1500, channels: 100, rate: 25 }
  : { commands: 10_000, channels: 1000, rate: 50 };

await storm({ ...size, seed: values.seed, history: !values['no-history'] });
await drills();
process.exit();
