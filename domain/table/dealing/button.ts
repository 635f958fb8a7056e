import { at } from '../../invariant.ts';
import { clockwiseFrom, isBetween } from '../around.ts';
import type { Rotation } from '../events.ts';
import type { Seat } from '../state.ts';

export interface Lineup {
  readonly rotation: Rotation;
  /** In dealing order, from the button's left. */
  readonly dealt: readonly Seat[];
  /** Those who post a live big blind to enter. */
  readonly entering: readonly Seat[];
}

function lineup(rotation: Rotation, dealt: readonly Seat[], entering: readonly Seat[] = []): Lineup {
  return { rotation, dealt: clockwiseFrom(rotation.button, dealt), entering };
}

/** Nothing is dead: the small blind and the button are the players before the big blind. Heads-up they are one. */
function behindBigBlind(big: number, dealt: readonly Seat[]): Lineup {
  const order = clockwiseFrom(big, dealt);
  const small = at(order, order.length - 2).seat;
  return lineup({ button: order.length === 2 ? small : at(order, order.length - 3).seat, small, big }, dealt);
}

export function firstLineup(ready: readonly Seat[], button: number): Lineup {
  return behindBigBlind(at(clockwiseFrom(button, ready), ready.length === 2 ? 0 : 1).seat, ready);
}

/**
 * The big blind advances one player, and the small blind and the button follow it from seat to seat, whether
 * or not anyone is still there. So nobody skips the big blind or pays it twice running.
 */
export function nextLineup(ready: readonly Seat[], last: Rotation): Lineup {
  const big = at(clockwiseFrom(last.big, ready), 0).seat;
  // With fewer than two players who are paid up, the game starts afresh and nobody owes anything.
  if (ready.filter((seat) => !seat.owesBigBlind).length < 2) return behindBigBlind(big, ready);
  const rotation = { button: last.small, small: last.big, big };
  // The big blind catches up with the button when the table shrinks, and then every free seat is behind it.
  const isCrossed = isBetween(rotation.button, big, rotation.small);
  const entering = ready.filter(
    ({ seat, owesBigBlind, waitsForBigBlind }) =>
      owesBigBlind && !waitsForBigBlind && !isCrossed && !isBetween(rotation.button, seat, big),
  );
  const dealt = ready.filter((seat) => !seat.owesBigBlind || seat.seat === big || entering.includes(seat));

  const next = dealt.length === 2 || isCrossed ? behindBigBlind(big, dealt) : lineup(rotation, dealt);
  return { ...next, entering };
}

/** One blind, on the button, which moves to the next player. Everyone pays antes, so there is no sit-in fee. */
export function buttonBlindLineup(ready: readonly Seat[], button: number): Lineup {
  return lineup({ button, small: button, big: button }, ready);
}

export function nextButton(ready: readonly Seat[], last: Rotation): number {
  return at(clockwiseFrom(last.button, ready), 0).seat;
}
