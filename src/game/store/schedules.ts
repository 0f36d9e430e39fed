import { sql } from 'kysely';
import { type Place, type PlatformName, placeOf } from '../place.js';
import type { Database, Schedule } from './schema.js';
import { inPlace } from './scope.js';

/** Runs `work` in a transaction that nothing else about this channel's daily can overlap. */
export function withChannel<T>(db: Database, place: Place, work: (transaction: Database) => Promise<T>): Promise<T> {
  return db.transaction().execute(async (transaction) => {
    const name = Object.values(placeOf(place)).join(' ');
    await sql`SELECT pg_advisory_xact_lock(hashtextextended(${name}, 0))`.execute(transaction);
    return work(transaction);
  });
}

export function findSchedule(db: Database, place: Place): Promise<Schedule | undefined> {
  return db.selectFrom('schedules').selectAll().where(inPlace('schedules', place)).executeTakeFirst();
}

export async function saveSchedule(db: Database, schedule: Schedule): Promise<void> {
  await db
    .insertInto('schedules')
    .values(schedule)
    .onConflict((conflict) => conflict.columns(['platform', 'community', 'channel']).doUpdateSet(schedule))
    .execute();
}

export async function setNextPost(db: Database, place: Place, nextAt: Date | null): Promise<void> {
  await db.updateTable('schedules').set({ nextAt }).where(inPlace('schedules', place)).execute();
}

export async function deleteSchedule(db: Database, place: Place): Promise<void> {
  await db.deleteFrom('schedules').where(inPlace('schedules', place)).execute();
}

export function dueSchedules(db: Database, platforms: PlatformName[], now: Date, most: number): Promise<Place[]> {
  return db
    .selectFrom('schedules')
    .select(['platform', 'community', 'channel'])
    .where('nextAt', '<=', now)
    .where('platform', 'in', platforms)
    .orderBy('nextAt')
    .limit(most)
    .execute();
}
