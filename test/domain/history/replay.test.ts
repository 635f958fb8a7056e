import { describe, expect, test } from 'vitest';
import { replayHands } from '../../../domain/history/replay.ts';
import { gameOf } from '../../../domain/history/variant-codes.ts';
import { BOARD, DEAL, replayed } from './phh.ts';

const ALL_IN = 'p3 cbr 200, p1 cc, p2 f';
const HIDDEN = 'd dh p1 ????, d dh p2 ????, d dh p3 ????';
const WALK = `${DEAL}, p3 f, p1 f`;

describe('statuses', () => {
  test('a finished hand is ok with matching finishing_stacks or with none', () => {
    const ok = { hand: 1, status: 'ok', stacks: [195, 205, 200], action: null, line: null, message: null };
    expect(replayed(WALK)).toEqual(ok);
    expect(replayed(WALK, { finishing_stacks: '[195, 205.0, 200]' })).toEqual(ok);
  });

  test("a mismatch gives the engine's stacks and names each difference", () => {
    expect(replayed(WALK, { finishing_stacks: '[190, 210, 200]' })).toMatchObject({
      status: 'mismatch',
      stacks: [195, 205, 200],
      line: 7,
      message: expect.stringContaining('p1 ends with 195, not 190; p2 ends with 205, not 210.'),
    });
  });

  test.each([
    ['in a betting round', `${DEAL}, p3 cbr 30`, [195, 190, 170], "it is p1's turn"],
    ['before the board is out', `${DEAL}, ${ALL_IN}`, [0, 190, 0], '3 cards on the board'],
    ['before everyone has shown', `${DEAL}, ${ALL_IN}, ${BOARD}, p3 sm -`, [0, 190, 0], 'p1 must still show'],
    [
      'on unknown cards',
      `${HIDDEN}, ${ALL_IN}, ${BOARD}, p3 sm AhAd, p1 sm ??Kd`,
      [0, 190, 0],
      'unknown cards',
    ],
  ])('a hand that stops %s is incomplete, with the stacks as they stand', (_, script, stacks, cause) => {
    expect(replayed(script)).toMatchObject({
      status: 'incomplete',
      stacks,
      message: expect.stringContaining(cause),
    });
  });

  test.each([
    ['p1 cc', "it is p3's turn, and p3 may fold, call 10 or raise to between 20 and 200."],
    ['p3 cbr -20', 'p3 may fold, call 10 or raise to between 20 and 200.'],
    ['p3 pb', 'p3 may fold, call 10'],
    ['d db 2c7d9h', "No cards are due there. At this point it is p3's turn"],
    ['p3 sm -', 'No hand is shown or mucked while betting is possible.'],
    ['p3 f, p1 f, p2 cc', 'the hand is over.'],
    [`${ALL_IN}, d db Kh2c3c`, 'Kh has already been dealt.'],
    [`${ALL_IN}, d db 2c3c4c5c`, '3 cards are due there, not 4.'],
    [`${ALL_IN}, p3 sm AcAs`, 'Ac is not among the cards held'],
  ])('%s is illegal, and the message says what was allowed', (script, allowed) => {
    expect(replayed(`${DEAL}, ${script}`)).toMatchObject({
      status: 'illegal',
      action: 2 + script.split(', ').length,
      message: expect.stringContaining(allowed),
    });
  });

  test('a deuce is illegal in short deck', () => {
    expect(replayed('d dh p1 2cAh', { variant: "'NS'" })).toMatchObject({ status: 'illegal', action: 0 });
  });
});

describe('forced bets', () => {
  const headsUp = { antes: '[0, 0]', blinds_or_straddles: '[5, 10]', starting_stacks: '[300, 200]' };
  const raiseAndFold = 'd dh p1 ????, d dh p2 ????, p2 cbr 30, p1 f';

  test('heads-up, p2 is the button and posts the first blind listed', () => {
    expect(replayed(raiseAndFold, headsUp)).toMatchObject({ status: 'ok', stacks: [290, 210] });
  });

  test('heads-up, the antes are reversed too', () => {
    expect(replayed(raiseAndFold, { ...headsUp, antes: '[0, 7]' }).stacks).toEqual([283, 217]);
  });

  test.each([
    ['[10, 0, 0]', 'p2'],
    ['[5, 10, 20]', 'p1'],
    ['[10, 10, 0]', 'p3'],
    ['[5, 10, -10]', 'p3'],
  ])('with blinds of %s, %s opens', (blinds, opener) => {
    expect(replayed(DEAL, { blinds_or_straddles: blinds }).message).toContain(`it is ${opener}'s turn`);
  });

  test.each([
    [undefined, [205, 185, 12]],
    ['true', [211, 185, 6]],
  ])('ante_trimming_status = %s decides what a player short of the ante wins', (status, stacks) => {
    const fields = { antes: '[5, 5, 5]', starting_stacks: '[200, 200, 2]', ante_trimming_status: status };
    const { stacks: result } = replayed(`${DEAL}, p1 cbr 20, p2 f, p1 sm -, p3 sm -, ${BOARD}`, fields);
    expect(result).toEqual(stacks);
  });
});

