import { expect, test } from 'vitest';
import { parseInput } from '../../../domain/protocol/parse.ts';
import { newTableSchema } from '../../../domain/protocol/play/new-table.ts';
import { newTournamentSchema } from '../../../domain/protocol/tournaments/new-tournament.ts';
import { isRefusal } from '../../../domain/refusal.ts';
import { resolveSettings } from '../../../domain/table/settings.ts';
import { resolveTournament } from '../../../domain/tournament/settings.ts';

const game = (variant, stakes = undefined) => ({ variant, limit: 'pot-limit', stakes });
const [HOLDEM, OMAHA] = [
  { variant: 'holdem', limit: 'no-limit' },
  { variant: 'omaha', limit: 'pot-limit' },
];
const STUD = game('stud', { ante: 1, bringIn: 2, smallBet: 5 });
const BOMBS = { everyHands: 5, ante: 20 };
const SIT_AND_GO = { sitAndGo: { entry: 100 } };
const PAIR = [game('holdem'), game('razz')];

function table(given) {
  const parsed = parseInput(newTableSchema, { seats: 6, stakes: { bigBlind: 10 }, ...given });
  return isRefusal(parsed) ? parsed : resolveSettings(parsed);
}

function tournament(given) {
  const parsed = parseInput(newTournamentSchema, { entry: 0, ...given });
  return isRefusal(parsed) ? parsed : resolveTournament(parsed, 0);
}

test.each([
  [{}, 'invalid-field', /^variant: required/],
  [{ variant: 'holdem' }, 'invalid-field', /^limit: required/],
  [{ ...HOLDEM, mix: 'horse' }, 'options-conflict', /takes the place of variant/],
  [{ mix: 'hose' }, 'invalid-field', /^mix: expected "horse"/],
  [{ mix: { games: [HOLDEM] } }, 'too-small', /^mix.games/],
  [{ mix: { games: Array(13).fill(HOLDEM) } }, 'invalid-field', /^mix: games: .*12/],
  [{ mix: { games: [HOLDEM, game('bridge')] } }, 'invalid-field', /^mix: games.1.variant: /],
  [{ mix: 'horse', stakes: undefined }, 'stakes-missing', /needs stakes.bigBlind/],
  [{ mix: 'horse', seats: 9 }, 'seat-count', /HORSE seats 2 to 8/],
  [{ mix: 'eight-game', seats: 7 }, 'seat-count', /seats 2 to 6/],
  [{ mix: 'horse', wholeRaises: true }, 'options-conflict', /Fixed-limit/],
  [
    { mix: { games: [HOLDEM, game('razz', { bigBlind: 4 })] } },
    'wrong-stakes',
    /^mix.games.1: Razz has no blinds/,
  ],
  [{ mix: { games: [HOLDEM, game('razz', { bigBet: 4 })] } }, 'bets-reversed', /big bet/],
  [{ mix: { games: [STUD, game('razz')] }, straddle: 'optional' }, 'options-conflict', /straddle/],
  [{ mix: { games: PAIR, handsEach: 3 }, ...SIT_AND_GO }, 'options-conflict', /with each level/],
  [{ ...HOLDEM, boards: 3 }, 'too-big', /^boards/],
  [{ ...STUD, boards: 2 }, 'needs-board', /stud has no board/],
  [{ mix: 'horse', boards: 2 }, 'needs-board', /Razz has no board/],
  [{ ...STUD, runItTwice: true }, 'needs-board', /no board to run twice/],
  [{ ...HOLDEM, variant: 'badugi', bombPots: BOMBS }, 'needs-board', /no flop/],
  [{ ...OMAHA, seats: 10, boards: 2 }, 'deck-too-small', /9 players, not 10/],
  [
    { ...OMAHA, variant: 'five-card-omaha', seats: 8, bombPots: { ...BOMBS, boards: 2 } },
    'deck-too-small',
    /7 players, not 8/,
  ],
  [{ ...HOLDEM, boards: 2, bombPots: { ...BOMBS, boards: 1 } }, 'options-conflict', /so do the bomb pots/],
  [{ ...HOLDEM, bombPots: { ...BOMBS, everyHands: 0 } }, 'too-small', /^bombPots.everyHands/],
  [{ ...HOLDEM, bombPots: { ...BOMBS, ante: 2001 } }, 'too-big', /maximum buy-in/],
  [{ ...HOLDEM, bombPots: BOMBS, ...SIT_AND_GO }, 'options-conflict', /cash tables only/],
  [{ ...HOLDEM, runItTwice: true, ...SIT_AND_GO }, 'options-conflict', /cash tables only/],
])('a table of %j is refused as %s', (given, reason, message) => {
  expect(table(given)).toMatchObject({ reason, message: expect.stringMatching(message) });
});

test('the largest tables that the deck can serve are taken', () => {
  const largest = [
    { ...OMAHA, seats: 9, boards: 2 },
    { ...OMAHA, variant: 'five-card-omaha', seats: 7, boards: 2 },
    { ...OMAHA, variant: 'five-card-omaha', seats: 8, runItTwice: true, bombPots: BOMBS },
    { mix: 'horse', seats: 8, runItTwice: true, bombPots: { ...BOMBS, boards: 2 } },
  ];
  expect(largest.map(table).filter(isRefusal)).toEqual([]);
});

test('options that are off leave no trace in the settings', () => {
  expect(table({ ...HOLDEM, boards: 1, runItTwice: false, runOutSeconds: 0 })).toStrictEqual(table(HOLDEM));
});

test("a tournament's tables are as large as its games allow, and it has none of the cash options", () => {
  const seats = [
    { mix: 'horse' },
    { mix: 'eight-game' },
    { ...OMAHA, variant: 'five-card-omaha', boards: 2 },
  ];
  expect(seats.map((given) => tournament(given).seats)).toEqual([8, 6, 7]);
  const refused = [
    { ...HOLDEM, runItTwice: true },
    { ...HOLDEM, bombPots: BOMBS },
    { mix: { games: PAIR, handsEach: 2 } },
  ];
  expect(refused.map((given) => tournament(given).message)).toEqual(
    [/runItTwice/, /bombPots/, /handsEach/].map((name) => expect.stringMatching(name)),
  );
});
