import { isOperator, operatorName } from '../../../domain/log/actor.ts';
import type { PlayerRef } from '../../../domain/protocol/fields.ts';
import type { Names } from '../../../domain/protocol/names.ts';
import { standInName } from '../../../domain/protocol/names.ts';
import type { Ports } from '../../ports/ports.ts';
import { boundedCache } from '../log/bounded-cache.ts';
import { playerOf, readProfile } from './profile.ts';

/** So long may another Lambda go on pushing a name that has been changed. */
const TRUSTED_MS = 60_000;
const CACHED_PLAYERS = 100_000;

export type NameCache = ReturnType<typeof nameCache>;

/** Joins names to the log's ids. */
export function nameCache({ store, now, log }: Pick<Ports, 'store' | 'now' | 'log'>) {
  const cache = boundedCache<{ readonly name: string; readonly at: number }>(CACHED_PLAYERS);

  function remember({ id, name }: PlayerRef, at = now()): void {
    // A read that began before a change may end after it.
    if (at >= (cache.get(id)?.at ?? at)) cache.set(id, { name, at });
  }

  async function fetch(id: string): Promise<string> {
    if (isOperator(id)) return operatorName(id);
    const startedAt = now();
    const player = playerOf(await readProfile(store, id));
    remember(player, startedAt - 1);
    return player.name;
  }

  async function gather(
    ids: Iterable<string>,
    find: (id: string) => string | Promise<string>,
  ): Promise<Names> {
    const distinct = [...new Set(ids)];
    const found = await Promise.all(distinct.map(find));
    const names = new Map(distinct.map((id, index) => [id, found[index]]));
    return (id) => names.get(id) ?? standInName(id);
  }

  return {
    remember,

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
