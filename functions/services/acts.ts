import { operatorName } from '../../domain/log/actor.ts';
import type { Page, PageQuery } from '../../domain/protocol/resources.ts';
import type { Act } from '../../domain/protocol/room/operators.ts';
import { actSchema } from '../../domain/protocol/room/operators.ts';
import { shardOf } from '../ports/keys.ts';
import type { Write } from '../ports/store.ts';
import { readBackwards, readShards } from './log/cursors.ts';
import type { Receipt } from './log/receipts.ts';
import type { Room } from './room.ts';
import { newId } from './room.ts';

const ACTS = 'acts';

/** Who asks, and why. */
export interface Order {
  readonly operatorId: string;
  readonly reason?: string | undefined;
  readonly receipt: Receipt | undefined;
}

/** For the transaction of the act itself, so that none goes unrecorded. */
export function actWrite(
  room: Room,
  { operatorId, reason }: Order,
  act: Omit<Act, 'time' | 'by' | 'reason'>,
): Write {
  const id = newId(room);
  const record: Act = { time: room.now(), by: operatorName(operatorId), ...act, reason: reason ?? null };
  return { put: { pk: shardOf(ACTS, id), sk: id, act: JSON.stringify(record) } };
}

/** Newest first. */
export async function readActs({ store }: Room, query: PageQuery): Promise<Page<Act>> {
  const { items, next } = await readBackwards((range) => readShards(store, ACTS, range), query);
  return { items: items.map(({ act }) => actSchema.parse(JSON.parse(String(act)))), next };
}