describe('notation', () => {
  test('commentary and empty actions do nothing, but count towards the index', () => {
    expect(replayed(`${DEAL}, , # a pause,   p3   f # p3 cbr 99, p2 f`)).toMatchObject({
      action: 6,
      message: expect.stringContaining("p1's turn"),
    });
  });

  test('cards may be dealt one at a time', () => {
    const deal = 'd dh p1 Kh, d dh p2 Qh, d dh p3 Ah, d dh p1 Kd, d dh p2 Qd, d dh p3 Ad';
    const script = `${deal}, ${ALL_IN}, p1 sm -, p3 sm -, d db 2c, d db 7d9h, d db Js, d db 3s`;
    expect(replayed(script)).toMatchObject({ status: 'ok', stacks: [0, 190, 410] });
  });

  test('unknown and half-known cards are revealed by a later show', () => {
    const deal = 'd dh p1 K??d, d dh p2 ????, d dh p3 ????';
    const script = `${deal}, ${ALL_IN}, p1 sm ????, p3 sm ????, ${BOARD}, p1 sm KhKd, p3 sm AdAh`;
    expect(replayed(script)).toMatchObject({ status: 'ok', stacks: [0, 190, 410] });
  });

  test('a muck gives up the pot, even with the best hand', () => {
    expect(replayed(`${DEAL}, ${ALL_IN}, ${BOARD}, p3 sm, p1 sm -`).stacks).toEqual([410, 190, 0]);
  });

  test('an unknown card may be discarded by name or unnamed', () => {
    const deal = [1, 2, 3].map((player) => `d dh p${player} ??????????`).join(', ');
    const script = `${deal}, p3 f, p1 cc, p2 cc, p1 sd As??, p2 sd, d dh p1 ????, p1 cbr 10, p2 f`;
    expect(replayed(script, { variant: "'N5D'" })).toMatchObject({ status: 'ok', stacks: [210, 190, 200] });
  });

  test('the lowest known card brings in, and no-limit stud takes its least bet from min_bet', () => {
    const fields = { variant: "'N7S'", blinds_or_straddles: undefined, bring_in: '3' };
    expect(replayed('d dh p1 ??????, d dh p2 ????9c, d dh p3 ????Kd', fields).message).toContain(
      'p2 may bring in for 3 or raise to between 10 and 200',
    );
  });

  test('a code is a limit letter and a game', () => {
    expect(['PT', 'N7S/8', 'PB', 'F2L1D', 'XT'].map(gameOf)).toEqual([
      { limit: 'pot-limit', variant: 'holdem' },
      { limit: 'no-limit', variant: 'stud-hi-lo' },
      { limit: 'pot-limit', variant: 'badugi' },
      { limit: 'fixed-limit', variant: 'deuce-seven-single-draw' },
      undefined,
    ]);
  });
});

describe('amounts', () => {
  const cents = { blinds_or_straddles: '[0.1, 0.2, 0]', min_bet: '0.2', starting_stacks: '[1.1, 4.35, 0.7]' };
  const tie = `${DEAL}, p3 cbr 200, p1 f, p2 cc, p2 sm -, p3 sm -, d db AsKsQs, d db Js, d db Ts`;

  test('decimals add up exactly', () => {
    expect(replayed(`${DEAL}, p3 cbr 0.57, p1 f, p2 f`, cents).stacks).toEqual([1, 4.15, 1]);
  });

  test("messages are in the file's units", () => {
    expect(replayed(`${DEAL}, p3 cbr 0.399`, cents).message).toContain(
      'call 0.2 or raise to between 0.4 and 0.7.',
    );
  });

  test("a writer's floating-point noise is not a mismatch", () => {
    expect(replayed(WALK, { ...cents, finishing_stacks: '[1.0, 4.449999999999999, 0.7]' }).status).toBe('ok');
  });

  test('whole chips leave an odd chip, but any fraction makes pots split to the cent', () => {
    expect(replayed(tie).stacks).toEqual([195, 203, 202]);
    expect(replayed(tie, { finishing_stacks: '[195, 202.5, 202.5]' }).status).toBe('ok');
  });

  test('an inf stack covers any bet and stays unknown', () => {
    const fields = { starting_stacks: '[inf, 200, inf]', finishing_stacks: '[inf, 190, inf]' };
    expect(replayed(`${DEAL}, p3 cbr 9000, p1 f, p2 f`, fields)).toMatchObject({
      status: 'ok',
      stacks: [Infinity, 190, Infinity],
    });
  });

  test('_rake is taken out of the pot', () => {
    const script = `${DEAL}, ${ALL_IN}, p1 sm -, p3 sm -, ${BOARD}`;
    expect(replayed(script, { _rake: '2.75' }).stacks).toEqual([0, 190, 407.25]);
  });
});

