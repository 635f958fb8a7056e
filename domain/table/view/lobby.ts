import { isHouseBot } from '../../protocol/house-bots.ts';
import type { Names } from '../../protocol/names.ts';
import type { LobbyTable } from '../../protocol/play/lobby-table.ts';
import { freeSeats } from '../seating/access.ts';
import type { Table } from '../state.ts';
import { statusOf } from './table.ts';

export function lobbyEntryOf(table: Table, names: Names): LobbyTable {
  return {
    id: table.id,
    ...table.settings,
    creator: { id: table.creator.id, name: names(table.creator.id) },
    status: statusOf(table),
    players: table.seats.map(({ seat, playerId }) => ({
      seat,
      playerId,
      name: names(playerId),
      ...(isHouseBot(playerId) && { bot: true as const }),
    })),
    freeSeats: freeSeats(table),
    waiting: table.waitlist.length,
  };
}
