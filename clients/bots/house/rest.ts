import type { TapisClient } from '../../sdk/client.ts';
import { hasCode } from '../../sdk/errors.ts';
import type { House } from './house.ts';

/** Long enough for a page to reload. */
const LINGER_MS = 3000;
const RETRY_MS = 2000;

/**
 * Keeps a table paused while no person is in the room, since every move is stored for good. Resolves once the
 * table is as it should be, with the function that stops doing so.
 */
export async function restWhenAlone(
  { room, report }: House,
  host: TapisClient,
  tableId: string,
): Promise<() => void> {
  const line = await host.connect({ followTournaments: false });
  let timer: ReturnType<typeof setTimeout> | undefined;

  function settleIn(delayMs: number): void {
    clearTimeout(timer);
    if (line.status !== 'closed') timer = setTimeout(settle, delayMs);
  }

  async function settle(): Promise<void> {
    try {
      await (room.attendance.isAnyoneHere() ? line.host.resume(tableId) : line.host.pause(tableId));
    } catch (error) {
      // The bots find these out for themselves, and open another table.
      if (hasCode(error, 'table-closed', 'unknown-table', 'forbidden', 'closed')) return;
      report(error);
      settleIn(RETRY_MS);
    }
  }

  const stopListening = room.attendance.onChange(() =>
    settleIn(room.attendance.isAnyoneHere() ? 0 : LINGER_MS),
  );
  // A pause ends by itself, after a day.
  line.on(
    'snapshot',
    ({ events }) =>
      events.some(({ type }) => type === 'resumed') && !room.attendance.isAnyoneHere() && settleIn(0),
  );
  await line.watch(tableId).catch(() => {});
  await settle();
  return () => {
    stopListening();
    clearTimeout(timer);

    line.close();
  };
}
