import { type Amount, addAmounts, numberOf } from '../history/amounts.ts';
import { lineOf } from '../history/locate.ts';
import { type NamedPlayer, playersOf } from '../history/players.ts';
import type { Reading, Replayed } from '../history/replay.ts';
import { at } from '../invariant.ts';
import { statsOfHand } from './of-hand.ts';
import { addStats, NO_STATS, type Stats } from './stats.ts';

/** From hand histories, `net` is in the files' own unit and may have a fraction. */
export interface StatsLine extends Stats {
  readonly playerId?: string;
  readonly name: string;
}

export interface HistoryTotals {
  /** Counts a hand, or returns its result with the reason why it is left out. */
  add(reading: Reading): Replayed | undefined;
  lines(): StatsLine[];
}

const NOTHING: { readonly stats: Stats; readonly net: Amount } = {
  stats: NO_STATS,
  net: { digits: 0n, places: 0 },
};

/** A chip may be a whole unit in one hand and a cent in the next, so nets are added apart, as exact decimals. */
export function startTotals(): HistoryTotals {
  const totals = new Map<string, NamedPlayer & typeof NOTHING>();
  return {
    add({ result, played }) {
      if (!played) return result;
      const { table, source, start, events, places, unrecordedRake } = played;
      const players = playersOf(table, start.players.length);
      if (typeof players === 'string')
        return { ...result, line: lineOf(source, { field: 'players' }), message: players };
      for (const [index, stats] of statsOfHand(start, events).entries()) {
        const player = at(players, index);
        const before = totals.get(player.key) ?? NOTHING;
        const digits = BigInt(stats.net - (unrecordedRake?.[index] ?? 0));
        totals.set(player.key, {
          ...player,
          stats: addStats(before.stats, stats),
          net: addAmounts(before.net, { digits, places }),
        });
      }
      return undefined;
    },
    lines: () =>
      [...totals.values()].map(({ key: _, stats, net, ...who }) => ({
        ...who,
        ...stats,
        net: numberOf(net),
      })),
  };
}
