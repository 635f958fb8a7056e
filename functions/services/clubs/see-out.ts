import { seatOf } from '../../../domain/table/facts.ts';
import { keepsSeats } from '../../../domain/table/formats/formats.ts';
import { tableIdsOf } from '../../../domain/wallet/evolve.ts';
import { listWatched, send, unsubscription } from '../delivery/connections.ts';
import { write } from '../log/transact.ts';
import { isMemberOf } from '../members/memberships.ts';
import { tournamentIdsOf } from '../projections/tournament-seats.ts';
import type { Room } from '../room.ts';
import { commandAsHouse, doDueWork } from '../tables/due-work.ts';
import { readWaitingMarks } from '../tables/places.ts';
import { withdrawByHouse } from '../tournaments/entries.ts';
import { tournamentsIn } from '../tournaments/plans.ts';

/**
 * Takes somebody who has left a club away from its games. They are cashed out, and withdrawn from what has not
 * started. No step waits for another, and it rejects if any failed.
 */
export async function seeOut(room: Room, clubId: string, playerId: string): Promise<undefined> {
  const [isBack, { state: wallet }, marks] = await Promise.all([
    isMemberOf(room, clubId, playerId),
    room.wallets.load(playerId),
    readWaitingMarks(room, playerId),
  ]);
  if (isBack || !wallet) return;

  async function standUp(tableId: string): Promise<void> {
    if ((await room.tables.load(tableId)).state?.settings.clubId !== clubId) return;
    const { after } = await commandAsHouse(room, tableId, () => ({ type: 'expel', playerId }));
    await doDueWork(room, after.state);
  }

  async function withdraw(tournamentId: string): Promise<void> {
    const { state } = await tournamentsIn(room).load(tournamentId);
    if (state?.settings.clubId === clubId && !state.clock)
      await withdrawByHouse(room, playerId, tournamentId);
  }

  const failures: unknown[] = [];
  const noted = (error: unknown) => failures.push(error);
  // In turn, since each pays into the same wallet.
  for (const id of new Set([...tableIdsOf(wallet), ...marks.map(({ sk }) => sk)]))
    await standUp(id).catch(noted);
  for (const id of tournamentIdsOf(wallet)) await withdraw(id).catch(noted);
  await endWatching(room, clubId, playerId).catch(noted);
  if (failures.length > 0) throw failures[0];
}

/** They are sent no more snapshots in any case, and would be left looking at the last. */
async function endWatching(room: Room, clubId: string, playerId: string): Promise<void> {
  for (const { connectionId, tableId } of await listWatched(room, playerId, 2)) {
    const { state: table } = await room.tables.load(tableId);
    if (table?.settings.clubId !== clubId || (keepsSeats(table) && seatOf(table, playerId))) continue;
    await send(room, connectionId, { type: 'removed', tableId });
    if (!seatOf(table, playerId)) await write(room, unsubscription(tableId, connectionId));
  }
}
