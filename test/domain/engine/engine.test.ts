import { inspect } from 'node:util';
import { expect, test } from 'vitest';
import {
  act,
  bestHand,
  EngineError,
  equity,
  replayPhh,
  startHand,
  toPhh,
  viewOf,
} from '../../../domain/engine/index.ts';
import { LIMITS, VARIANT_NAMES } from '../../../domain/variants/variant.ts';
import { VARIANTS } from '../../../domain/variants/variants.ts';
import { blocksOf, runExample } from '../../support/examples.ts';

const SETUP = {
  variant: 'holdem',
  limit: 'no-limit',
  stakes: { bigBlind: 10 },
  stacks: [200, 200, 200],
  seed: 'seed',
};

function refusalOf(attempt) {
  try {
    attempt();
  } catch (error) {
    expect(error).toBeInstanceOf(EngineError);
    return `${error.code}: ${error.message}`;
  }
}

/** Runs through every kind of move on offer, folding least often. */
function variedMove({ turn, players, played }) {
  const choices = turn.moves.filter(({ type }) => type !== 'fold' || played.length % 5 === 4);
  const offer = choices[(played.length * 7 + turn.player) % choices.length];
  if (offer.type === 'draw')
    return { type: 'draw', discard: players[turn.player].cards.slice(played.length % 4) };
  return offer.type === 'raise' ? { type: 'raise', to: offer.min } : { type: offer.type };
}

test.each([...blocksOf('docs/engine.md', 'js').keys()])(
  'example %i in the docs prints what the docs say',
  async (index) => {
    const { stdout } = await runExample(blocksOf('docs/engine.md', 'js')[index]);
    expect(stdout).toBe(blocksOf('docs/engine.md', 'text')[index]);
  },
);

test('the first two players post the blinds, and the next is offered the legal moves', () => {
  const { players, turn } = startHand(SETUP);
  expect(players.map(({ bet }) => bet)).toEqual([5, 10, 0]);
  expect(turn).toEqual({
    player: 2,
    moves: [{ type: 'fold' }, { type: 'call', amount: 10 }, { type: 'raise', min: 20, max: 200 }],
  });
});

test('heads-up, the last player has the button, posts the small blind and acts first', () => {
  const { players, turn } = startHand({ ...SETUP, stacks: [200, 200] });
  expect(players.map(({ bet }) => bet)).toEqual([10, 5]);
  expect(turn.player).toBe(1);
});

test('the seed alone fixes the cards', () => {
  expect(startHand(SETUP).players).toEqual(startHand(SETUP).players);
  expect(startHand({ ...SETUP, seed: 'other' }).players).not.toEqual(startHand(SETUP).players);
});

test('a hand is unchanged by a move, so another can be tried from it', () => {
  const hand = startHand(SETUP);
  const before = structuredClone(hand);
  expect(act(hand, { type: 'raise', to: 50 }).players[2].bet).toBe(50);
  expect(act(hand, { type: 'call' }).players[2].bet).toBe(10);
  expect(hand).toEqual(before);
});

test('a hand read back from JSON plays on as the original does', () => {
  const hand = act(act(startHand(SETUP), { type: 'call' }), { type: 'call' });
  const flop = act(JSON.parse(JSON.stringify(hand)), { type: 'check' });
  expect(flop).toEqual(act(hand, { type: 'check' }));
  expect(flop.pots).toEqual([{ amount: 30, players: [0, 1, 2] }]);
});

test.for(VARIANT_NAMES)('%s, at each limit, is written as PHH that replays to the same stacks', (variant) => {
  const { forcedBets, maxSeats } = VARIANTS[variant];
  const stakes =
    forcedBets === 'blinds' ? { bigBlind: 10, smallBet: 20, ante: 1 } : { ante: 1, bringIn: 3, smallBet: 10 };
  for (const limit of LIMITS) {
    for (const length of [2, maxSeats]) {
      const stacks = Array.from({ length }, (_, player) => 300 - 32 * player);
      let hand = startHand({ variant, limit, stakes, stacks, seed: limit });
      while (hand.turn) hand = act(hand, variedMove(hand));
      expect(replayPhh(toPhh(hand)), toPhh(hand)).toMatchObject([
        { status: 'ok', stacks: hand.players.map(({ stack }) => stack) },
      ]);
    }
  }
});

