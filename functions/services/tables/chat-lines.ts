import type { ChatLine } from '../../../domain/protocol/chat-line.ts';
import { chatLineSchema } from '../../../domain/protocol/chat-line.ts';
import type { Page, PageQuery } from '../../../domain/protocol/resources.ts';
import { minutesToMs } from '../../../domain/time.ts';
import { expiresAt, isCurrent, padded } from '../../ports/keys.ts';
import type { Range, Write } from '../../ports/store.ts';
import { readBackwards } from '../log/cursors.ts';
import { write } from '../log/transact.ts';
import type { Room } from '../room.ts';

const chatOf = (tableId: string) => `chat#${tableId}`;
/** Points to a player's lines at every table, so that they can be erased. */
const saidBy = (playerId: string) => `said#${playerId}`;

/** Two items each, in one transaction. */
const ERASED_AT_ONCE = 50;
const MAX_ERASURES = 20;

/** The line must be without its name. */
export function lineWrites({ settings }: Room, line: ChatLine): Write[] {
  const { tableId, playerId, time, lineId } = line;
  const common = {
    sk: `${padded(time)}#${lineId}`,
    expiresAt: expiresAt(time + minutesToMs(60 * settings.chatKeepHours)),
  };
  return [
    { put: { pk: chatOf(tableId), ...common, body: JSON.stringify(line) }, if: 'absent' },
    { put: { pk: saidBy(playerId), ...common, tableId } },
  ];
}

export async function namedLines(room: Room, lines: readonly ChatLine[]): Promise<ChatLine[]> {
  const names = await room.names.read(lines.map(({ playerId }) => playerId));
  return lines.map((line) => ({ ...line, name: names(line.playerId) }));
}

/** Newest first. */
export async function readChat(
  room: Room,
  tableId: string,
  query: PageQuery,
  since = 0,
): Promise<Page<ChatLine>> {
  const read = (range: Omit<Range, 'pk'>) => room.store.query({ pk: chatOf(tableId), ...range });
  const { items, next } = await readBackwards(read, query, { from: padded(since) });
  const lines = items
    .filter((item) => isCurrent(item, room.now()))
    .map(({ body }) => chatLineSchema.parse(JSON.parse(String(body))));
  return { items: await namedLines(room, lines), next };
}

/** False if some are left for another time. */
export async function eraseLinesOf(room: Room, playerId: string): Promise<boolean> {
  for (let erasure = 0; erasure < MAX_ERASURES; erasure++) {
    const pointers = await room.store.query({ pk: saidBy(playerId), limit: ERASED_AT_ONCE });
    await write(
      room,
      pointers.flatMap(({ pk, sk, tableId }) => [
        { delete: { pk, sk } },
        { delete: { pk: chatOf(String(tableId)), sk } },
      ]),
    );
    if (pointers.length < ERASED_AT_ONCE) return true;
  }
  return false;
}
