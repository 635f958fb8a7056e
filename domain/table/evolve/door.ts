import type { DoorEvent } from '../events.ts';
import type { Table } from '../state.ts';

/** They are in every checkpoint, which must fit in one item however many players come and go. */
const MAX_RETURN_STACKS = 500;

export function evolveDoor(table: Table, event: DoorEvent): Table {
  switch (event.type) {
    case 'invitationAccepted':
      return { ...table, invited: [...table.invited, event.playerId] };
    case 'invitationLapsed':
      return { ...table, invited: table.invited.filter((id) => id !== event.playerId) };
    case 'holdRestarted': {
      const { playerId, until } = event;
      return {
        ...table,
        holds: table.holds.map((hold) =>
          hold.playerId === playerId ? { ...hold, until, restarted: true } : hold,
        ),
      };
    }
    case 'waitlistJoined':
      return { ...table, waitlist: [...table.waitlist, { id: event.player.id }] };
    case 'waitlistLeft':
    case 'holdLapsed':
      return noLongerWaiting(table, event.playerId);
    case 'seatHeld': {
      const { seat, playerId, until } = event;
      return { ...noLongerWaiting(table, playerId), holds: [...table.holds, { seat, playerId, until }] };
    }
    case 'returnStackSet': {
      const { playerId, stack, until } = event;
      const others = table.returnStacks.filter(
        (other) => other.playerId !== playerId && other.until > event.at,
      );
      return { ...table, returnStacks: [...others, { playerId, stack, until }].slice(-MAX_RETURN_STACKS) };
    }
    case 'muted':
      return { ...table, muted: [...table.muted, event.playerId] };
    case 'unmuted':
      return { ...table, muted: table.muted.filter((id) => id !== event.playerId) };
    case 'barred':
      return { ...table, barred: [...table.barred, event.playerId] };
    case 'readmitted':
      return { ...table, barred: table.barred.filter((id) => id !== event.playerId) };
  }
}

export function noLongerWaiting(table: Table, playerId: string): Table {
  return {
    ...table,
    waitlist: table.waitlist.filter(({ id }) => id !== playerId),
    holds: table.holds.filter((hold) => hold.playerId !== playerId),
  };
}
