import { initialHand } from '../../hand/evolve.ts';
import { at } from '../../invariant.ts';
import type { Commit } from '../../log/commit.ts';
import { statsOfHand } from '../../stats/of-hand.ts';
import { NO_STATS, type Stats } from '../../stats/stats.ts';
import type { VariantName } from '../../variants/variant.ts';
import type { TableCommand } from '../commands.ts';
import { type EventOf, isHandEvent, type TableEvent } from '../events.ts';
import { formatOf } from '../formats/formats.ts';
import type { Table } from '../state.ts';

/** What one transfer or finished hand adds to a player's results. `stats.net` counts only chips that a wallet can hold. */
export interface Outcome {
  readonly playerId: string;
  readonly version: number;
  readonly time: number;
  readonly variant: VariantName;
  readonly boughtIn: number;
  readonly cashedOut: number;
  readonly stats: Stats;
}

/**
 * The outcomes in a run of a table's commits, which must not begin within a hand. `resumeAt` is where the next run
 * must begin, if that is at a hand which this one leaves unfinished.
 */
export function outcomesIn(
  table: Table,
  commits: readonly Commit<TableCommand, TableEvent>[],
): { readonly outcomes: readonly Outcome[]; readonly resumeAt: number | undefined } {
  const hasOwnChips = formatOf(table).ownChips !== undefined;
  const outcomes: Outcome[] = [];
  let hand: { readonly start: EventOf<'handStarted'>; readonly events: TableEvent[] } | undefined;

  for (const { version, time, events } of commits) {
    const add = (playerId: string, outcome: Partial<Outcome>) =>
      outcomes.push({
        playerId,
        version,
        time,
        variant: table.settings.variant,
        boughtIn: 0,
        cashedOut: 0,
        stats: NO_STATS,
        ...outcome,
      });
    for (const event of events) {
      if (event.type === 'handStarted') hand = { start: event, events: [] };
      hand?.events.push(event);
      if (event.type === 'chipsReceived') add(event.playerId, { boughtIn: event.transfer.amount });
      if (event.type === 'chipsSent') {
        const net = hasOwnChips ? event.transfer.amount - event.settles : 0;
        add(event.playerId, { cashedOut: event.transfer.amount, stats: { ...NO_STATS, net } });
      }
      if (event.type !== 'handEnded' || !hand) continue;
      const { rules, players } = hand.start;
      const start = initialHand(
        rules,
        players.map(({ stack }) => stack),
      );
      for (const [place, stats] of statsOfHand(start, hand.events.filter(isHandEvent)).entries())
        add(at(players, place).playerId, {
          variant: rules.variant,
          stats: hasOwnChips ? { ...stats, net: 0 } : stats,
        });
      hand = undefined;
    }
  }
  return { outcomes, resumeAt: hand?.start.version };
}
