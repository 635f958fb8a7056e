import { at } from '../../../domain/invariant.ts';
import type { TableCommand } from '../../../domain/table/commands.ts';
import type { TableEvent } from '../../../domain/table/events.ts';
import { isIdle } from '../../../domain/table/seating/leaving.ts';
import type { Table } from '../../../domain/table/state.ts';
import { minutesToMs } from '../../../domain/time.ts';
import { expiresAt, isCurrent } from '../../ports/keys.ts';
import { isConnected } from '../delivery/connections.ts';
import { write } from '../log/transact.ts';
import type { Room } from '../room.ts';
import type { Existing } from '../stream-service.ts';
import { commandAsHouse, doDueWork } from './due-work.ts';

type TableNow = Existing<Table, TableCommand, TableEvent>;

/** A player is cashed out only if still gone this much later: a reload or a restart also closes a socket. */
const GRACE_MS = 30_000;

/** Longer than the sweep takes to look again. */
const MARK_LIFE_MS = 10 * 60_000;

/** When a table with players will have dealt nothing, and seated nobody, for its `sitOutMinutes`. */
export function abandonedAt({ state, tail }: TableNow): number | undefined {
  if (!isIdle(state)) return undefined;
  const lastStir = tail.findLast(({ events }) =>
    events.some(({ type }) => type === 'handEnded' || type === 'playerSat'),
  );
  return (lastStir ?? at(tail, 0)).time + minutesToMs(state.settings.sitOutMinutes);
}

/** Marks each player who has no socket open, and cashes out those who were marked before. Returns when to look again. */
export async function releaseAbsentPlayers(room: Room, { id, state }: TableNow): Promise<number | undefined> {
  const [pk, now] = [`absent#${id}`, room.now()];
  const graceMs = Math.min(GRACE_MS, minutesToMs(state.settings.sitOutMinutes / 2));
  const marks = (await room.store.query({ pk })).filter((mark) => isCurrent(mark, now));
  const nextLooks: number[] = [];

  for (const { playerId } of state.seats) {
    const mark = marks.find(({ sk }) => sk === playerId);
    const isAbsent = !(await isConnected(room, playerId));
    const until = mark ? Number(mark.until) : now + graceMs;
    if (isAbsent && until > now) {
      if (!mark)
        await write(room, [{ put: { pk, sk: playerId, until, expiresAt: expiresAt(now + MARK_LIFE_MS) } }]);
      nextLooks.push(until);
      continue;
    }
    if (isAbsent)
      await doDueWork(
        room,
        (await commandAsHouse(room, id, () => ({ type: 'releaseAbsent', playerId }))).after.state,
      );
    if (mark) await write(room, [{ delete: { pk, sk: playerId } }]);
  }
  return nextLooks.length > 0 ? Math.min(...nextLooks) : undefined;
}
