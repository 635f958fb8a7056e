import { checkMayPlay } from '../../../domain/wallet/decide.ts';
import { tableIdsOf } from '../../../domain/wallet/evolve.ts';
import { forgetInClubs } from '../clubs/commands.ts';
import { closeConnections } from '../delivery/connections.ts';
import { write } from '../log/transact.ts';
import { readProfile } from '../profiles/profile.ts';
import { tournamentIdsOf } from '../projections/tournament-seats.ts';
import type { Room } from '../room.ts';
import { eraseLinesOf } from '../tables/chat-lines.ts';
import { commandAsHouse, doDueWork } from '../tables/due-work.ts';
import { readWaitingMarks } from '../tables/places.ts';
import { eraseReportsOf } from '../tables/reports.ts';
import { withdrawByHouse } from '../tournaments/entries.ts';
import { reminder } from '../wallets/reminders.ts';

/**
 * Carries out a ban, an erasure or a revocation. Sockets are closed, and a player who may not play is stood up
 * everywhere, so that their chips come back as for anyone who leaves. No step waits for another, and it rejects if any
 * failed. The stream does it again, and so does each sweep until all of it has worked.
 */
export async function turnOut(room: Room, playerId: string): Promise<void> {
  const { state: wallet } = await room.wallets.load(playerId);
  if (!wallet || !checkMayPlay(wallet, room.now())) {
    const { notBefore } = await readProfile(room.store, playerId);
    if (notBefore > 0) await closeConnections(room, playerId, notBefore);
    return;
  }

  const failures: unknown[] = [];
  const attempt = (step: () => Promise<unknown>) => step().catch((error) => failures.push(error));
  const eject = (tableId: string) =>
    attempt(async () => {
      const { after } = await commandAsHouse(room, tableId, () => ({
        type: 'eject',
        playerId,
        erased: wallet.erased,
      }));
      await doDueWork(room, after.state);
    });

  await attempt(() => closeConnections(room, playerId));
  // In turn, since each pays into the same wallet.
  for (const tableId of tableIdsOf(wallet)) await eject(tableId);
  for (const tournamentId of tournamentIdsOf(wallet)) {
    await attempt(async () => {
      const tableId = await withdrawByHouse(room, playerId, tournamentId);
      if (tableId !== undefined) await eject(tableId);
    });
  }
  await attempt(async () => {
    for (const { sk: tableId } of await readWaitingMarks(room, playerId)) await eject(tableId);
  });
  if (wallet.erased) await attempt(() => forgetInClubs(room, playerId));
  await attempt(async () => {
    if (wallet.erased && !(await eraseLinesOf(room, playerId)))
      await write(room, [reminder(playerId, room.now() + 1)]);
  });
  if (wallet.erased) await attempt(() => eraseReportsOf(room, playerId));
  if (failures.length > 0) throw failures[0];
}