test('PHH from the engine claims no place, time or names', () => {
  const phh = toPhh(act(startHand({ ...SETUP, stacks: [200, 200] }), { type: 'fold' }));
  expect(phh.match(/^\w+(?= = )/gm).join(' ')).toBe(
    'variant ante_trimming_status antes blinds_or_straddles min_bet starting_stacks actions finishing_stacks winnings',
  );
});

test('a refusal is thrown with its code and its cause', () => {
  const hand = startHand({ ...SETUP, stacks: [200, 200] });
  expect(refusalOf(() => act(hand, { type: 'raise', to: 11 }))).toMatch(
    /^illegal-move: .*between 20 and 200/,
  );
  expect(refusalOf(() => act(hand, { type: 'bet' }))).toMatch(/^invalid-message: /);
  expect(refusalOf(() => act(act(hand, { type: 'fold' }), { type: 'check' }))).toMatch(/^not-available: /);
  expect(refusalOf(() => toPhh(hand))).toMatch(/^not-available: /);
  expect(refusalOf(() => startHand({ ...SETUP, stacks: [200] }))).toMatch(/^invalid-settings: .*2 to 10/);
  expect(refusalOf(() => startHand({ ...SETUP, stacks: [200, 0.5] }))).toMatch(/^invalid-message: stacks\.1/);
});

test('cards are ranked by the rules of their game', () => {
  const board = ['2h', '7h', '8h', 'Kh', 'Qs'];
  expect(bestHand('holdem', ['Ah', '3c'], board).category).toBe('flush');
  expect(bestHand('omaha-hi-lo', ['Ah', '3c', 'Kd', 'Jc'], board)).toMatchObject({
    category: 'pair',
    low: { cards: ['8h', '7h', '3c', '2h', 'Ah'] },
  });
  expect(bestHand('razz', ['Ah', '2c', '3d', '4s', '5h']).strength).toBeGreaterThan(
    bestHand('razz', ['Ah', '2c', '3d', '4s', '6h']).strength,
  );
});

