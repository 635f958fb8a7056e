import type { Refusal } from '../refusal.ts';
import { refuse } from '../refusal.ts';
import { FIRST_PROTOCOL } from './first-protocol.ts';
import type { TableSettings } from './play/table-settings.ts';

/**
 * A client of protocol 1 parses with closed lists, and so is sent only what version 0.1.0 had. A client of
 * protocol 2 passes over all that it does not know, so there need never be a third.
 */
export type Protocol = 1 | 2;

export const PROTOCOL_HEADER = 'tapis-protocol';

type Game = Readonly<Record<keyof typeof FIRST_PROTOCOL, string>> &
  Pick<TableSettings, 'tournamentId' | 'mix' | 'boards' | 'bombPots' | 'runItTwice'>;

/** Whether a client of this protocol can follow a table with these settings. */
export function isSpoken(protocol: Protocol, settings: Game): boolean {
  const { variant, limit, straddle, tournamentId, mix, boards, bombPots, runItTwice } = settings;
  return (
    protocol > 1 ||
    ([tournamentId, mix, boards, bombPots, runItTwice].every((later) => later === undefined) &&
      FIRST_PROTOCOL.variant.includes(variant) &&
      FIRST_PROTOCOL.limit.includes(limit) &&
      FIRST_PROTOCOL.straddle.includes(straddle))
  );
}

/** A table that does not exist is for the next check to refuse. */
export function checkProtocol(
  protocol: Protocol,
  table: { readonly settings: Game } | null,
): Refusal | undefined {
  if (!table || isSpoken(protocol, table.settings)) return undefined;
  return refuse('needs-protocol', 'This table needs a client that sends the header "Tapis-Protocol: 2".');
}

export function parseProtocol(header = '1'): Protocol | Refusal {
  if (header === '1') return 1;
  return header === '2' ? 2 : refuse('invalid-message', 'Tapis-Protocol: expected 1 or 2.');
}
