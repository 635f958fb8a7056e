import { decksOf } from '../../../domain/fairness/deck.ts';
import { invariant } from '../../../domain/invariant.ts';
import { tableStream } from '../../../domain/log/transfer.ts';
import { isRefusal, type Refusal } from '../../../domain/refusal.ts';
import type { TableCommand } from '../../../domain/table/commands.ts';
import { decideTable } from '../../../domain/table/decide.ts';
import type { TableContext } from '../../../domain/table/draft.ts';
import { tableKind } from '../../../domain/table/kind.ts';
import { canSettle, checkCanPay } from '../../../domain/wallet/decide.ts';
import { BY_HOUSE, contextAfter, type Origin, planAppend } from '../log/append.ts';
import { alsoWriting, type Plan } from '../log/transact.ts';
import { listingWrites } from '../projections/lobby.ts';
import { seatWrites } from '../projections/tournament-seats.ts';
import { visitWrites } from '../projections/visits.ts';
import type { Room, TableHead, WalletHead } from '../room.ts';
import type { TableChange } from '../table-types.ts';
import { withWalletHalf } from '../wallets/transfers.ts';
import { checkHandLength } from './hand-length.ts';

export function planTable(
  room: Room,
  head: TableHead,
  { actor, id }: Origin,
  command: TableCommand,
): Plan<TableChange> | Refusal {
  const secrets = { ...head.secrets };
  const context: TableContext = {
    commitDeck(hand, cards) {
      const secret = room.randomHex(32);
      secrets[hand] = secret;
      delete secrets[hand - 2];
      return room.decks.commitmentAt(head.id, secret, cards);
    },
    decksOf(hand, cut) {
      const secret = secrets[hand];
      invariant(secret, `table ${head.id} has the secret of hand ${hand}`);
      return decksOf(secret, cut);
    },
    ...contextAfter(room, tableKind, head, actor),
  };
  const events = decideTable(head.state, command, context);
  if (isRefusal(events)) return events;
  const excess = events.length > 0 && checkHandLength(head, actor, command);
  if (excess) return excess;
  const plan = planAppend(room.tables, head, { command, id, context, events }, secrets);
  return alsoWriting(plan, [
    ...listingWrites(plan.result),
    ...visitWrites(head.id, events),
    ...seatWrites(plan.result.after.state, events, context.time),
  ]);
}

/** A table command that moves chips, with the wallet's half of the transfer. */
export function planTransfer(
  room: Room,
  [table, wallet]: readonly [TableHead, WalletHead],
  origin: Origin,
  command: Extract<TableCommand, { walletVersion: number }>,
): Plan<TableChange> | Refusal {
  const plan = planTable(room, table, origin, command);
  if (isRefusal(plan)) {
    // Of a buy-in that is above both the table's maximum and the balance, the balance is the better news.
    const isTooMuch = plan.refused === 'buy-in-out-of-range' && command.type === 'sit' && wallet.state;
    return (isTooMuch && checkCanPay(wallet.state, command.buyIn)) || plan;
  }
  return withWalletHalf(room, plan, wallet, origin);
}

export function planPayout(room: Room, heads: readonly [TableHead, WalletHead]): Plan<TableChange> | Refusal {
  const [table, wallet] = heads;
  const debt = table.state?.owed.find(({ playerId }) => playerId === wallet.id);
  // Two reads can each catch a different side of one transaction. Whoever made it, or the timer, goes on from it.
  const isTorn = debt && wallet.state && !canSettle(wallet.state, tableStream(table.id), debt);
  if (isTorn) return { writes: [], result: unchanged(table) };
  return planTransfer(room, heads, BY_HOUSE, {
    type: 'payOut',
    playerId: wallet.id,
    walletVersion: wallet.version + 1,
  });
}

export function unchanged(head: TableHead): TableChange {
  const { state } = head;
  invariant(state, 'a table that accepted a command exists');
  return { before: head, after: { ...head, state }, events: [] };
}

export function loadPair(room: Room, tableId: string, playerId: string): Promise<[TableHead, WalletHead]> {
  return Promise.all([room.tables.load(tableId), room.wallets.load(playerId)]);
}
