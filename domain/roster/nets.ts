import type { Commit } from '../log/commit.ts';
import type { RosterCommand, RosterEvent } from './roster.ts';

export interface Net {
  readonly playerId: string;
  readonly version: number;
  readonly time: number;
  readonly net: number;
}

/** What each payout left its player up or down. Entries, rebuys and add-ons count when the entry is settled. */
export function netsIn(commits: readonly Commit<RosterCommand, RosterEvent>[]): Net[] {
  return commits.flatMap(({ version, time, events }) =>
    events.flatMap((event) =>
      event.type === 'chipsSent' && event.transfer.amount !== event.settles
        ? { playerId: event.playerId, version, time, net: event.transfer.amount - event.settles }
        : [],
    ),
  );
}
