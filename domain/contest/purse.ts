import * as z from 'zod';
import type { Immutable } from '../immutable.ts';
import type { Context } from '../log/decider.ts';
import {
  entryDepositSchema,
  entryPayoutSchema,
  PAYOUT_RETRY_MS,
  transferAt,
  walletStream,
} from '../log/transfer.ts';

// How a tournament and its rosters take chips from wallets, and owe them back.

export const debtSchema = entryPayoutSchema
  .pick({ playerId: true, reason: true, settles: true })
  .extend({ amount: z.int(), at: z.int() });

export const payOutSchema = z.strictObject({
  type: z.literal('payOut'),
  playerId: z.string(),
  walletVersion: z.int(),
});

export const purseEventSchemas = [
  entryDepositSchema.extend({ type: z.literal('chipsReceived') }),
  debtSchema.extend({ type: z.literal('payoutOwed') }),
  /** Pays the player's oldest debt. */
  entryPayoutSchema.extend({ type: z.literal('chipsSent') }),
] as const;

export const purseFields = {
  /** The wallets' chips that have come here and not gone on. All else in the stream adds up to it. */
  held: z.int(),
  /** Oldest first. */
  owed: z.array(debtSchema),
};

export type Debt = Immutable<z.infer<typeof debtSchema>>;
export type PurseEvent = Immutable<z.infer<(typeof purseEventSchemas)[number]>>;

export interface Purse {
  readonly held: number;
  readonly owed: readonly Debt[];
}

interface Holder {
  readonly stream: string;
  readonly tournamentId: string;
}

type Deposit = Pick<Extract<PurseEvent, { type: 'chipsReceived' }>, 'playerId' | 'reason'> & {
  readonly amount: number;
  readonly walletVersion: number;
};

export function chipsReceived(
  { stream, tournamentId }: Holder,
  { playerId, reason, amount, walletVersion }: Deposit,
  { version }: Context,
): PurseEvent {
  const transfer = { id: transferAt(stream, version), from: walletStream(playerId), to: stream, amount };
  return { type: 'chipsReceived', transfer, otherVersion: walletVersion, playerId, tournamentId, reason };
}

/** Nothing, if the debt has been paid already. */
export function chipsSent(
  { stream, tournamentId, owed }: Holder & Purse,
  { playerId, walletVersion: otherVersion }: z.infer<typeof payOutSchema>,
  { version }: Context,
): PurseEvent | undefined {
  const debt = owed.find((each) => each.playerId === playerId);
  if (!debt) return undefined;
  const { amount, reason, settles } = debt;
  const transfer = { id: transferAt(stream, version), from: stream, to: walletStream(playerId), amount };
  return { type: 'chipsSent', transfer, otherVersion, playerId, tournamentId, reason, settles };
}

export function evolvePurse<State extends Purse>(state: State, event: PurseEvent): State {
  switch (event.type) {
    case 'chipsReceived':
      return { ...state, held: state.held + event.transfer.amount };
    case 'payoutOwed': {
      const { type: _, ...debt } = event;
      return { ...state, owed: [...state.owed, debt] };
    }
    case 'chipsSent': {
      const oldest = state.owed.findIndex(({ playerId }) => playerId === event.playerId);
      return { ...state, owed: state.owed.toSpliced(oldest, 1), held: state.held - event.transfer.amount };
    }
  }
}

export function payoutDueAt({ owed: [oldest] }: Purse): number | undefined {
  return oldest && oldest.at + PAYOUT_RETRY_MS;
}
