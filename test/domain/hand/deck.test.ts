import { describe, expect, test } from 'vitest';
import { nextStep } from '../../../domain/hand/next-step.ts';
import { VARIANTS } from '../../../domain/variants/variants.ts';
import { cardsHeld, checkDown, eventsOf, play, playOn } from '../../support/play-hand.ts';

const table = (variant, players, setup = {}) => {
  const stakes =
    VARIANTS[variant].forcedBets === 'blinds' ? { blinds: [5, 10] } : { smallBet: 10, bringIn: 2 };
  return play({ variant, ...stakes, stacks: Array(players).fill(500), ...setup });
};

/** The dealer's work from the start of a street, as in 'burned 1, boardDealt 3'. */
function dealing({ events }, street) {
  const later = events.slice(events.findIndex((event) => event.street === street));
  return later
    .filter(({ type, from }) => from || type === 'reshuffled')
    .map(({ type, face, cards }) => `${face ?? type} ${cards.length}`)
    .join(', ');
}

function everyoneDraws(hand, count) {
  while (nextStep(hand.state).type === 'draw') {
    const player = nextStep(hand.state).player + 1;
    playOn(hand, `p${player} sd ${cardsHeld(hand, player).slice(0, count).join('')}`);
  }
  return hand;
}

test('each game seats as many as the rules say', () => {
  expect(Object.fromEntries(Object.values(VARIANTS).map(({ name, maxSeats }) => [name, maxSeats]))).toEqual({
    holdem: 10,
    omaha: 10,
    'five-card-draw': 5,
    stud: 8,
    'omaha-hi-lo': 10,
    'five-card-omaha': 8,
    'five-card-omaha-hi-lo': 8,
    'stud-hi-lo': 8,
    razz: 8,
    'short-deck': 9,
    'deuce-seven-single-draw': 7,
    'deuce-seven-triple-draw': 6,
    badugi: 6,
  });
});

describe('burns', () => {
  test('a card is burned before the flop, the turn and the river, and none before the deal', () => {
    expect(dealing(checkDown(table('holdem', 2)), 'preflop')).toBe(
      'down 2, down 2, burned 1, boardDealt 3, burned 1, boardDealt 1, burned 1, boardDealt 1',
    );
  });

  test('a card is burned before each later street of stud', () => {
    expect(dealing(checkDown(table('stud', 2)), 'fourth')).toBe(
      `${'burned 1, up 1, up 1, '.repeat(3)}burned 1, down 1, down 1`,
    );
  });

  test('a card is burned before each draw', () => {
    const hand = table('badugi', 2);
    for (const street of ['first-draw', 'second-draw', 'third-draw'])
      everyoneDraws(checkDown(hand, street), 2);
    expect(dealing(hand, 'first-draw')).toBe(Array(3).fill('burned 1, down 2, down 2').join(', '));
  });
});

describe('a full deck', () => {
  test('every hand starts with all 52 cards', () => {
    for (let number = 0; number < 20; number++) {
      const hand = checkDown(table('stud', 8, { seed: `hand ${number}` }));
      const dealt = eventsOf(hand, 'cardsDealt', 'burned').filter(({ from }) => from.deck === 0);
      const [{ cards: rest }] = eventsOf(hand, 'reshuffled');
      expect(new Set([...dealt.flatMap(({ cards }) => cards), ...rest]).size).toBe(52);
    }
  });

  test('short deck is dealt from the sixes to the aces', () => {
    const dealt = eventsOf(checkDown(table('short-deck', 9)), 'cardsDealt', 'boardDealt', 'burned');
    expect(dealt.flatMap(({ cards }) => cards).join('')).toMatch(/^([6-9TJQKA][cdhs]){26}$/);
  });
});

describe('a deck that runs out', () => {
  test('eight stud players on seventh street share one card, face up', () => {
    const hand = checkDown(table('stud', 8));
    expect(dealing(hand, 'seventh')).toBe('reshuffled 4, burned 1, boardDealt 1');
    expect(eventsOf(hand, 'bettingOpened')).toHaveLength(5);
  });

  test('the shared card plays in every hand', () => {
    const hands = [
      '2c2d2h3c3d4c',
      '4d4h5c5d6c6d',
      '6h6s7c7d8c8d',
      '7h7s8h8s9c9d',
      '9h9sTcTdJcJd',
      'ThJhQcQdKcKd',
      'QhKhAcAd5h3h',
      'TsJsQsKs4sAh',
    ];
    // Whichever of the four cards left is shared decides who wins.
    const winners = Array.from({ length: 30 }, (_, seed) => {
      const { state } = checkDown(table('stud', 8, { hands, seed: `hand ${seed}` }));
      return `${state.board} p${state.awards[0].player + 1}`;
    });
    expect(new Set(winners)).toEqual(new Set(['2s p1', '3s p1', '5s p2', 'As p8']));
  });

  test('seven stud players each get a down card from the stub and the burns', () => {
    expect(dealing(checkDown(table('stud', 7)), 'seventh')).toBe(
      `reshuffled 10, burned 1${', down 1'.repeat(7)}`,
    );
  });

  test("a draw uses up the stub, and then the burn and the other players' discards", () => {
    const hand = everyoneDraws(checkDown(table('deuce-seven-triple-draw', 6), 'first-draw'), 4);
    expect(dealing(hand, 'first-draw')).toBe(
      `burned 1, ${'down 4, '.repeat(5)}down 1, reshuffled 21, down 3`,
    );
    const [{ cards: reshuffled }] = eventsOf(hand, 'reshuffled');
    expect(hand.state.players[5].discards.filter((card) => reshuffled.includes(card))).toEqual([]);
  });

  test('a full table can change every card at every draw, and the same secret deals it the same', () => {
    const [first, second, other] = ['one', 'one', 'two'].map((seed) => {
      const hand = table('deuce-seven-triple-draw', 6, { seed });
      for (const street of ['first-draw', 'second-draw', 'third-draw'])
        everyoneDraws(checkDown(hand, street), 5);
      return checkDown(hand);
    });
    expect(first.state.players.map(({ down, discards }) => new Set([...down, ...discards]).size)).toEqual(
      Array(6).fill(20),
    );
    expect(second.events).toEqual(first.events);
    expect(eventsOf(other, 'reshuffled')[0].commitment).not.toBe(eventsOf(first, 'reshuffled')[0].commitment);
  });
});
