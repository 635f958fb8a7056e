import * as z from 'zod';
import { streamOf } from '../../../domain/log/stream-kind.ts';
import { justAfter } from '../../ports/keys.ts';
import type { Item, Range } from '../../ports/store.ts';
import type { Room } from '../room.ts';
import { bestEffort } from '../room.ts';
import type { StreamService } from '../stream-service.ts';
import { loadExisting } from '../stream-service.ts';
import type { Scheduler } from './deadlines.ts';
import { deadlinesOf, lookOver, readLastCommit, timersFor } from './deadlines.ts';

/** The function is stopped at 55 seconds, and one stream can take a few. */
const BUDGET_MS = 40_000;
const PAGE_SIZE = 100;
/** A timer is rounded up to a second and then waits for a Lambda. Later than this, it has been lost. */
const OVERDUE_MS = 10_000;
/** A stream with a commit this recent is not loaded to see whether it is idle. */
const BUSY_MS = 20_000;
/** An item for each list that the last sweep did not get to the end of. */
const CURSORS = 'sweep-cursors';

const timeSchema = z.object({ time: z.int() });

export interface SweepReport {
  /** Those that this sweep reached. */
  openTables: number;
  /** Tables whose players were left waiting for the sweep. Any at all means trouble with the stream or queue. */
  overdueTables: number;
}

interface List {
  readonly what: string;
  readonly range: Range;
  idsOf(item: Item): Record<string, string>;
  visit(item: Item): Promise<void>;
}

/** The safety net under the stream and the timers, neither of which it depends on. */
export async function sweep(scheduler: Scheduler): Promise<SweepReport> {
  const { room, services } = scheduler;
  const report = { openTables: 0, overdueTables: 0 };
  const stopAt = room.now() + BUDGET_MS;
  const lists = services.flatMap((service) => [
    ...openStreams(service, 'sweep', async (id) => {
      report.openTables++;
      if (await sweepStream(scheduler, service, id)) report.overdueTables++;
    }),
    ...choresOf(room, service),
  ]);
  const cursors = new Map<string, string>();
  await bestEffort(room, 'read where the last sweep stopped', {}, async () => {
    for (const { sk, after } of await room.store.query({ pk: CURSORS })) cursors.set(sk, String(after));
  });

  await Promise.all(
    lists.map((list) =>
      bestEffort(room, list.what, { shard: list.range.pk }, async () => {
        const key = { pk: CURSORS, sk: list.range.pk };
        const after = await walk(room, list, cursors.get(key.sk), stopAt);
        if (after !== undefined) await room.store.write([{ put: { ...key, after } }]);
        else if (cursors.has(key.sk)) await room.store.write([{ delete: key }]);
      }),
    ),
  );
  return report;
}

/** For a host whose timers do not outlive it. */
export async function rearmDeadlines({ room, timers, services }: Scheduler): Promise<void> {
  const lists = services.flatMap((service) =>
    openStreams(service, 'arm a deadline', async (id) => {
      await timers.arm(timersFor(service, await loadExisting(room, service, id), room.now()));
    }),
  );
  await Promise.all(lists.map((list) => walk(room, list, undefined, Number.POSITIVE_INFINITY)));
}

/** Returns the key of the last item that it visited, if time ran out before the end. */
async function walk(
  room: Room,
  list: List,
  start: string | undefined,
  stopAt: number,
): Promise<string | undefined> {
  for (let after = start; ; ) {
    const page = await room.store.query({ ...list.range, from: after && justAfter(after), limit: PAGE_SIZE });
    for (const item of page) {
      await bestEffort(room, list.what, list.idsOf(item), () => list.visit(item));
      after = item.sk;
      if (room.now() >= stopAt) return after;
    }
    if (page.length < PAGE_SIZE) return undefined;
  }
}

function openStreams(
  { audit, timing }: StreamService,
  what: string,
  visit: (id: string) => Promise<void>,
): List[] {
  if (!timing) return [];
  return timing.listedIn.map((pk) => ({
    what,
    range: { pk },
    idsOf: (item) => ({ stream: streamOf(audit.kind, timing.idOf(item)) }),
    visit: (item) => visit(timing.idOf(item)),
  }));
}

function choresOf(room: Room, { chores }: StreamService): List[] {
  if (!chores) return [];
  return chores.dueBy(room.now()).map((range) => ({
    what: chores.what,
    range,
    idsOf: ({ sk }) => ({ key: sk }),
    async visit(item) {
      if ((await chores.perform(room, item)) === 'unfinished') return;
      await room.store.write([{ delete: { pk: item.pk, sk: item.sk } }]);
    },
  }));
}

/** True if the stream's timer was lost. */
async function sweepStream(scheduler: Scheduler, service: StreamService, id: string): Promise<boolean> {
  const { room, timers } = scheduler;
  const last = await readLastCommit(room, streamOf(service.audit.kind, id));
  if (!last) return false;
  if (last.dueAt === undefined || last.dueAt > room.now()) {
    if (timeSchema.parse(JSON.parse(last.body)).time < room.now() - BUSY_MS)
      await lookOver(scheduler, service, id);
    return false;
  }
  const head = await loadExisting(room, service, id);
  const isOverdue = deadlinesOf(service, id, head.state).some(({ dueAt }) => dueAt < room.now() - OVERDUE_MS);
  const state = await service.timing?.wake(room, head);
  // The stream may be down, so the next deadline is armed from here too.
  await timers.arm(deadlinesOf(service, id, state).filter(({ dueAt }) => dueAt > room.now()));
  return isOverdue;
}
