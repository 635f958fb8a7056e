import { invariant } from '../../../domain/invariant.ts';
import { isRefusal, type Refusal } from '../../../domain/refusal.ts';
import type { Ports } from '../../ports/ports.ts';
import type { Item } from '../../ports/store.ts';
import { StoreUnavailable, type Write, WriteConflict } from '../../ports/store.ts';

/** What a command comes to: writes that land together or not at all, and its result if they do. */
export interface Plan<Result> {
  readonly writes: readonly Write[];
  readonly result: Result;
  readonly onLanded?: (() => void) | undefined;
}

type Contender = Pick<Ports, 'store' | 'randomHex' | 'sleep'>;

const ATTEMPTS = 16;
const MAX_BACKOFF_MS = 250;

/** Loads, decides and writes, and on losing a race does all three again. */
export async function transact<Result>(
  room: Contender,
  makePlan: () => Promise<Plan<Result> | Refusal>,
  attempts = ATTEMPTS,
): Promise<Result | Refusal> {
  for (let attempt = 1; attempt <= attempts; attempt++) {
    const plan = await makePlan();
    if (isRefusal(plan)) return plan;
    if (await lands(room, plan.writes)) {
      plan.onLanded?.();
      return plan.result;
    }
    const jitter = Number.parseInt(room.randomHex(1), 16) / 256;
    await room.sleep(jitter * Math.min(MAX_BACKOFF_MS, 5 * 2 ** attempt));
  }
  throw new StoreUnavailable(`Lost ${attempts} races in a row.`);
}

/** Writes that depend on nothing read. They can still collide with a transaction, and are then tried again. */
export async function write(room: Contender, writes: readonly Write[]): Promise<void> {
  await transact(room, async () => ({ writes, result: null }));
}

async function lands({ store }: Contender, writes: readonly Write[]): Promise<boolean> {
  try {
    if (writes.length > 0) await store.write(writes);
    return true;
  } catch (error) {
    if (!(error instanceof WriteConflict)) throw error;
    // When a write lands and its answer is lost, the SDK's retry collides with it. A body is salted, so
    // one that is the same can only be our own.
    return error.failed.some(({ index, found }) => {
      const ours = writes[index];
      return ours && 'put' in ours && found?.body !== undefined && found.body === ours.put.body;
    });
  }
}

/** For what the room itself asks. */
export function accepted<Result>(outcome: Result | Refusal): Result {
  invariant(!isRefusal(outcome), 'the house is never refused');
  return outcome;
}

export function alsoWriting<Result>(plan: Plan<Result>, writes: readonly Write[]): Plan<Result> {
  return writes.length === 0 ? plan : { ...plan, writes: [...plan.writes, ...writes] };
}

export function withResult<Result>(plan: Plan<unknown>, result: Result): Plan<Result> {
  return { ...plan, result };
}

/** Both in one transaction, with the first one's result. */
export function together<Result>(first: Plan<Result>, second: Plan<unknown>): Plan<Result> {
  const onLanded = () => {
    first.onLanded?.();
    second.onLanded?.();
  };
  return { ...alsoWriting(first, second.writes), onLanded };
}

/** Puts an item only if it is still at the version that was read, where 0 is for none. */
export function replacing(version: number, item: Item): Write {
  return {
    put: { ...item, version: version + 1 },
    if: version > 0 ? { versionBelow: version + 1 } : 'absent',
  };
}
