import * as z from 'zod';
import { moderate, NEW_SPEAKER, speakerSchema } from '../../../domain/chat/moderate.ts';
import type { ChatLine } from '../../../domain/protocol/chat-line.ts';
import { isRefusal, type Refusal } from '../../../domain/refusal.ts';
import { UNKNOWN_TABLE } from '../../../domain/table/seating/access.ts';
import type { Table } from '../../../domain/table/state.ts';
import { expiresAt } from '../../ports/keys.ts';
import { listWatchers, send } from '../delivery/connections.ts';
import type { Asker } from '../delivery/snapshots.ts';
import { type Receipt, transactOnce } from '../log/receipts.ts';
import type { Plan } from '../log/transact.ts';
import { replacing } from '../log/transact.ts';
import { thoseWhoMayWatch } from '../members/doors.ts';
import { isMemberOf } from '../members/memberships.ts';
import { bestEffort, type Room } from '../room.ts';
import { checkAdmitted } from '../wallets/wallets.ts';
import { lineWrites, namedLines, readChat } from './chat-lines.ts';
import { loadPair } from './plans.ts';

// Chat is kept outside the log, so it never contends with play.
/** How long a speaker's conduct is kept, and for how long a line is sent to those who arrive. */
const RECENT_MS = 24 * 60 * 60 * 1000;
const RECENT_LINES = 20;

type Said = { readonly line: ChatLine; readonly table: Table } | { readonly warning: Refusal };

const speakerItemSchema = z.object({ version: z.int(), conduct: z.string() });
const keptWarningSchema = z
  .object({
    refused: z.enum(['cards-in-chat', 'muted']),
    reason: z.literal('muted-for-hand').optional(),
    message: z.string(),
  })
  .nullable();

export async function chat(
  room: Room,
  asker: Asker,
  said: Pick<ChatLine, 'tableId' | 'text'>,
  receipt: Receipt,
): Promise<Refusal | undefined> {
  // A withheld line has a receipt too, so that retrying it does not count as a second offence.
  const answer = {
    keep: (result: Said) => ('warning' in result ? result.warning : null),
    restore: (kept: unknown): Refusal | null => keptWarningSchema.parse(kept),
  };
  const outcome = await transactOnce(room, receipt, answer, () =>
    planLine(room, {
      type: 'chat',
      ...said,
      playerId: asker.playerId,
      name: '',
      lineId: room.randomHex(8),
      time: room.now(),
    }),
  );
  if (isRefusal(outcome)) return outcome;
  if (outcome && 'warning' in outcome) return outcome.warning;
  if (outcome)
    await bestEffort(room, 'pass on a chat line', { tableId: said.tableId }, () => broadcast(room, outcome));
  await send(room, asker.connectionId, { type: 'ok', replyTo: asker.replyTo });
  return undefined;
}

async function planLine(room: Room, line: ChatLine): Promise<Plan<Said> | Refusal> {
  const key = { pk: `speakers#${line.tableId}`, sk: line.playerId };
  const [[{ state: table, tail }, wallet], found] = await Promise.all([
    loadPair(room, line.tableId, line.playerId),
    room.store.get(key),
  ]);
  const barrier = checkAdmitted(room, wallet);
  if (barrier || !table) return barrier ?? UNKNOWN_TABLE;
  const stored = found && speakerItemSchema.parse(found);
  const ruling = moderate(
    {
      table,
      changedAt: tail.at(-1)?.time ?? 0,
      isMember: await isMemberOf(room, table.settings.clubId, line.playerId),
    },
    stored ? speakerSchema.parse(JSON.parse(stored.conduct)) : NEW_SPEAKER,
    line,
    room.settings,
  );
  if (isRefusal(ruling)) return ruling;
  const conduct = replacing(stored?.version ?? 0, {
    ...key,
    conduct: JSON.stringify(ruling.speaker),
    expiresAt: expiresAt(line.time + RECENT_MS),
  });
  if (ruling.warning) return { writes: [conduct], result: { warning: ruling.warning } };
  return { writes: [conduct, ...lineWrites(room, line)], result: { line, table } };
}

async function broadcast(room: Room, { line, table }: Extract<Said, { line: ChatLine }>): Promise<void> {
  const [watchers, [named = line]] = await Promise.all([
    listWatchers(room, table.id),
    namedLines(room, [line]),
  ]);
  const audience = await thoseWhoMayWatch(room, table, watchers);
  await Promise.all(audience.map(({ connectionId }) => send(room, connectionId, named)));
}

/** Oldest first. The command that subscribed has been answered by now, so a failure here is only logged. */
export async function sendRecentChat(room: Room, connectionId: string, tableId: string): Promise<void> {
  await bestEffort(room, 'send the recent chat', { tableId }, async () => {
    const { items } = await readChat(room, tableId, { limit: RECENT_LINES }, room.now() - RECENT_MS);
    for (const line of items.toReversed()) await send(room, connectionId, line);
  });
}
