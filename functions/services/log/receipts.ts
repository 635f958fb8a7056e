import * as z from 'zod';
import { hashText } from '../../../domain/fairness/hash.ts';
import { isRefusal, type Refusal, refuse } from '../../../domain/refusal.ts';
import { expiresAt, isCurrent } from '../../ports/keys.ts';
import type { Ports } from '../../ports/ports.ts';
import type { Key, Write } from '../../ports/store.ts';
import { alsoWriting, type Plan, transact } from './transact.ts';

const DAY_MS = 24 * 60 * 60 * 1000;
/** Far enough back to be past on every Lambda's clock. */
const LAPSED_MS = 60_000;

/** Names a request that must take effect once, however often it arrives. */
export interface Receipt {
  readonly key: Key;
  /** What was asked, to tell a retry from another request under the same name. */
  readonly request: unknown;
  readonly keepMs?: number;
}

const receiptItemSchema = z.object({ request: z.string(), answer: z.string() });

export const ID_REUSED = refuse('id-reused', 'That id or key was already used for a different request.');

/**
 * Like `transact`, with the receipt in the same transaction. A repeat writes nothing, and gets back what
 * `answer.keep` kept of the first result.
 */
export function transactOnce<Result, Repeat>(
  room: Ports,
  receipt: Receipt | undefined,
  answer: { keep(result: Result): unknown; restore(kept: unknown): Repeat },
  makePlan: () => Promise<Plan<Result> | Refusal>,
): Promise<Result | Repeat | Refusal> {
  if (!receipt) return transact(room, makePlan);
  const request = hashText(JSON.stringify(receipt.request)).slice(0, 32);
  return transact<Result | Repeat | Refusal>(room, async () => {
    // Side by side, or a table's quicker moves would win every race. The write's condition catches a stale read.
    const [plan, found] = await Promise.all([makePlan(), room.store.get(receipt.key)]);
    if (found && isCurrent(found, room.now())) {
      const first = receiptItemSchema.parse(found);
      return first.request === request
        ? { writes: [], result: answer.restore(JSON.parse(first.answer)) }
        : ID_REUSED;
    }
    const isFree = found ? { versionBelow: expiresAt(room.now()) + 1 } : 'absent';
    if (isRefusal(plan)) {
      // Reads can see part of a transaction, so this refusal may be caused by the request's own commit. An
      // expired receipt keeps the id usable, and writing it collides with that transaction.
      const lapsed = expiresAt(room.now() - LAPSED_MS);
      return {
        writes: [{ put: { ...receipt.key, expiresAt: lapsed, version: lapsed }, if: isFree }],
        result: plan,
      };
    }
    const expiry = expiresAt(room.now() + (receipt.keepMs ?? DAY_MS));
    const kept = JSON.stringify(answer.keep(plan.result) ?? null);
    const write: Write = {
      put: { ...receipt.key, request, answer: kept, expiresAt: expiry, version: expiry },
      if: isFree,
    };
    return alsoWriting(plan, [write]);
  });
}

/** For a result that is itself the answer to give again. */
export function sameAnswer<Result>(schema: z.ZodType<Result>) {
  return { keep: (result: Result) => result, restore: (kept: unknown) => schema.parse(kept) };
}

/** For a request whose answer is read afresh. A repeat gives null. */
export const NO_ANSWER = { keep: () => null, restore: () => null };
