import type { EventView } from '../protocol/play/event-view.ts';
import type { Street, Variant } from '../variants/variant.ts';
import { firstFault, type HandStart } from './check-cards.ts';

const BOARD = 'the board';

function times(count: number, recipient: string): string[] {
  return Array.from({ length: count }, () => recipient);
}

function toSeat(seat: number, face: 'down' | 'up'): string {
  return `seat ${seat}, face ${face}`;
}

/**
 * Why the cards did not go where the rules send them, if they did not. Without this, a server that knows the
 * order could still pick who gets a card, by an extra burn or by dealing out of turn.
 */
export function checkDealing(
  variant: Variant,
  start: HandStart,
  events: readonly EventView[],
): string | undefined {
  const comingStreets = [...variant.streets];
  let street: Street | undefined;
  let live = start.seats;
  /** Where the next cards must go. */
  let due: string[] = [];
  let isBurnDue = false;
  let cardsLeft = variant.deck.length;
  let cardsDealt = 0;
  let isReshuffled = false;

  function startStreet(): string | undefined {
    const isFirst = street === undefined;
    street = comingStreets.shift();
    if (!street) return 'The hand has more streets than its game.';
    const { down = 0, up = 0, board = 0 } = street;
    const isShared = !isFirst && down > 0 && variant.deck.length - cardsDealt < live.length;
    const toPlayers = live.flatMap((seat) => [
      ...times(down, toSeat(seat, 'down')),
      ...times(up, toSeat(seat, 'up')),
    ]);
    due = isShared ? [BOARD] : [...toPlayers, ...times(board, BOARD)];
    isBurnDue = !isFirst;
    return undefined;
  }

  /** A card is burned if, and only if, the deck can spare one. */
  function settleBurn(isBurning: boolean): string | undefined {
    const mustBurn = isBurnDue && cardsLeft > due.length;
    isBurnDue = false;
    if (isBurning === mustBurn) return undefined;
    return isBurning ? 'A card was burned out of turn.' : 'A burn was skipped.';
  }

  function deal(recipient: string, count: number): string | undefined {
    const fault = settleBurn(false);
    [cardsLeft, cardsDealt] = [cardsLeft - count, cardsDealt + count];
    const expected = due.splice(0, count);
    const isRight = expected.length === count && expected.every((next) => next === recipient);
    return (
      fault ??
      (isRight ? undefined : `Cards went to ${recipient} when they were due to ${expected[0] ?? 'nobody'}.`)
    );
  }

  function reshuffle(size: number): string | undefined {
    const isNeeded = street?.draw
      ? cardsLeft === 0 || isReshuffled
      : isBurnDue && cardsLeft <= due.length && size === variant.deck.length - cardsDealt;
    [cardsLeft, isReshuffled] = [size, true];
    return isNeeded ? undefined : 'The deck was reshuffled although it had not run short.';
  }

  const checkServed = () =>
    due.length > 0 ? `A card that was due to ${due[0]} was never dealt.` : undefined;

  function check(event: EventView): string | undefined {
    switch (event.type) {
      case 'streetStarted':
        return checkServed() ?? startStreet();
      case 'folded':
        live = live.filter((seat) => seat !== event.seat);
        return undefined;
      case 'burned': {
        const fault = event.proofs.length === 1 ? settleBurn(true) : 'More than one card was burned.';
        cardsLeft--;
        return fault;
      }
      case 'discarded': {
        const fault = street?.draw ? settleBurn(false) : 'Cards were discarded outside a draw.';
        due.push(...times(event.cards.length, toSeat(event.seat, 'down')));
        return fault;
      }
      case 'reshuffled':
        return reshuffle(event.hashes.length);
      case 'cardsDealt':
        return deal(toSeat(event.seat, event.face), event.cards.length);
      case 'boardDealt':
        return deal(BOARD, event.cards.length);
      case 'handEnded':
        return checkServed();
      default:
        return undefined;
    }
  }

  return checkSeatOrder(start) ?? firstFault(events, check);
}

/** Dealing starts left of the button, or in stud at the lowest seat. */
function checkSeatOrder({ seats, button }: HandStart): string | undefined {
  const ascending = [...new Set(seats)].sort((a, b) => a - b);
  const isAfterButton = (seat: number) => button === null || seat > button;
  const clockwise = [...ascending.filter(isAfterButton), ...ascending.filter((seat) => !isAfterButton(seat))];
  return clockwise.join() === seats.join() ? undefined : 'The seats were not dealt to in clockwise order.';
}
