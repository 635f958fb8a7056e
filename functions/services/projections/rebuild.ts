import { at } from '../../../domain/invariant.ts';
import { idOfStream, isOfKind, streamOf } from '../../../domain/log/stream-kind.ts';
import type { RebuildCursor, Rebuilt } from '../../../domain/protocol/rebuild.ts';
import { rebuildSchema } from '../../../domain/protocol/rebuild.ts';
import type { Store } from '../../ports/store.ts';
import { StoreUnavailable } from '../../ports/store.ts';
import { listStreams } from '../log/directory.ts';
import type { Room } from '../room.ts';
import type { StreamService } from '../stream-service.ts';
import { serviceFor } from '../stream-service.ts';

/** A step is a few round trips, so that a request ends in seconds. */
const STEPS_PER_REQUEST = 100;

/** Raised with each projection that older data lacks. */
const PROJECTIONS_VERSION = 3;
const BUILT_KEY = { pk: 'room', sk: 'projections' };

export function markRebuilt(store: Store): Promise<void> {
  return store.write([{ put: { ...BUILT_KEY, version: PROJECTIONS_VERSION } }]);
}

/** A stretch of the rebuild that an earlier version's data needs, from where the last stopped. True once none is left. */
export async function rebuildIfOutdated(room: Room, services: readonly StreamService[]): Promise<boolean> {
  const built = await room.store.get(BUILT_KEY);
  if (Number(built?.version) >= PROJECTIONS_VERSION) return true;
  const cursor = built?.building === PROJECTIONS_VERSION ? built.cursor : undefined;
  const { next } = await rebuild(room, services, rebuildSchema.parse({ cursor }).cursor);
  if (next === null) await markRebuilt(room.store);
  else await room.store.write([{ put: { ...BUILT_KEY, building: PROJECTIONS_VERSION, cursor: next } }]);
  return next === null;
}

/** One stretch of writing every projection again from the log. Any of it can be done twice. */
export async function rebuild(
  room: Room,
  services: readonly StreamService[],
  from: RebuildCursor | undefined,
): Promise<Rebuilt> {
  const projectionsOf = (stream: string) => serviceFor(services, stream)?.projections ?? [];
  if (!from)
    await Promise.all(
      services.flatMap(({ projections = [] }) => projections.map((each) => each.prune?.(room))),
    );
  const later = await listProjected(room, services, from?.stream ?? '');
  const done: Rebuilt = { tables: 0, hands: 0, damaged: [], next: null };

  // Version 0 stands for a projection that has not been started.
  let place = from ?? { stream: '', projection: 0, upTo: 0 };
  for (let step = 0; step < STEPS_PER_REQUEST; step++) {
    if (place.projection >= projectionsOf(place.stream).length) {
      const stream = later.shift();
      if (stream === undefined) return done;
      place = { stream, projection: 0, upTo: 0 };
    }
    const { stream, projection } = place;
    try {
      const {
        upTo,
        tables = 0,
        hands = 0,
      } = await at(projectionsOf(stream), projection).rebuild(
        room,
        idOfStream(stream),
        place.upTo || undefined,
      );
      place = { stream, projection: upTo > 0 ? projection : projection + 1, upTo };
      done.tables += tables;
      done.hands += hands;
    } catch (error) {
      if (error instanceof StoreUnavailable) throw error;
      room.log.error('Failed to rebuild a stream.', { stream, error });
      place = { stream, projection: projectionsOf(stream).length, upTo: 0 };
      done.damaged.push(stream);
    }
  }
  return { ...done, next: `${place.stream}#${place.projection}@${place.upTo}` };
}

/** The next streams that have a projection, in order. The directory of any other kind is not read. */
async function listProjected(
  { store }: Room,
  services: readonly StreamService[],
  after: string,
): Promise<string[]> {
  const kinds = services.filter(({ projections }) => projections?.length).map(({ audit }) => audit.kind);
  const pages = await Promise.all(
    kinds.map(async (kind) => {
      const first = streamOf(kind, '');
      const page = await listStreams(store, after > first ? after : first, STEPS_PER_REQUEST);
      return page.filter((stream) => isOfKind(kind, stream));
    }),
  );
  return pages.flat().sort();
}
