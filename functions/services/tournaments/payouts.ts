import type { Purse } from '../../../domain/contest/purse.ts';
import { streamOf, type Typed } from '../../../domain/log/stream-kind.ts';
import type { Refusal } from '../../../domain/refusal.ts';
import { canSettle } from '../../../domain/wallet/decide.ts';
import { type Appended, BY_HOUSE, type Origin } from '../log/append.ts';
import type { Head, Streams } from '../log/streams.ts';
import { accepted, type Plan, transact } from '../log/transact.ts';
import { bestEffort, type Room } from '../room.ts';
import { PAYOUT_ATTEMPTS, withWalletHalf } from '../wallets/transfers.ts';

/** Each payment comes back through the stream, which goes on from there. */
const DEBTS_AT_ONCE = 40;

interface PayOut {
  readonly type: 'payOut';
  readonly playerId: string;
  readonly walletVersion: number;
}

/** Pays what a tournament or a roster owes, a wallet at a time. Returns the events of those commits. */
export async function payDebts<
  State extends Purse & { readonly id: string },
  Command extends Typed,
  Event extends Typed,
>(
  room: Room,
  streams: Streams<State, Command, Event>,
  plan: (
    room: Room,
    head: Head<State, Command, Event>,
    origin: Origin,
    command: PayOut,
  ) => Plan<Appended<State, Command, Event>> | Refusal,
  known: State | null,
): Promise<Event[]> {
  if (!known) return [];
  const stream = streamOf(streams.kind, known.id);
  const events: Event[] = [];
  let isOvertaken = false;
  for (const { playerId } of known.owed.slice(0, DEBTS_AT_ONCE)) {
    if (isOvertaken) break;
    let triedAt: number | undefined;
    const makePlan = async (): Promise<Plan<{ readonly events: readonly Event[] }> | Refusal> => {
      const [head, wallet] = await Promise.all([streams.load(known.id), room.wallets.load(playerId)]);
      // Two payers would race for every debt. The winner's commit comes back through the stream, so the loser stops.
      triedAt ??= head.version;
      isOvertaken = head.version > triedAt;
      const debt = head.state?.owed.find((each) => each.playerId === playerId);
      // Two reads can each catch a different side of one transaction. Whoever made it, or the timer, goes on from it.
      if (isOvertaken || !debt || !wallet.state || !canSettle(wallet.state, stream, debt))
        return { writes: [], result: { events: [] } };
      const command = { type: 'payOut', playerId, walletVersion: wallet.version + 1 } as const;
      return withWalletHalf(room, accepted(plan(room, head, BY_HOUSE, command)), wallet, BY_HOUSE);
    };
    await bestEffort(room, 'pay a wallet', { stream, playerId }, async () => {
      events.push(...accepted(await transact(room, makePlan, PAYOUT_ATTEMPTS)).events);
    });
  }
  return events;
}
