import { type Refusal, refuse } from '../../refusal.ts';
import { secondsToMs } from '../../time.ts';
import type { CommandOf } from '../commands.ts';
import type { TableContext, TableDraft } from '../draft.ts';
import { formatOf, keepsSeats } from '../formats/formats.ts';
import type { Seat, Table } from '../state.ts';
import { checkMayJoin, freeSeats, LEAVING } from './access.ts';
import { receiveChips } from './chips.ts';

export function sit(
  draft: TableDraft,
  playerId: string,
  command: CommandOf<'sit'>,
  context: TableContext,
): Refusal | undefined {
  const table = draft.state;
  const barrier = checkMayJoin(table, playerId, command.pass) ?? formatOf(table).refuses.sitting;
  if (barrier) return barrier;
  const seat = chooseSeat(table, playerId, command.seat);
  if (typeof seat !== 'number') return seat;
  const refusal = checkBuyIn(table, playerId, command.buyIn, context.time);
  if (refusal) return refusal;
  draft.emit({
    type: 'playerSat',
    seat,
    playerId,
    name: command.name,
    waitsForBigBlind: command.waitForBigBlind ?? false,
    timeBankMs: secondsToMs(table.settings.timeBankSeconds),
  });
  const format = formatOf(table);
  receiveChips(
    draft,
    { playerId, reason: format.deposit, amount: command.buyIn, walletVersion: command.walletVersion },
    context,
  );
  format.afterSitting?.(draft, context);
  return undefined;
}

function chooseSeat(table: Table, playerId: string, wanted: number | undefined): number | Refusal {
  if (keepsSeats(table)) return refuse('already-started', 'This sit-and-go has already started.');
  const held = table.holds.filter((hold) => hold.playerId === playerId).map(({ seat }) => seat);
  const available = [...held, ...freeSeats(table)];
  if (wanted === undefined) return available[0] ?? refuse('table-full', 'Every seat is taken.');
  if (available.includes(wanted)) return wanted;
  const { seats } = table.settings;
  if (wanted >= seats) return refuse('unknown-seat', `This table's seats are 0 to ${seats - 1}.`);
  const isHeld = table.holds.some(({ seat }) => seat === wanted);
  return refuse(
    'seat-taken',
    `Seat ${wanted} is ${isHeld ? 'held for someone on the waiting list' : 'taken'}.`,
  );
}

function checkBuyIn(table: Table, playerId: string, buyIn: number, now: number): Refusal | undefined {
  const leftWith =
    table.returnStacks.find((left) => left.playerId === playerId && left.until > now)?.stack ?? 0;
  const min = Math.max(table.settings.buyIn.min, leftWith);
  const max = Math.max(table.settings.buyIn.max, leftWith);
  if (buyIn >= min && buyIn <= max) return undefined;
  const reason = leftWith === min ? `You left with ${leftWith} chips less than an hour ago, so your` : 'The';
  return refuse(
    leftWith === min ? 'short-return' : 'buy-in-range',
    `${reason} buy-in is ${min === max ? min : `${min} to ${max}`} chips.`,
    { min, max },
  );
}

export function sitOut(draft: TableDraft, { seat, away }: Seat, now: number): undefined {
  if (!away) draft.emit({ type: 'satOut', seat, cause: 'choice', at: now });
}

/** A player who is already in may still change their mind about waiting for the big blind. */
export function sitIn(
  draft: TableDraft,
  seat: Seat,
  { waitForBigBlind }: CommandOf<'sitIn'>,
): Refusal | undefined {
  if (seat.leaving) return LEAVING;
  if (!formatOf(draft.state).refuses.topUps && seat.stack === 0) {
    return refuse('no-stack', 'You have no chips at this table: add some to play.');
  }
  if (seat.owesBigBlind && waitForBigBlind === !seat.waitsForBigBlind) {
    draft.emit({ type: 'satIn', seat: seat.seat, waitsForBigBlind: waitForBigBlind });
  } else if (seat.away) draft.emit({ type: 'satIn', seat: seat.seat });
  return undefined;
}

export function chooseStraddle(
  draft: TableDraft,
  { seat, straddles }: Seat,
  on: boolean,
): Refusal | undefined {
  const { straddle } = draft.state.settings;
  if (straddle !== 'optional') return refuse('straddle-fixed', `The straddle is ${straddle} at this table.`);
  if (on !== straddles) draft.emit({ type: 'straddleChosen', seat, on });
  return undefined;
}

export function chooseRunItTwice(
  draft: TableDraft,
  { seat, runsItTwice }: Seat,
  on: boolean,
): Refusal | undefined {
  if (!draft.state.settings.runItTwice)
    return refuse('no-running-twice', 'This table does not run it twice.');
  if (on !== Boolean(runsItTwice)) draft.emit({ type: 'runItTwiceChosen', seat, on });
  return undefined;
}
