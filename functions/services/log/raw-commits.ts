import * as z from 'zod';
import type { HandMarks } from '../../../domain/audit/audit-rules.ts';
import { eventsIn, markAmong } from '../../../domain/audit/outline.ts';
import { at } from '../../../domain/invariant.ts';
import { parseJson } from '../../../domain/protocol/parse.ts';
import type { RawCommit } from '../../../domain/protocol/raw-log.ts';
import { isRefusal } from '../../../domain/refusal.ts';
import type { Item, Store } from '../../ports/store.ts';
import { commitRange, versionOf } from './keys.ts';

/** About one hand's worth. */
const LOOK_BACK = 32;

const secretsSchema = z.record(z.string(), z.unknown());

/** The stored `secrets` also hold the next hand's, which must never leave. */
function secretOf(body: string, { secrets }: Item, hands: HandMarks | undefined): string | undefined {
  if (!hands || typeof secrets !== 'string') return undefined;
  const [hand, json] = [markAmong(eventsIn(body) ?? [], hands.start)?.number, parseJson(secrets)];
  if (hand === undefined || isRefusal(json)) return undefined;
  const secret = secretsSchema.safeParse(json.value).data?.[hand];
  return typeof secret === 'string' ? secret : undefined;
}

/** Takes a damaged item as far as it goes, so that the audit can name it. */
export function rawCommitOf(item: Item, hands?: HandMarks): RawCommit {
  const { checkpointAt, dueAt, checkpoint } = item;
  const body = String(item.body ?? '');
  const secret = secretOf(body, item, hands);
  return {
    stream: item.pk,
    version: versionOf(item),
    body,
    checkpointAt: Number.isSafeInteger(checkpointAt) ? Number(checkpointAt) : 0,
    ...(Number.isSafeInteger(dueAt) && { dueAt: Number(dueAt) }),
    ...(checkpoint !== undefined && { checkpoint: String(checkpoint) }),
    ...(secret !== undefined && { secret }),
  };
}

export interface Cut {
  /** The last version that may be given out. It never goes down. */
  readonly head: number;
  /** The commits of the hand in progress, oldest first. They must not leave the server. */
  readonly withheld: readonly RawCommit[];
}

/**
 * Goes by the events alone, so that a false checkpoint can neither hide commits nor uncover a hand. Only a body
 * that has no events to read is judged by what is beside it: with secrets there, it may have dealt a hand.
 */
export async function cutOf(store: Store, stream: string, hands: HandMarks | undefined): Promise<Cut> {
  const limit = hands ? LOOK_BACK : 1;
  const newest: RawCommit[] = [];
  let withheld = 0;
  const cut = () => ({
    head: withheld > 0 ? at(newest, withheld - 1).version - 1 : (newest[0]?.version ?? 0),
    withheld: newest.slice(0, withheld).reverse(),
  });
  for (;;) {
    const to = (newest.at(-1)?.version ?? Number.POSITIVE_INFINITY) - 1;
    const items = await store.query({ ...commitRange(stream, 1, to), descending: true, limit });
    for (const item of items) {
      const commit = rawCommitOf(item, hands);
      newest.push(commit);
      const events = hands && eventsIn(commit.body);
      if (!hands || (events && markAmong(events, hands.end))) return cut();
      const mayStartHand = events ? markAmong(events, hands.start) : item.secrets && commit.version > 1;
      if (mayStartHand) withheld = newest.length;
      if (mayStartHand && events) return cut();
    }
    if (items.length < limit) return cut();
  }
}