describe('a hand that cannot be read', () => {
  test.each([
    [{ variant: undefined }, 1, 'variant is missing.'],
    [{ variant: "'NLHE'" }, 1, 'Unknown variant "NLHE"'],
    [{ variant: "'FT'" }, 1, 'small_bet is missing: FT needs it.'],
    [{ antes: '0' }, 2, 'antes must be a list'],
    [{ antes: '[0, 0]' }, 2, 'it has 2 and starting_stacks has 3'],
    [{ antes: '[0,\n-1,\n0]' }, 3, 'Entry 2 of antes must be a number, zero or more.'],
    [{ min_bet: "'10'" }, 4, 'min_bet must be a number above zero.'],
    [{ min_bet: 'nan' }, 4, 'min_bet must be a number above zero.'],
    [{ starting_stacks: '[200, 0, 200]' }, 5, 'Entry 2 of starting_stacks'],
    [{ starting_stacks: '[200, 200, 9007199254740993]' }, 5, 'too large to count exactly'],
    [{ antes: '[0]', blinds_or_straddles: '[5]', starting_stacks: '[9]' }, 5, 'takes 2 to 10 players, not 1'],
    [{ variant: "'N7S'", bring_in: '11' }, 7, 'bring_in is above the least bet.'],
    [{ actions: '[7]' }, 6, 'Entry 1 of actions must be text'],
  ])('%j is invalid at line %i: %s', (fields, line, cause) => {
    expect(replayed(WALK, fields)).toMatchObject({
      status: 'invalid',
      stacks: null,
      line,
      message: expect.stringContaining(cause),
    });
  });

  test.each([
    ['p4 f', '"p4" is not one of the players, p1 to p3'],
    ['p3 raise 20', 'an action is d dh'],
    ['p3 cc 10', 'an action is d dh'],
    ['p3 cbr', 'cbr takes an amount'],
    ['p3 cbr 1,000', 'cbr takes an amount'],
    ['d db 10h2c3c', '"10" is not a card'],
    ['d db 2c3c4', '"4" is not a card'],
  ])('the action %s is invalid: %s', (action, cause) => {
    expect(replayed(`${DEAL}, ${action}`)).toMatchObject({
      status: 'invalid',
      action: 3,
      message: expect.stringContaining(cause),
    });
  });

  test('an action is placed on its own line, past comments and commas in text', () => {
    const actions = `[ # first, 'the' deal\n'd dh p1 ???? # a, b', "",\n\n# then\n'p9 f',\n]`;
    expect(replayed('', { actions })).toMatchObject({ action: 2, line: 10 });
  });
});

describe('finishing_stacks that are net of a rake which the hand does not record', () => {
  const showdown = `${DEAL}, p3 cbr 100, p1 f, p2 cc, d db 2c7d9h, p2 cc, p3 cc, d db Js, p2 cc, p3 cc, d db 3s, p2 cc, p3 cc, p2 sm QhQd, p3 sm AhAd`;

  test.each([
    ['[195, 100, 295]', '10'],
    ['[195, 100, 304.25]', '0.75'],
  ])('%s is ok, and the message gives the amount', (finishing_stacks, rake) => {
    expect(replayed(showdown, { finishing_stacks })).toMatchObject({
      status: 'ok',
      message: expect.stringContaining(`short by ${rake},`),
    });
  });

  test.each([
    ['a loser is short', { finishing_stacks: '[195, 95, 305]' }],
    ['somebody is over', { finishing_stacks: '[200, 100, 295]' }],
    ['the winner is short by more than a site takes', { finishing_stacks: '[195, 100, 280]' }],
    ['the hand says that there was no rake', { finishing_stacks: '[195, 100, 295]', _rake: '0' }],
  ])('is still a mismatch when %s', (_, fields) => {
    expect(replayed(showdown, fields).status).toBe('mismatch');
  });
});

test.each([
  [
    "PokerStars Hand #1: Hold'em No Limit (5/10)\nTable 'A' 6-max\n*** FLOP ***\n[Ah Kd]\n",
    'a PokerStars hand history',
  ],
  ['***** Hand History for Game 123 *****\n', "another site's hand history"],
  ['{"tapis":1,"stream":"table/t"}\n', 'a Tapis events file'],
  ['{\n "number": 1, "tableName": "A"}', 'a hand saved as JSON'],
  ['<!doctype html>\n<html>', 'a web page'],
])('%j is named for what it seems to be', (text, kind) => {
  expect([...replayHands(text)]).toMatchObject([
    { status: 'invalid', message: expect.stringContaining(`seems to be ${kind}`) },
  ]);
});
