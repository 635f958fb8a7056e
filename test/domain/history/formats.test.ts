import { expect, test } from 'vitest';
import { BOARD, DEAL, replayed } from './phh.ts';

const ALL_IN = `${DEAL}, p3 cbr 200, p1 cc, p2 f, p3 sm -, p1 sm -`;
const BOMB_POT = { _bomb_pot: 'true', antes: '[10, 10, 10]', blinds_or_straddles: '[0, 0, 0]' };
const omahaFor = (players) => ({
  variant: "'NO'",
  antes: JSON.stringify(Array(players).fill(0)),
  blinds_or_straddles: JSON.stringify([5, 10, ...Array(players - 2).fill(0)]),
  starting_stacks: JSON.stringify(Array(players).fill(200)),
});

test('a hand run twice pays each run', () => {
  const script = `${ALL_IN}, ${BOARD}, d db Kc8d4h, d db 5s, d db Tc`;
  expect(replayed(script, { _runs: 2 })).toMatchObject({ status: 'ok', stacks: [205, 190, 205] });
});

test.each([
  ['a second run without _runs', `${ALL_IN}, ${BOARD}, d db Kc8d4h`, {}, 'illegal', /the hand is over/],
  [
    'a second run that is missing',
    `${ALL_IN}, ${BOARD}`,
    { _runs: 2 },
    'incomplete',
    /3 cards on the second board/,
  ],
  [
    'a card in both runs',
    `${ALL_IN}, ${BOARD}, d db Kc8d2c`,
    { _runs: 2 },
    'illegal',
    /2c has already been dealt/,
  ],
  [
    'a bet before the second flop',
    `${DEAL}, p3 cc, p1 cc, p2 cc, d db 2c7d9h, p1 cc`,
    { _boards: 2 },
    'illegal',
    /second board/,
  ],
  ['a bet before the flop of a bomb pot', `${DEAL}, p1 cbr 20`, BOMB_POT, 'illegal', /3 cards on the board/],
  ['blinds in a bomb pot', DEAL, { _bomb_pot: 'true' }, 'invalid', /A bomb pot has no blinds/],
  ['three runs', DEAL, { _runs: 3 }, 'invalid', /_runs must be 1 or 2/],
  ['boards in words', DEAL, { _boards: "'two'" }, 'invalid', /_boards must be 1 or 2/],
  ['two runs of two boards', DEAL, { _runs: 2, _boards: 2 }, 'invalid', /not run twice/],
  [
    'two boards in a draw game',
    DEAL,
    { variant: "'N5D'", _boards: 2 },
    'invalid',
    /needs a game with a board/,
  ],
  [
    'ten Omaha hands on two boards',
    DEAL,
    { ...omahaFor(10), _boards: 2 },
    'invalid',
    /2 to 9 players, not 10/,
  ],
])('%s is explained', (_, script, fields, status, message) => {
  expect(replayed(script, fields)).toMatchObject({ status, message: expect.stringMatching(message) });
});

test('two runs that the deck could not supply are refused', () => {
  const players = Array.from({ length: 10 }, (_, place) => `p${((place + 2) % 10) + 1}`);
  const deal = players.map((player) => `d dh ${player} ????????`);
  const bets = players.map((player, place) => `${player} ${place === 0 ? 'cbr 200' : 'cc'}`);
  expect(replayed([...deal, ...bets, BOARD].join(', '), { ...omahaFor(10), _runs: 2 })).toMatchObject({
    status: 'illegal',
    message: expect.stringContaining('Two runs take 16 cards with their burns, and the deck has 12.'),
  });
});
