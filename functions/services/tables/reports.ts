import * as z from 'zod';
import type { Page, PageQuery } from '../../../domain/protocol/resources.ts';
import { type HandReport, type Reported, reportedSchema } from '../../../domain/protocol/room/reports.ts';
import { type Refusal, refuse } from '../../../domain/refusal.ts';
import { minutesToMs } from '../../../domain/time.ts';
import { expiresAt, isCurrent, padded, shardOf } from '../../ports/keys.ts';
import type { Key } from '../../ports/store.ts';
import { actWrite, type Order } from '../acts.ts';
import { readBackwards, readShards } from '../log/cursors.ts';
import { type Receipt, sameAnswer, transactOnce } from '../log/receipts.ts';
import { replacing, transact } from '../log/transact.ts';
import { newId, type Room, timeOfId } from '../room.ts';
import { checkAdmitted } from '../wallets/wallets.ts';

const HOUR_MS = minutesToMs(60);
const KEPT_DAYS = 30;
const KEPT_MS = KEPT_DAYS * 24 * HOUR_MS;
const MAX_AN_HOUR = 5;
/** All of one player's can then be erased in one transaction. */
const MAX_KEPT = 50;

const REPORTS = 'reports';
const reportKey = (id: string): Key => ({ pk: shardOf(REPORTS, id), sk: id });
/** Lists a player's reports, so that they can be counted and erased. */
const reporterKey = (playerId: string): Key => ({ pk: `reporter#${playerId}`, sk: 'reports' });
const markKey = ({ tableId, hand }: HandRef): Key => ({ pk: `reported#${tableId}`, sk: padded(hand) });

const handRefSchema = z.object({ tableId: z.string(), hand: z.int() });
const filedSchema = z.array(handRefSchema.extend({ id: z.string() }));
const itemSchema = handRefSchema.extend({ sk: z.string(), playerId: z.string(), text: z.string() });

type HandRef = Readonly<z.infer<typeof handRefSchema>>;

async function readFiled({ store }: Room, playerId: string) {
  const item = await store.get(reporterKey(playerId));
  return {
    version: Number(item?.version ?? 0),
    filed: filedSchema.parse(JSON.parse(String(item?.filed ?? '[]'))),
  };
}

function checkAllowance(times: readonly number[], now: number): Refusal | undefined {
  if (times.length >= MAX_KEPT) {
    const message = `A player may make ${MAX_KEPT} reports in ${KEPT_DAYS} days.`;
    return refuse('too-many-reports', message, { limit: MAX_KEPT, days: KEPT_DAYS });
  }
  return times.filter((time) => time > now - HOUR_MS).length >= MAX_AN_HOUR
    ? refuse('reports-too-fast', `A player may make ${MAX_AN_HOUR} reports an hour.`, { limit: MAX_AN_HOUR })
    : undefined;
}

/** Of a hand that the player may read. It takes the place of their last report of that hand. */
export function fileReport(
  room: Room,
  playerId: string,
  report: HandRef & { readonly text: string },
  receipt: Receipt | undefined,
): Promise<Reported | Refusal> {
  const { tableId, hand } = report;
  return transactOnce(room, receipt, sameAnswer<Reported>(reportedSchema), async () => {
    // In this order, an erasure either shows in the wallet, or has yet to change the list, and finds this report there.
    const { version, filed } = await readFiled(room, playerId);
    const wallet = await room.wallets.load(playerId);
    const id = newId(room);
    const time = timeOfId(id);
    const kept = filed.filter((earlier) => timeOfId(earlier.id) > time - KEPT_MS);
    const times = kept.map((earlier) => timeOfId(earlier.id));
    const refusal = checkAdmitted(room, wallet) ?? checkAllowance(times, time);
    if (refusal) return refusal;
    const expiry = { expiresAt: expiresAt(time + KEPT_MS) };
    const dropped = filed.filter(
      (earlier) => !kept.includes(earlier) || (earlier.tableId === tableId && earlier.hand === hand),
    );
    const list = JSON.stringify([...kept, { id, tableId, hand }]);
    const writes = [
      replacing(version, { ...reporterKey(playerId), filed: list, ...expiry }),
      { put: { ...reportKey(id), ...report, playerId, ...expiry } },
      { put: { ...markKey(report), ...expiry } },
      ...dropped.map((earlier) => ({ delete: reportKey(earlier.id) })),
    ];
    return { writes, result: { id, time } };
  });
}

export async function isReported(room: Room, hand: HandRef): Promise<boolean> {
  const mark = await room.store.get(markKey(hand));
  return mark !== undefined && isCurrent(mark, room.now());
}

/** Newest first. */
export async function readReports(room: Room, query: PageQuery): Promise<Page<HandReport>> {
  const { items, next } = await readBackwards((range) => readShards(room.store, REPORTS, range), query);
  const reports = items.filter((item) => isCurrent(item, room.now())).map((item) => itemSchema.parse(item));
  const names = await room.names.read(reports.map(({ playerId }) => playerId));
  return {
    items: reports.map(({ sk: id, playerId, ...report }) => ({
      id,
      time: timeOfId(id),
      ...report,
      reporter: { id: playerId, name: names(playerId) },
    })),
    next,
  };
}

export function dismissReport(room: Room, order: Order, id: string): Promise<Reported | Refusal> {
  return transactOnce(room, order.receipt, sameAnswer<Reported>(reportedSchema), async () => {
    const item = await room.store.get(reportKey(id));
    if (!item || !isCurrent(item, room.now())) return refuse('unknown-report', 'There is no such report.');
    const act = actWrite(room, order, { act: 'dismissReport', subject: itemSchema.parse(item).tableId });
    return { writes: [{ delete: reportKey(id) }, act], result: { id, time: timeOfId(id) } };
  });
}

/** The list is written even when it was empty, which stops a report that is still on its way. */
export async function eraseReportsOf(room: Room, playerId: string): Promise<void> {
  await transact(room, async () => {
    const { version, filed } = await readFiled(room, playerId);
    const emptied = replacing(version, {
      ...reporterKey(playerId),
      expiresAt: expiresAt(room.now() + HOUR_MS),
    });
    return { writes: [emptied, ...filed.map(({ id }) => ({ delete: reportKey(id) }))], result: null };
  });
}
