import * as z from 'zod';
import type { Immutable } from '../../../domain/immutable.ts';
import { type SavedSeals, type SealKey, sealKeysSchema } from '../../../domain/protocol/room/seals.ts';
import { jsonOrUndefined } from '../lenient.ts';

/** Where one player's pinned keys, seals and alarms are kept. A `Map` is one. */
export interface SealStore {
  get(name: string): string | undefined;
  set(name: string, text: string): unknown;
  keys(): Iterable<string>;
}

const alarmSchema = z.object({
  /**
   * A `contradiction` is two seals that no one log could bear out, and convinces anyone. A `lost` commit is one that
   * the room sealed and no longer has. A `forged` seal is not the room's word, and proves nothing.
   */
  kind: z.enum(['contradiction', 'lost', 'forged']),
  stream: z.string(),
  reason: z.string(),
  seals: z.array(z.string()),
});

export type SealAlarm = Immutable<z.infer<typeof alarmSchema>>;

const [KEYS, SEAL, ALARM] = ['keys', 'seal ', 'alarm '];

/** Reads the store each time, since a browser's tabs share one. */
export function shelfIn(store: SealStore) {
  const under = (prefix: string) =>
    [...store.keys()].flatMap((name) => (name.startsWith(prefix) && store.get(name)) || []);
  const keys = (): readonly SealKey[] =>
    sealKeysSchema.safeParse(jsonOrUndefined(store.get(KEYS) ?? '')).data?.keys ?? [];
  const alarms = (): SealAlarm[] =>
    under(ALARM).flatMap((text) => alarmSchema.safeParse(jsonOrUndefined(text)).data ?? []);

  return {
    keys,
    alarms,
    pin: (pinned: readonly SealKey[]) => void store.set(KEYS, JSON.stringify({ keys: pinned })),
    latest: (stream: string) => store.get(`${SEAL}${stream}`),
    allLatest: () => under(SEAL),
    keep: (stream: string, seal: string) => void store.set(`${SEAL}${stream}`, seal),
    /** False if it is no news. Whoever can forge seals can forge any number, so a stream has one such alarm. */
    addAlarm(alarm: SealAlarm): boolean {
      const { kind, stream, seals } = alarm;
      const name = `${ALARM}${kind} ${kind === 'forged' ? stream : seals[0]?.slice(-22)}`;
      if (store.get(name)) return false;
      store.set(name, JSON.stringify(alarm));
      return true;
    },
    saved(): SavedSeals {
      const evidence = alarms().flatMap(({ kind, seals }) => (kind === 'forged' ? [] : seals));
      return { keys: keys(), seals: [...new Set([...evidence, ...under(SEAL)])] };
    },
  };
}

export type Shelf = ReturnType<typeof shelfIn>;
