import { invariant } from '../../invariant.ts';
import type { EventOf, SeatEvent } from '../events.ts';
import { seatAt, seatOf } from '../facts.ts';
import type { Seat, Table } from '../state.ts';
import { noLongerWaiting } from './door.ts';

export function evolveSeats(table: Table, event: SeatEvent): Table {
  switch (event.type) {
    case 'playerSat':
      return playerSat(table, event);
    case 'satOut':
      return changeSeat(table, event.seat, { away: { cause: event.cause, since: event.at, hands: 0 } });
    case 'satIn': {
      const { waitsForBigBlind = seatAt(table, event.seat).waitsForBigBlind } = event;
      return changeSeat(table, event.seat, { away: null, waitsForBigBlind });
    }
    case 'sitOutRestarted': {
      const { away } = seatAt(table, event.seat);
      return changeSeat(table, event.seat, { away: away && { ...away, since: event.at, restarted: true } });
    }
    case 'bigBlindMissed':
      return changeSeat(table, event.seat, { owesBigBlind: true });
    case 'straddleChosen':
      return changeSeat(table, event.seat, { straddles: event.on });
    case 'runItTwiceChosen': {
      const { runsItTwice: _, ...seat } = seatAt(table, event.seat);
      const chosen: Seat = event.on ? { ...seat, runsItTwice: true } : seat;
      return { ...table, seats: table.seats.map((each) => (each.seat === event.seat ? chosen : each)) };
    }
    case 'entropyAdded':
      return changeSeat(table, event.seat, { entropy: event.value });
    case 'timeBankUsed':
      return changeSeat(table, event.seat, { timeBankMs: seatAt(table, event.seat).timeBankMs - event.ms });
    case 'leavingStarted':
      return changeSeat(table, event.seat, { leaving: event.cause });
    case 'playerLeft': {
      const seats = table.seats.filter(({ seat }) => seat !== event.seat);
      return { ...table, seats, emptySince: seats.length === 0 ? event.at : null };
    }
    case 'chipsReceived':
      return chipsReceived(table, event);
    case 'chipsStacked':
      return changeSeat(table, event.seat, {
        stack: seatAt(table, event.seat).stack + event.amount,
        topUp: 0,
      });
    case 'payoutOwed':
      return payoutOwed(table, event);
    case 'chipsSent': {
      const oldest = table.owed.findIndex(({ playerId }) => playerId === event.playerId);
      return { ...table, owed: table.owed.toSpliced(oldest, 1), held: table.held - event.transfer.amount };
    }
  }
}

export function changeSeat(table: Table, number: number, change: Partial<Seat>): Table {
  return {
    ...table,
    seats: table.seats.map((seat) => (seat.seat === number ? { ...seat, ...change } : seat)),
  };
}

function playerSat(table: Table, event: EventOf<'playerSat'>): Table {
  const seat: Seat = {
    seat: event.seat,
    playerId: event.playerId,

    stack: 0,
    topUp: 0,
    brought: 0,
    leaving: null,
    away: null,
    owesBigBlind: true,
    waitsForBigBlind: event.waitsForBigBlind,
    straddles: false,
    timeBankMs: event.timeBankMs,
    clockCalls: 0,
    entropy: null,
  };
  const seats = [...table.seats, seat].sort((a, b) => a.seat - b.seat);
  return { ...noLongerWaiting(table, event.playerId), seats, emptySince: null };
}

function chipsReceived(table: Table, { playerId, reason, transfer }: EventOf<'chipsReceived'>): Table {
  const seat = seatOf(table, playerId);
  invariant(seat, 'chips arrive for a seated player');
  const amountIf = (match: typeof reason) => (reason === match ? transfer.amount : 0);
  const change = {
    stack: seat.stack + amountIf('buyIn'),
    topUp: seat.topUp + amountIf('topUp'),
    brought: seat.brought + transfer.amount,
  };
  return {
    ...changeSeat(table, seat.seat, change),
    held: table.held + transfer.amount,
    prizePool: table.prizePool + amountIf('entry'),
  };
}

function payoutOwed(table: Table, { playerId, amount, settles, reason, at }: EventOf<'payoutOwed'>): Table {
  const seat = seatOf(table, playerId);
  const isFromPool = reason === 'prize' || reason === 'entryReturned';
  return {
    ...(seat ? changeSeat(table, seat.seat, { brought: seat.brought - settles }) : table),
    owed: [...table.owed, { playerId, amount, settles, reason, at }],
    prizePool: isFromPool ? table.prizePool - amount : table.prizePool,
  };
}
