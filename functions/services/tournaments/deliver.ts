import { isLetterSent } from '../../../domain/log/letters.ts';
import type { Typed } from '../../../domain/log/stream-kind.ts';
import { StoreUnavailable } from '../../ports/store.ts';
import type { Address } from '../log/mail.ts';
import { bestEffort, type Room } from '../room.ts';
import type { News } from '../stream-service.ts';
import { attend } from './attend.ts';

/** Enough for a full mailbox, and for a letter whose transaction is not yet all visible. */
const LOOKS = 8;
const LOOK_AGAIN_MS = 50;
/** A club night's start or end. The stream sees to the rest of a larger one. */
const STREAMS_CHASED = 100;

/** Resolves once the letter has been taken, to the streams that were written to meanwhile. */
export async function deliver(room: Room, { to, from, number }: Address): Promise<string[]> {
  const wroteTo: string[] = [];
  for (let look = 1; look <= LOOKS; look++) {
    const attended = await attend(room, to);
    wroteTo.push(...attended.wroteTo);
    if (attended.lettersFrom(from) >= number) return wroteTo;
    await room.sleep(LOOK_AGAIN_MS);
  }
  throw new StoreUnavailable(`${to} has not taken letter ${number} from ${from}.`);
}

/** For the stream handler. What these letters cause comes back to it as commits of their own. */
export async function deliverSent(room: Room, { steps }: News<unknown, Typed, Typed>): Promise<void> {
  const latest = new Map<string, Address>();
  for (const { commit } of steps)
    for (const { to, number } of commit.events.filter(isLetterSent))
      latest.set(to, { to, from: commit.stream, number });
  const outcomes = await Promise.allSettled([...latest.values()].map((address) => deliver(room, address)));
  for (const outcome of outcomes) if (outcome.status === 'rejected') throw outcome.reason;
}

/** Follows letters from stream to stream, for a caller who should not wait for the stream handler. It never rejects. */
export async function chase(room: Room, first: readonly string[]): Promise<void> {
  let streams = [...new Set(first)];
  for (let left = STREAMS_CHASED; streams.length > 0 && streams.length <= left; ) {
    left -= streams.length;
    const next = new Set<string>();
    const follow = async (stream: string) => {
      for (const to of (await attend(room, stream)).wroteTo) next.add(to);
    };
    await Promise.all(
      streams.map((stream) => bestEffort(room, 'deliver a letter', { stream }, () => follow(stream))),
    );
    streams = [...next];
  }
}
