import type { EventView } from '../protocol/play/event-view.ts';
import { sum } from '../sum.ts';
import { hasBoard } from '../variants/boards.ts';
import type { Street, Variant } from '../variants/variant.ts';
import { firstFault, type HandStart } from './check-cards.ts';

function times(count: number, recipient: string): string[] {
  return Array.from({ length: count }, () => recipient);
}

function toBoard(board = 0): string {
  return board === 0 ? 'the board' : `board ${board + 1}`;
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
  /** Each with the boards that it deals to. */
  const comingStreets = variant.streets.map((street) => ({
    street,
    boards: start.boards === 2 ? [0, 1] : [0],
  }));
  let hasSecondBoard = start.boards === 2;
  let street: Street | undefined;
  let live = start.seats;
  /** Where the next cards must go. */
  let due: string[] = [];
  let isBurnDue = false;
  let cardsLeft = variant.deck.length;
  let cardsDealt = 0;
  let isReshuffled = false;
  let isRunTwice = false;

  function startStreet(): string | undefined {
    const isFirst = street === undefined;
    const coming = comingStreets.shift();
    if (!coming) return 'The hand has more streets than its game.';
    street = coming.street;
    const { down = 0, up = 0, board = 0 } = street;
    const isShared = !isFirst && down > 0 && variant.deck.length - cardsDealt < live.length;
    const toPlayers = live.flatMap((seat) => [
      ...times(down, toSeat(seat, 'down')),
      ...times(up, toSeat(seat, 'up')),
    ]);
    const toBoards = coming.boards.flatMap((index) => times(board, toBoard(index)));
    due = isShared ? [toBoard()] : [...toPlayers, ...toBoards];
    isBurnDue = !isFirst;
    return undefined;
  }

  /** It is agreed before the street's burn, and repeats that street and the rest. */
  function addSecondRun(): string | undefined {
    if (!street?.board || !isBurnDue || hasSecondBoard) return 'A second run was agreed out of turn.';
    const run = [street, ...comingStreets.map((coming) => coming.street)];
    comingStreets.push(...run.map((street) => ({ street, boards: [1] })));
    hasSecondBoard = true;
    const needed = 2 * sum(run, ({ board = 0 }) => 1 + board);
    return cardsLeft < needed ? 'A second run was agreed that the deck could not supply.' : undefined;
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
      case 'secondRunAgreed':
        isRunTwice = true;
        return addSecondRun();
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
        return deal(toBoard(event.board), event.cards.length);
      case 'handEnded':
        return isRunTwice && comingStreets.length > 0 ? 'A run was not dealt to its end.' : checkServed();
      default:
        return undefined;
    }
  }

  return checkBoards(variant, start) ?? checkSeatOrder(start) ?? firstFault(events, check);
}

function checkBoards(variant: Variant, { boards = 1 }: HandStart): string | undefined {
  return boards === 1 || (boards === 2 && hasBoard(variant))
    ? undefined
    : `This game cannot have ${boards} boards.`;
}

/** Dealing starts left of the button, or in stud at the lowest seat. */
function checkSeatOrder({ seats, button }: HandStart): string | undefined {
  const ascending = [...new Set(seats)].sort((a, b) => a - b);
  const isAfterButton = (seat: number) => button === null || seat > button;
  const clockwise = [...ascending.filter(isAfterButton), ...ascending.filter((seat) => !isAfterButton(seat))];
  return clockwise.join() === seats.join() ? undefined : 'The seats were not dealt to in clockwise order.';
}
