import { chipsInMiddle } from '../../hand/facts.ts';
import { invariant } from '../../invariant.ts';
import { type Deposit, tableStream, transferAt, walletStream } from '../../log/transfer.ts';
import { type Refusal, refuse } from '../../refusal.ts';
import { sum } from '../../sum.ts';
import type { CommandOf } from '../commands.ts';
import type { TableContext, TableDraft } from '../draft.ts';
import { isInRunningHand, runningHand } from '../facts.ts';
import { formatOf } from '../formats/formats.ts';
import type { Seat, Table } from '../state.ts';
import { LEAVING } from './access.ts';

export function receiveChips(
  draft: TableDraft,
  deposit: Pick<Deposit, 'playerId' | 'reason'> & { readonly amount: number; readonly walletVersion: number },
  context: TableContext,
): void {
  const { playerId, reason, amount, walletVersion } = deposit;
  const tableId = draft.state.id;
  const id = transferAt(tableStream(tableId), context.version);
  const transfer = { id, from: walletStream(playerId), to: tableStream(tableId), amount };
  draft.emit({ type: 'chipsReceived', transfer, otherVersion: walletVersion, playerId, tableId, reason });
}

export function payOut(draft: TableDraft, command: CommandOf<'payOut'>, context: TableContext): undefined {
  const debt = draft.state.owed.find(({ playerId }) => playerId === command.playerId);
  if (!debt) return;
  const { playerId, amount, reason, settles } = debt;
  const tableId = draft.state.id;
  const id = transferAt(tableStream(tableId), context.version);
  const transfer = { id, from: tableStream(tableId), to: walletStream(playerId), amount };
  draft.emit({
    type: 'chipsSent',
    transfer,
    otherVersion: command.walletVersion,
    playerId,
    tableId,
    reason,
    settles,
  });
}

export function addChips(
  draft: TableDraft,
  seat: Seat,
  { amount, walletVersion }: CommandOf<'addChips'>,
  context: TableContext,
): Refusal | undefined {
  const { buyIn } = draft.state.settings;
  const refusal = formatOf(draft.state).refuses.topUps ?? (seat.leaving && LEAVING);
  if (refusal) return refusal;
  if (seat.stack === 0 && amount < buyIn.min) {
    return refuse('buy-in-too-small', `With no chips left, you must buy in for at least ${buyIn.min}.`, {
      min: buyIn.min,
    });
  }
  receiveChips(draft, { playerId: seat.playerId, reason: 'topUp', amount, walletVersion }, context);
  return undefined;
}

/** Stacks, pots and the chips that wait to be stacked. */
function chipsInPlay(table: Table): number {
  const resting = sum(table.seats, (seat) => seat.topUp + (isInRunningHand(table, seat) ? 0 : seat.stack));
  const play = runningHand(table)?.play;
  return play ? resting + sum(play.players, ({ stack }) => stack) + chipsInMiddle(play) : resting;
}

/** The chips that came from wallets and will go back to them. A tournament's stacks are not among them. */
export function walletChipsAt(table: Table): number {
  const owed = sum(table.owed, ({ amount }) => amount);
  return (formatOf(table).ownChips ? 0 : chipsInPlay(table)) + owed + table.prizePool;
}

export function assertChipsAddUp(table: Table): void {
  const found = walletChipsAt(table) + table.rake;
  invariant(found === table.held, `table ${table.id} was brought ${table.held} chips and has ${found}`);
  const own = formatOf(table).ownChips?.(table);
  invariant(own === undefined || own === chipsInPlay(table), `table ${table.id} keeps its tournament chips`);
}
