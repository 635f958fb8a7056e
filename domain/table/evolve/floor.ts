import { levelOf } from '../../contest/timetable.ts';
import { invariant } from '../../invariant.ts';
import type { EventOf } from '../events.ts';
import { floorOf, seatAt, seatOf } from '../facts.ts';
import type { FromTable } from '../floor/messages.ts';
import type { Floor, FloorEvent } from '../floor/stored.ts';
import type { Table } from '../state.ts';
import { changeSeat } from './seats.ts';

export function evolveFloor(table: Table, event: FloorEvent): Table {
  if (event.type === 'floorJoined') return floorJoined(table, event);
  const floor = floorOf(table);
  const changed = (change: Partial<Floor>, base = table): Table => ({
    ...base,
    floor: { ...floor, ...change },
  });
  switch (event.type) {
    case 'letterTaken':
      return changed({ taken: event.number });
    case 'letterSent':
      return changed(event.messages.reduce(afterTelling, { ...floor, sent: event.number }));
    case 'ordersReceived': {
      const { tournament } = table;
      const pausedMs = event.orders.clock.startedAt - floor.orders.clock.startedAt;
      const delayed = tournament && { ...tournament, nextLevelAt: tournament.nextLevelAt + pausedMs };
      return changed({ orders: event.orders }, { ...table, tournament: delayed });
    }
    case 'stackBrought': {
      const { seat, stack, bounty, rebuysLeft } = event;
      const seated = changeSeat(table, seat, { stack, bounty, rebuysLeft, owesBigBlind: false });
      return changed({ chips: floor.chips + stack }, seated);
    }
    case 'chipsBought': {
      const { seat, topUp, rebuysLeft = 0 } = seatAt(table, event.seat);
      const change = {
        topUp: topUp + event.amount,
        rebuysLeft: rebuysLeft - (event.kind === 'rebuy' ? 1 : 0),
      };
      return changed({ chips: floor.chips + event.amount }, changeSeat(table, seat, change));
    }
    case 'rebuyOffered':
      return changed({ rebuyOffer: { until: event.until } });
    case 'rebuyOfferRestarted':
      return changed({ rebuyOffer: { until: event.until, restarted: true } });
    case 'rebuyOfferEnded':
      return changed({ rebuyOffer: null });
    case 'bountyWon': {
      const winner = seatOf(table, event.playerId);
      invariant(winner, 'a bounty is won by a seated player');
      return changeSeat(table, winner.seat, { bounty: (winner.bounty ?? 0) + event.added });
    }
    case 'dealProposed': {
      const { holdsTable, playerId } = event;
      const proposers = holdsTable ? [...floor.proposers, playerId] : floor.proposers;
      return changed({ talks: { agreed: floor.talks?.agreed ?? [], holdsTable, until: null }, proposers });
    }
    case 'talksOpened':
      return changed({ talks: floor.talks && { ...floor.talks, until: event.until } });
    case 'dealAccepted':
      return changed({
        talks: floor.talks && { ...floor.talks, agreed: [...floor.talks.agreed, event.playerId] },
      });
    case 'talksEnded':
      return changed({ talks: null });
  }
}

function afterTelling(floor: Floor, message: FromTable): Floor {
  if (message.type === 'moved') return { ...floor, chips: floor.chips - message.luggage.stack };
  if (message.type === 'rested') return { ...floor, restedRound: message.round };
  return message.type === 'attendance' ? { ...floor, isDeserted: message.isDeserted } : floor;
}

function floorJoined(table: Table, { type: _, ...given }: EventOf<'floorJoined'>): Table {
  const nextLevelAt = given.orders.clock.startedAt + levelOf(given.terms, 2).from;
  return {
    ...table,
    tournament: { level: 1, stakes: table.settings.stakes, nextLevelAt, finishers: [] },
    floor: {
      ...given,
      sent: 0,
      taken: 0,
      chips: 0,
      dealtRound: 0,
      restedRound: 0,
      isDeserted: false,
      rebuyOffer: null,
      talks: null,
      proposers: [],
    },
  };
}
