import { isOperator, operatorName } from '../../../domain/log/actor.ts';
import type { Names } from '../../../domain/protocol/names.ts';
import { standInName } from '../../../domain/protocol/names.ts';
import type { Ports } from '../../ports/ports.ts';
import { boundedCache } from '../log/bounded-cache.ts';
import { nameOf, type Profile, readProfile } from './profile.ts';

/** So long may another Lambda go on pushing a name that has been changed. */
const TRUSTED_MS = 60_000;
/** Lambdas' clocks differ, and a change takes a moment to land. */
const MARGIN_MS = 5000;
const CACHED_PLAYERS = 100_000;
/** On AWS, a read's wait for a connection counts towards its time-out, and a CSV can have thousands of names. */
const READS_AT_ONCE = 200;

export type NameCache = ReturnType<typeof nameCache>;

/** Joins names to the log's ids. */
export function nameCache({ store, now, log }: Pick<Ports, 'store' | 'now' | 'log'>) {
  const cache = boundedCache<{ readonly name: string; readonly renamedAt: number; readonly at: number }>(
    CACHED_PLAYERS,
  );

  function remember(profile: Profile, at = now()): void {
    const { id, renamedAt = Number.NEGATIVE_INFINITY } = profile;
    // A read that began before a change may end after it.
    if (at >= (cache.get(id)?.at ?? at)) cache.set(id, { name: nameOf(profile), renamedAt, at });
  }

  async function fetch(id: string): Promise<string> {
    if (isOperator(id)) return operatorName(id);
    const startedAt = now();
    const profile = await readProfile(store, id);
    remember(profile, startedAt - 1);
    return nameOf(profile);
  }

  async function gather(
    ids: Iterable<string>,
    find: (id: string) => string | Promise<string>,
  ): Promise<Names> {
    const distinct = [...new Set(ids)];
    const found: string[] = [];
    for (let from = 0; from < distinct.length; from += READS_AT_ONCE)
      found.push(...(await Promise.all(distinct.slice(from, from + READS_AT_ONCE).map(find))));
    const names = new Map(distinct.map((id, index) => [id, found[index]]));
    return (id) => names.get(id) ?? standInName(id);
  }

  return {
    remember,

    /** Whether every Lambda was by then pushing the name that this one recalls. */
    wasKnownAt(id: string, time: number): boolean {
      const known = cache.get(id);
      return known ? known.renamedAt + TRUSTED_MS + MARGIN_MS < time : isOperator(id);
    },

    /** As they are now. */
    read: (ids: Iterable<string>) => gather(ids, fetch),

    /** For pushes: up to a minute old, and it never rejects, since the commit that is pushed has landed. */
    recall: (ids: Iterable<string>) =>
      gather(ids, (id) => {
        const known = cache.get(id);
        if (known && known.at > now() - TRUSTED_MS) return known.name;
        return fetch(id).catch((error: unknown) => {
          log.error('Failed to read a name.', { playerId: id, error });
          return known?.name ?? standInName(id);
        });
      }),
  };
}
