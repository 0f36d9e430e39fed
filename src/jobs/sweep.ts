/** Finds what is due in the database and enqueues it. That one path covers restarts, outages and an emptied Redis. */
import { closeRounds } from '../game/daily.js';
import { idFrom } from '../game/ids.js';
import type { PlatformName } from '../game/place.js';
import { dueRows } from '../game/store/outbox.js';
import { dueSchedules } from '../game/store/schedules.js';
import type { Parts } from './parts.js';

/** A few seconds' work, so that the queues stay short and something urgent is never far behind. */
const BATCH = 150;
/** Slack limits each workspace by itself, to several hundred posts a minute. Discord limits the whole bot. */
const MOST_EACH: Record<PlatformName, number> = { discord: BATCH, slack: 10, terminal: BATCH };

const platformsOf = ({ platforms }: Parts): PlatformName[] => Object.keys(platforms) as PlatformName[];

async function sweepOutbox(parts: Parts): Promise<void> {
  for (const platform of platformsOf(parts)) {
    const rows = await dueRows(parts.db, platform, parts.clock(), BATCH, MOST_EACH[platform]);
    await parts.queues.add(
      `deliver-${platform}`,
      rows.map(({ key, priority }) => ({ id: `post-${idFrom(key)}`, data: { key }, priority })),
    );
  }
}

export async function sweep(parts: Parts): Promise<void> {
  const { db, queues, clock } = parts;
  const due = await dueSchedules(db, platformsOf(parts), clock(), BATCH);
  await queues.add(
    'chores',
    due.map((schedule) => ({ id: `daily-${idFrom(...Object.values(schedule))}`, data: { schedule } })),
  );
  await closeRounds(db, clock());
  await sweepOutbox(parts);
}
