import type { Refusal } from '../../domain/refusal.ts';
import { refuse } from '../../domain/refusal.ts';
import { expiresAt, KEY_END, padded } from '../ports/keys.ts';
import type { Item, Range, Store } from '../ports/store.ts';
import type { Room } from './room.ts';
import type { Scheduler } from './scheduling/deadlines.ts';

// A probe is an item that goes the way of a deadline: the feed delivers it, and arms a timer for it. Each marks
// that it came. Probes are sent only when someone asks, so an idle room stays idle.

export const HEALTH = 'health';
export const PROBE_PREFIX = 'probe#';

const PROBE_EVERY_MS = 5000;
/** As late as the alarms allow, and a moment for a cold start. */
const PATIENCE_MS = 15_000;
const PROBE_LIFE_MS = 24 * 60 * 60 * 1000;

const STAGES = ['feed', 'timers'] as const;

const probeKey = (time: number) => `${PROBE_PREFIX}${padded(time)}`;
const sentAtOf = (probe: Item | undefined) => (probe ? Number(probe.sentAt) : undefined);

/** Every probe up to that time has got this far. */
export function markProbed(store: Store, stage: (typeof STAGES)[number], sentAt: number): Promise<void> {
  return store.write([{ put: { pk: HEALTH, sk: stage, sentAt } }]);
}

/** For a host whose timers do not outlive it. */
export async function forgetProbes({ store, now }: Room): Promise<void> {
  await Promise.all(STAGES.map((stage) => markProbed(store, stage, now())));
}

export async function passProbes({ room, timers }: Scheduler, probes: readonly Item[]): Promise<void> {
  if (probes.length === 0) return;
  const sentAt = Math.max(...probes.map((probe) => Number(probe.sentAt)));
  await markProbed(room.store, 'feed', sentAt);
  await timers.arm([{ stream: HEALTH, dueAt: sentAt }]);
}

export async function checkHealth({ store, now }: Room): Promise<Refusal | undefined> {
  const probes = (range: Omit<Range, 'pk'>) =>
    store.query({ pk: HEALTH, from: PROBE_PREFIX, to: `${PROBE_PREFIX}${KEY_END}`, limit: 1, ...range });

  const [last] = await probes({ descending: true });
  const sentAt = now();
  if ((sentAtOf(last) ?? 0) <= sentAt - PROBE_EVERY_MS)
    await store.write([
      { put: { pk: HEALTH, sk: probeKey(sentAt), sentAt, expiresAt: expiresAt(sentAt + PROBE_LIFE_MS) } },
    ]);

  for (const stage of STAGES) {
    const reached = sentAtOf(await store.get({ pk: HEALTH, sk: stage })) ?? 0;
    const [waiting] = await probes({ from: probeKey(reached + 1) });
    const lateMs = sentAt - (sentAtOf(waiting) ?? sentAt);
    if (lateMs > PATIENCE_MS)
      return refuse(
        'unavailable',
        `The room's ${stage} fell behind ${Math.round(lateMs / 1000)} seconds ago.`,
        { stage },
      );
  }
  return undefined;
}
