import { unknownKind } from '../../../domain/audit/audit-rules.ts';
import { at } from '../../../domain/invariant.ts';
import type { Typed } from '../../../domain/log/stream-kind.ts';
import { idOfStream } from '../../../domain/log/stream-kind.ts';
import type { Change, Item } from '../../ports/store.ts';
import { versionOf } from '../log/keys.ts';
import { bestEffort, type Room } from '../room.ts';
import { timersFor } from '../scheduling/deadlines.ts';
import type { News, StreamService } from '../stream-service.ts';
import { serviceFor } from '../stream-service.ts';
import type { Scheduler } from './deadlines.ts';

/**
 * All that follows from new commits. Each step can be repeated, and takes records late or out of order.
 * Returns the changes of the streams that failed, so that one bad stream does not hold up the others' work.
 */
export async function followCommits(
  scheduler: Scheduler,
  changes: readonly Change[],
  publish: (service: StreamService, news: News<unknown, Typed, Typed>) => Promise<void>,
): Promise<Change[]> {
  const { room, timers, services } = scheduler;
  const streams = new Map<string, Item[]>();
  for (const { item } of changes) streams.get(item.pk)?.push(item) ?? streams.set(item.pk, [item]);

  const failed = new Set<string>();
  async function attempt(stream: string, work: () => Promise<unknown>): Promise<void> {
    if (!(await bestEffort(room, 'follow a stream', { stream }, work))) failed.add(stream);
  }

  const read: { stream: string; service: StreamService; news: News<unknown, Typed, Typed> }[] = [];
  await Promise.all(
    [...streams].map(([stream, items]) =>
      attempt(stream, async () => {
        const service = serviceFor(services, stream);
        if (!service) throw unknownKind(stream);
        read.push({ stream, service, news: await readNews(room, service, idOfStream(stream), items) });
      }),
    ),
  );

  // Deadlines come before any push, which can be slow.
  await timers.arm(read.flatMap(({ service, news }) => timersFor(service, news.head, room.now())));
  await Promise.all(
    read.map(({ stream, service, news }) =>
      attempt(stream, () =>
        Promise.all([
          ...(service.projections ?? []).map((projection) => projection.follow?.(room, news)),
          publish(service, news),
          service.announce?.(room, news),
        ]),
      ),
    ),
  );
  return changes.filter(({ item }) => failed.has(item.pk));
}

async function readNews(
  room: Room,
  { audit }: StreamService,
  id: string,
  items: readonly Item[],
): Promise<News<unknown, Typed, Typed>> {
  const distinct = [...new Map(items.map((item) => [item.sk, item])).values()];
  const heads = await room.streams(audit.kind).loadAtEach(
    id,
    distinct.sort((a, b) => versionOf(a) - versionOf(b)),
  );
  const steps = heads.map(({ state, tail }) => ({ state, commit: at(tail, tail.length - 1) }));
  return { head: at(heads, heads.length - 1), steps, events: steps.flatMap(({ commit }) => commit.events) };
}
