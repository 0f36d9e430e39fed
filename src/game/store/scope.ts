/** The conditions that keep one community's rows from another's. Every query on a person's behalf has one. */
import { type RawBuilder, sql } from 'kysely';
import type { Community, Place } from '../place.js';
import type { Tables } from './schema.js';

export function inCommunity(table: keyof Tables, { platform, community }: Community): RawBuilder<boolean> {
  return sql`${sql.table(table)}.platform = ${platform} AND ${sql.table(table)}.community = ${community}`;
}

export function inPlace(table: keyof Tables, place: Place): RawBuilder<boolean> {
  return sql`${inCommunity(table, place)} AND ${sql.table(table)}.channel = ${place.channel}`;
}
