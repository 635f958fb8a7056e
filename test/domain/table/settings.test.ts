import { describe, expect, test } from 'vitest';
import { newTableSchema } from '../../../domain/protocol/play/new-table.ts';
import { REASONS } from '../../../domain/reasons.ts';
import { resolveSettings } from '../../../domain/table/settings.ts';
import { STUD, tableOf } from '../../support/scripted-table.ts';

const HOLDEM = { variant: 'holdem', limit: 'no-limit', seats: 6, stakes: { bigBlind: 10 } };
const resolve = (changes) => resolveSettings(newTableSchema.parse({ ...HOLDEM, ...changes }));

describe('defaults', () => {
  test('a table needs only its game, limit, seats and stakes', () => {
    expect(resolve({})).toEqual({
      name: "Texas hold'em",
      variant: 'holdem',
      limit: 'no-limit',
      seats: 6,
      stakes: { smallBlind: 5, bigBlind: 10, ante: 0, smallBet: 10, bigBet: 20 },
      buyIn: { min: 100, max: 2000 },
      maxRaises: 4,
      wholeRaises: false,
      buttonBlind: false,
      straddle: 'off',
      muckBeatenHands: false,
      turnSeconds: 30,
      timeBankSeconds: 30,
      calledClock: null,
      sitOutHands: 10,
      sitOutMinutes: 15,
      noShortReturn: false,
      private: false,
      spectators: true,
      seatHoldSeconds: 30,
      maxPauseMinutes: 60,
      sitAndGo: null,
    });
  });

  test('in stud the big bet is twice the small, and the buy-in 10 to 200 small bets', () => {
    const { stakes, buyIn } = resolve(STUD);
    expect([stakes, buyIn]).toEqual([
      { ante: 1, bringIn: 2, smallBet: 5, bigBet: 10 },
      { min: 50, max: 1000 },
    ]);
  });
});

describe('betting settings reach the hand', () => {
  test.each([
    [{}, 'A raise 20, B raise 30, C raise 40, A raise 50'],
    [{ maxRaises: 1 }, 'A raise 20'],
  ])('the fixed-limit cap: %j', (settings, raises) => {
    const table = tableOf('ABC', { limit: 'fixed-limit', ...settings })
      .deal()
      .play(raises);
    expect(table.moves('B').map(({ type }) => type)).toEqual(['fold', 'call']);
  });

  test('raises in whole multiples of the bet faced', () => {
    const table = tableOf('ABC', { wholeRaises: true }).deal();
    expect(table.tryMove('A', { type: 'raise', to: 25 }).refused).toBe('illegal-move');
    expect(table.play('A raise 30').seat('A').bet).toBe(30);
  });
});

describe('impossible settings are refused with the reason', () => {
  test.each([
    ['holdem', 10],
    ['omaha', 10],
    ['five-card-draw', 5],
    ['stud', 8],
    ['omaha-hi-lo', 10],
    ['stud-hi-lo', 8],
    ['razz', 8],
    ['short-deck', 9],
    ['deuce-seven-single-draw', 7],
    ['deuce-seven-triple-draw', 6],
    ['badugi', 6],
  ])('%s seats 2 to %i', (variant, most) => {
    const game = { ...(/stud|razz/.test(variant) ? STUD : {}), variant };
    const codes = [1, 2, most, most + 1].map((seats) => resolve({ ...game, seats }).refused);
    expect(codes).toEqual(['invalid-settings', undefined, undefined, 'invalid-settings']);
  });

  const sitAndGo = (prizes) => ({ sitAndGo: { entry: 100, prizes } });
  test.each([
    ['Five-card draw seats 2 to 5 players, not 6.', { variant: 'five-card-draw' }],
    [
      'The bring-in (6) cannot be above the small bet (5).',
      { ...STUD, stakes: { ante: 1, bringIn: 6, smallBet: 5 } },
    ],
    ["Texas hold'em needs stakes.bigBlind.", { stakes: {} }],
    ["Texas hold'em has blinds, not a bring-in.", { stakes: STUD.stakes }],
    ['Razz has no blinds: its stakes are ante, bringIn and smallBet.', { variant: 'razz' }],
    ['Razz needs stakes.ante, stakes.bringIn and stakes.smallBet.', { variant: 'razz', stakes: { ante: 1 } }],
    ['Razz has no button to post a blind.', { ...STUD, variant: 'razz', buttonBlind: true }],
    ['The small blind cannot be above the big blind.', { stakes: { smallBlind: 11, bigBlind: 10 } }],
    [
      'With a button blind there is no small blind.',
      { buttonBlind: true, stakes: { smallBlind: 5, bigBlind: 10 } },
    ],
    ['The big bet cannot be below the small bet.', { stakes: { bigBlind: 10, bigBet: 9 } }],
    ['The minimum buy-in cannot be above the maximum.', { buyIn: { min: 201, max: 200 } }],
    ['A straddle needs a small and a big blind.', { ...STUD, straddle: 'optional' }],
    ['A straddle needs a small and a big blind.', { buttonBlind: true, straddle: 'mandatory' }],
    ['Fixed-limit raises already have a set size.', { limit: 'fixed-limit', wholeRaises: true }],
    ['A called clock replaces the time bank.', { calledClock: {}, timeBankSeconds: 10 }],
    [
      'Players must be able to call the clock before the house does.',
      { calledClock: { callAfterSeconds: 121 } },
    ],
    ["A sit-and-go's buy-in is its entry.", { ...sitAndGo(), buyIn: { min: 100, max: 200 } }],
    ['That option is for cash tables only.', { ...sitAndGo(), noShortReturn: true }],
    ['The prizes must add up to 100 percent.', sitAndGo([60, 30])],
    ['There cannot be more prizes than seats.', { ...sitAndGo([50, 30, 20]), seats: 2 }],
    ['A lower place cannot win more.', sitAndGo([40, 60])],
  ])('%s', (message, changes) => {
    expect(resolve(changes)).toEqual({
      refused: 'invalid-settings',
      reason: expect.toBeOneOf(Object.keys(REASONS)),
      message,
    });
  });

  test.each([{ turnSecond: 10 }, { turnSeconds: 0 }, { stakes: { bigBlind: 2.5 } }, { name: 'a\u202Eb' }])(
    '%j does not fit the schema',
    (changes) => {
      expect(newTableSchema.safeParse({ ...HOLDEM, ...changes }).success).toBe(false);
    },
  );
});