test('cards that no deal could give are not ranked', () => {
  expect(refusalOf(() => bestHand('holdem', ['Ah', 'Kd'], ['Ah']))).toMatch(/Ah is given twice/);
  expect(refusalOf(() => bestHand('short-deck', ['Ah', '2d']))).toMatch(/2d is not in this game's deck/);
  expect(refusalOf(() => bestHand('badugi', ['Ah', '2d', '3c', '4s', '5s']))).toMatch(/at most 4 cards/);
  expect(refusalOf(() => bestHand('holdem', ['10h']))).toMatch(/expected a card/);
});

test('a setup is checked in full, even straight after a hand of the same game', () => {
  const after = (change) => refusalOf(() => [startHand(SETUP), startHand({ ...SETUP, ...change })]);
  expect(after({ stacks: [200, 200, 0] })).toMatch(/^invalid-message: stacks\.2/);
  expect(after({ seed: 7 })).toMatch(/^invalid-message: seed/);
  expect(after({ stakes: { bigBlind: 10, rake: 1 } })).toMatch(/^invalid-message: stakes/);
  expect(after({ rake: undefined })).toMatch(/^invalid-message: Unrecognized key/);
  expect(after({ variant: undefined })).toMatch(/^invalid-message: variant/);
});

test('a setup that its caller changes deals the new game, and leaves earlier hands alone', () => {
  const setup = structuredClone(SETUP);
  const first = startHand(setup);
  setup.stakes.bigBlind = 20;
  setup.stacks[1] = 100;
  expect(startHand(setup).players[1]).toMatchObject({ bet: 20, stack: 80 });
  expect(first.setup).toEqual(SETUP);
});

test.each([
  [{ boards: 2 }, '_boards = 2', 2],
  [{ runItTwice: true }, '_runs = 2', 2],
  [{ runItTwice: [true, true, true] }, '_runs = 2', 2],
  [{ runItTwice: [true, false, true] }, 'winnings', 1],
  [{ bombPot: { ante: 7 } }, 'antes = [7, 7, 7]', 1],
  [{ bombPot: { ante: 7 }, boards: 2 }, '_bomb_pot = true', 2],
])('a hand of %j is dealt so, and is written as PHH that replays', (format, field, boards) => {
  let hand = startHand({ ...SETUP, ...format });
  hand = act(hand, { type: 'raise', to: hand.turn.moves.at(-1).max });
  while (hand.turn) hand = act(JSON.parse(JSON.stringify(hand)), { type: 'call' });
  expect(hand.boards.map(({ length }) => length)).toEqual(Array(boards).fill(5));
  expect(toPhh(hand)).toContain(field);
  expect(replayPhh(toPhh(hand))).toMatchObject([
    { status: 'ok', stacks: hand.players.map(({ stack }) => stack) },
  ]);
});

test.each([
  [{ variant: 'badugi', boards: 2 }, /^invalid-settings: Badugi has no board/],
  [{ variant: 'badugi', bombPot: { ante: 5 } }, /^invalid-settings: Badugi has no flop/],
  [{ variant: 'badugi', runItTwice: true }, /^invalid-settings: Badugi has no board to run twice/],
  [
    { variant: 'five-card-omaha', boards: 2, stacks: Array(8).fill(200) },
    /^invalid-settings: .*7 players, not 8/,
  ],
  [{ runItTwice: [true] }, /^invalid-message: runItTwice needs an entry for each player/],
  [{ boards: 3 }, /^invalid-message: boards/],
])('%j is refused with the reason', (format, reason) => {
  expect(refusalOf(() => startHand({ ...SETUP, ...format }))).toMatch(reason);
});

test.for(VARIANT_NAMES)('a view of %s has no seed, and just the cards that its player may see', (variant) => {
  const stakes =
    VARIANTS[variant].forcedBets === 'blinds' ? { bigBlind: 10 } : { ante: 1, bringIn: 3, smallBet: 10 };
  const cardsIn = (value) => new Set(JSON.stringify(value).match(/"[2-9TJQKA][cdhs]"/g));
  let hand = startHand({ variant, limit: 'fixed-limit', stakes, stacks: [900, 900, 900], seed: 'a secret' });
  const discards = [[], [], []];
  for (;;) {
    const live = hand.players.filter(({ folded }) => !folded);
    const shown = !hand.turn && live.length > 1 ? live : [];
    const open = [hand.boards, hand.players.map(({ upCards }) => upCards), shown];
    for (const player of [0, 1, 2, null]) {
      const view = viewOf(hand, player);
      expect(cardsIn(view)).toEqual(cardsIn([open, hand.players[player], discards[player]]));
      expect(inspect(view, { showHidden: true, depth: null })).not.toContain('a secret');
    }
    if (!hand.turn) break;
    const move = variedMove(hand);
    discards[hand.turn.player].push(move.discard);
    hand = act(hand, move);
  }
});

test('a view is of a player in the hand, or of nobody', () => {
  for (const player of [3, -1, 0.5, '0', undefined])
    expect(refusalOf(() => viewOf(startHand(SETUP), player))).toMatch(/^invalid-message: player: .* 0 to 2/);
});

test('equity is a list of shares that states its error', () => {
  const hands = [
    ['Ah', 'Kh'],
    ['Qs', 'Qc'],
  ];
  const onTheTurn = equity('holdem', hands, ['2h', '7h', '9c', 'Td']);
  expect([onTheTurn, onTheTurn.error]).toStrictEqual([[15 / 44, 29 / 44], 0]);
  expect(equity('holdem', [...hands, []], [], { samples: 400 }).error).toBeCloseTo(0.048, 2);
});

test.each([
  ['holdem', [['Ah', 'Kh']], [], {}, /2 to 10 hands, not 1/],
  ['holdem', [['Ah', 'Kh', 'Qh'], []], [], {}, /at most 2 cards here, not 3/],
  ['holdem', [['Ah'], ['Kh']], ['Ah'], {}, /Ah is given twice/],
  ['holdem', [['Ah'], ['Kh']], [], { dead: ['Kh'] }, /Kh is given twice/],
  ['holdem', ['AhKh', 'QsQc'], [], {}, /hands\.0: expected array/],
  ['holdem', [[], []], ['2c', '3c', '4c', '5c', '6c', '7c'], {}, /at most 5, not 6/],
  ['holdem', [[], []], [], { samples: 1e9 }, /options\.samples/],
  ['short-deck', [['2c'], []], [], {}, /2c is not in this game's deck/],
  ['badugi', [[], []], ['2c'], {}, /Badugi has no board/],
  ['omaha', Array(10).fill([]), [], { dead: VARIANTS.omaha.deck.slice(0, 8) }, /takes 45 cards, and only 44/],
])('equity refuses a deal that %s cannot have: %j on %j', (variant, hands, board, options, reason) => {
  expect(refusalOf(() => equity(variant, hands, board, options))).toMatch(reason);
});
