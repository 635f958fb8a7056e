import type { HandHistory } from '../../../protocol/play/hand-history.ts';
import { playerName } from '../../explain.ts';
import { tournamentNumber } from '../numbers.ts';
import { inlineTables, type TomlFields } from './toml.ts';

/** PHH has fields for a tournament's name and level, and for nothing else about it. */
export function tournamentFields(history: HandHistory): TomlFields {
  const { tournament, players } = history;
  if (!tournament) return {};
  const { id, tableNumber, entry, bounty, bounties, knockouts, finishers } = tournament;
  const nameOf = (wanted: string) => playerName(players.findIndex(({ playerId }) => playerId === wanted));
  const dealtIn = finishers.filter(({ playerId }) => players.some((player) => player.playerId === playerId));
  return {
    _tournament_id: id,
    _tournament_number: tournamentNumber(history),
    _table_number: tableNumber,
    _entry: entry,
    _bounty: bounty?.amount,
    _progressive: bounty?.progressive || undefined,
    _bounties: bounty ? bounties : undefined,
    _knockouts: inlineTables(
      knockouts.map(({ playerId, loserId, paid, added }) => ({
        player: nameOf(playerId),
        loser: nameOf(loserId),
        paid,
        added,
      })),
    ),
    _finishes: inlineTables(
      dealtIn.map(({ playerId, place, prize }) => ({ player: nameOf(playerId), place, prize })),
    ),
  };
}
