import { invariant } from '../invariant.ts';
import { minutesToMs } from '../time.ts';
import type { Rotation } from './events.ts';
import type { Floor } from './floor/stored.ts';
import type { Seat, Table, TableHand } from './state.ts';

export function runningHand({ hand }: Table): TableHand | undefined {
  return hand && hand.play.phase !== 'over' ? hand : undefined;
}

export function latestHand({ hand }: Table): TableHand {
  invariant(hand, 'a hand has been dealt');
  return hand;
}

export function nextHandNumber({ hand }: Table): number {
  return (hand?.number ?? 0) + 1;
}

/** Where the blinds last were. They move on from there, whatever was dealt in between. */
export function lastRotation({ hand, parkedRotation }: Table): Rotation | undefined {
  return hand?.rotation && !hand.play.rules.bombPot ? hand.rotation : parkedRotation;
}

export function seatOf(table: Table, playerId: string | undefined): Seat | undefined {
  return table.seats.find((seat) => seat.playerId === playerId);
}

export function seatAt(table: Table, number: number): Seat {
  const seat = table.seats.find((taken) => taken.seat === number);
  invariant(seat, `seat ${number} is taken`);
  return seat;
}

/** The player's index in the engine, if they were dealt in. */
export function placeIn(
  hand: TableHand | null | undefined,
  playerId: string | undefined,
): number | undefined {
  const place = hand?.players.findIndex((player) => player.playerId === playerId) ?? -1;
  return place < 0 ? undefined : place;
}

export function isInRunningHand(table: Table, { playerId }: Seat): boolean {
  return placeIn(runningHand(table), playerId) !== undefined;
}

export function floorOf({ floor }: Table): Floor {
  invariant(floor, 'the table belongs to a tournament');
  return floor;
}

/** Where seats are kept, absent players fold to each other, which need never end. */
export function isAbandoned({ seats, settings }: Table, now: number): boolean {
  return seats.every(({ away }) => away !== null && away.since + minutesToMs(settings.sitOutMinutes) <= now);
}
