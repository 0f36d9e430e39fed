/** Shares the capacity: a rate for each player and each community, and a limit on each queue's length. */
import type { Lane } from '../commands/command.js';
import type { Caller } from '../commands/request.js';

export interface Rates {
  /** Commands a minute. A long search counts as `LONG_COST` of them. */
  player: number;
  community: number;
}

export const LONG_COST = 5;
/** A full queue's last job is still answered well inside its reply address's life. */
export const QUEUE_FULL: Record<Lane, number> = { quick: 5000, long: 60 };
/** From a third full, the long queue is kept for communities that have asked for fewer searches than this in the minute. */
const FAIR_SHARE = 3;

export type Refusal = 'player' | 'community' | 'busy';

export interface Admission {
  /** Counts the command if it is let in. */
  admit(caller: Caller, lane: Lane): Refusal | undefined;
  /** Lower goes first, so that a long search waits behind few of anyone else's. */
  priority(caller: Caller): number;
}

export function createAdmission(rates: Rates, waiting: (lane: Lane) => number, clock: () => Date): Admission {
  // Counts start afresh each minute, which also keeps this map small.
  const spent = new Map<string, number>();
  let minute = 0;
  const used = (key: string): number => spent.get(key) ?? 0;
  const keysOf = ({
    platform,
    community,
    player,
  }: Caller): Record<'player' | 'community' | 'searches' | 'ownSearches', string> => ({
    player: `${platform} ${player.id}`,
    community: `${platform} in ${community}`,
    searches: `${platform} searches in ${community}`,
    ownSearches: `${platform} searches by ${player.id}`,
  });
  return {
    admit(caller, lane) {
      const now = Math.floor(clock().getTime() / 60_000);
      if (now !== minute) spent.clear();
      minute = now;
      const keys = keysOf(caller);
      const cost = lane === 'long' ? LONG_COST : 1;
      if (used(keys.player) > 0 && used(keys.player) + cost > rates.player) return 'player';
      if (used(keys.community) > 0 && used(keys.community) + cost > rates.community) return 'community';
      const greedy = lane === 'long' && used(keys.searches) >= FAIR_SHARE;
      if (waiting(lane) >= QUEUE_FULL[lane] / (greedy ? 3 : 1)) return 'busy';
      for (const key of [keys.player, keys.community]) spent.set(key, used(key) + cost);
      if (lane === 'long') for (const key of [keys.searches, keys.ownSearches]) spent.set(key, used(key) + 1);
      return undefined;
    },
    priority: (caller) => Math.max(1, Math.min(1000, used(keysOf(caller).searches) + used(keysOf(caller).ownSearches))),
  };
}
