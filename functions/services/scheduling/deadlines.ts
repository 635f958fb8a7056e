import { unknownKind } from '../../../domain/audit/audit-rules.ts';
import type { Typed } from '../../../domain/log/stream-kind.ts';
import { idOfStream, streamOf } from '../../../domain/log/stream-kind.ts';
import type { Deadline, Timers } from '../../ports/timers.ts';
import { commitRange } from '../log/keys.ts';
import { commitItemSchema } from '../log/stored-commit.ts';
import type { Room } from '../room.ts';
import type { Existing, StreamService } from '../stream-service.ts';
import { loadExisting, serviceFor } from '../stream-service.ts';
import { reminderTimeOf, spanStartOf, wakeUpFor } from './wake-ups.ts';

export interface Scheduler {
  readonly room: Room;
  readonly timers: Timers;
  readonly services: readonly StreamService[];
}

type AnyHead = Existing<unknown, Typed, Typed>;

export function deadlinesOf(
  { audit: { kind }, timing }: StreamService,
  id: string,
  state: unknown,
): Deadline[] {
  if (!timing) return [];
  const times = timing.timesOf?.(state) ?? [kind.dueAt?.(state, kind.rules)];
  return times.flatMap((dueAt) => (dueAt === undefined ? [] : { stream: streamOf(kind, id), dueAt }));
}

/** What to arm for a stream's latest commit. */
export function timersFor(service: StreamService, head: AnyHead, now: number): Deadline[] {
  const { audit, timing } = service;
  const deadlines = deadlinesOf(service, head.id, head.state);
  const timers = timing?.sharesTimers?.(head.state)
    ? deadlines.map((each) => wakeUpFor(each, now))
    : deadlines;
  const idleAt = timing?.idle?.startsAt(head);
  return idleAt === undefined
    ? timers
    : [...timers, { stream: streamOf(audit.kind, head.id), dueAt: idleAt, idle: true }];
}

/** One small item and no fold: most timers find that their turn was taken in time. */
export async function readLastCommit(room: Room, stream: string) {
  const [last] = await room.store.query({ ...commitRange(stream, 1), descending: true, limit: 1 });
  return last && commitItemSchema.parse(last);
}

/** A timer is only a nudge: the stream's last commit says what is due. False asks for it to come again. */
export async function nudge(scheduler: Scheduler, timer: Deadline): Promise<boolean> {
  const { room, timers, services } = scheduler;
  const { stream } = timer;
  const service = serviceFor(services, stream);
  if (!service?.timing) throw unknownKind(stream);
  if (timer.idle) {
    await (room.now() < timer.dueAt ? timers.arm([timer]) : lookOver(scheduler, service, idOfStream(stream)));
    return true;
  }

  const due = (await readLastCommit(room, stream))?.dueAt;
  if (due === undefined) return true;
  if (due <= room.now()) {
    const { kind } = service.audit;
    const state = await service.timing.wake(room, await loadExisting(room, service, idOfStream(stream)));
    return kind.dueAt?.(state, kind.rules) !== timer.dueAt;
  }
  const deadline = { stream, dueAt: due };
  if (![due, spanStartOf(deadline), reminderTimeOf(deadline)].includes(timer.dueAt)) return true;
  const isEarly = room.now() < timer.dueAt;
  await timers.arm([isEarly ? timer : deadline]);
  if (!isEarly && timer.dueAt === reminderTimeOf(deadline) && service.timing.remind)
    await service.timing.remind(room, await loadExisting(room, service, idOfStream(stream)));
  return true;
}

/** Has the service look over a stream, if it has been idle for long enough. */
export async function lookOver(
  { room, timers }: Scheduler,
  service: StreamService,
  id: string,
): Promise<void> {
  const idle = service.timing?.idle;
  if (!idle) return;
  const head = await loadExisting(room, service, id);
  const isIdle = (idle.startsAt(head) ?? Number.POSITIVE_INFINITY) <= room.now();
  const dueAt = isIdle ? await idle.lookOver(room, head) : undefined;
  if (dueAt !== undefined)
    await timers.arm([{ stream: streamOf(service.audit.kind, id), dueAt, idle: true }]);
}
