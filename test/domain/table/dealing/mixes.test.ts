import { describe, expect, test } from 'vitest';
import { gamesOf } from '../../../../domain/contest/mix.ts';
import { emptyTable, MINUTE, sitAndGoOf, tableOf } from '../../../support/scripted-table.ts';

const fixed = (variant, stakes = undefined) => ({ variant, limit: 'fixed-limit', stakes });
const mixOf = (variants, handsEach = undefined) => ({
  mix: { games: variants.map((variant) => fixed(variant)), handsEach },
});
const variantsOf = (table, hands) => table.walks(hands, () => table.view().hand.variant);
const blindsOrStud = (table) => () => (table.state.hand.rotation ? table.blinds() : 'stud');

describe('the order of games', () => {
  test('HORSE deals one hand of each game for each player seated, and starts again', () => {
    const games = ['holdem', 'omaha-hi-lo', 'razz', 'stud', 'stud-hi-lo', 'holdem'];
    expect(variantsOf(tableOf('ABC', { mix: 'horse' }), 18)).toEqual(
      games.flatMap((game) => [game, game, game]),
    );
  });

  test('eight-game is triple draw, those five, no-limit hold’em and pot-limit Omaha', () => {
    const table = tableOf('AB', { mix: 'eight-game' });
    const games = table.walks(16, () => `${table.view().hand.limit} ${table.view().hand.variant}`);
    expect(games.filter((_, hand) => hand % 2 === 0)).toEqual([
      ...['deuce-seven-triple-draw', 'holdem', 'omaha-hi-lo', 'razz', 'stud', 'stud-hi-lo'].map(
        (game) => `fixed-limit ${game}`,
      ),
      'no-limit holdem',
      'pot-limit omaha',
    ]);
  });

  test('the players are counted as a game begins', () => {
    const table = tableOf('AB', mixOf(['holdem', 'razz']));
    table.walks(1);
    table.sit('C');
    expect(variantsOf(table, 5)).toEqual(['holdem', 'razz', 'razz', 'razz', 'holdem']);
  });

  test('the next game is announced all through the last hand of the old one, and the result keeps its own', () => {
    const table = tableOf('ABC', mixOf(['holdem', 'razz'], 2));
    expect(table.deal().view().nextHand).toMatchObject({ variant: 'holdem', game: 0, handsLeft: 1 });
    expect(table.foldAround().deal().view().nextHand).toMatchObject({
      variant: 'razz',
      game: 1,
      handsLeft: 2,
      stakes: { bringIn: 2 },
    });
    const { hand, lastHand } = table.checkDown().deal().view();
    expect([hand.variant, hand.stakes.bringIn, lastHand.variant]).toEqual(['razz', 2, 'holdem']);
    expect(lastHand.shown.map(({ best }) => best.category)).not.toContain('low');
  });
});

describe('the button', () => {
  test('moves on once after the last hand with blinds, stays through stud, and resumes', () => {
    const table = tableOf('ABCD', mixOf(['holdem', 'razz', 'stud'], 1));
    expect(table.walks(4, blindsOrStud(table))).toEqual([
      'button A, small B, big C',
      'stud',
      'stud',
      'button B, small C, big D',
    ]);
  });

  test('a player who sat down during stud plays it for nothing, and posts when the blinds come back', () => {
    const table = tableOf('ABCD', mixOf(['holdem', 'stud'], 1));
    table.walks(1);
    table.sit('E');
    expect(table.walks(1, () => table.dealtIn())).toEqual(['ABCDE']);
    expect(table.walks(1)).toEqual(['button B, small C, big D, entry E']);
  });

  test('a straddle and whole raises hold in the games that can have them', () => {
    const games = [fixed('stud'), { variant: 'holdem', limit: 'no-limit' }];
    const table = tableOf('ABC', { mix: { games, handsEach: 1 }, straddle: 'mandatory', wholeRaises: true });
    table.walks(2, () => {});
    expect(table.events('handStarted').map(({ rules }) => rules.wholeRaises)).toEqual([false, true]);
    expect(table.events('blindPosted').map(({ blind }) => blind)).toEqual(['small', 'big', 'straddle']);
  });
});

describe('stakes', () => {
  const stakesOf = (settings) => gamesOf(emptyTable(settings).state.settings).map(({ stakes }) => stakes);
  const BLINDS = { smallBlind: 10, bigBlind: 20, ante: 0, smallBet: 20, bigBet: 40 };
  const STUD = { ante: 2, bringIn: 5, smallBet: 20, bigBet: 40 };

  test('are derived from blinds or from a bring-in, whichever game comes first', () => {
    expect(stakesOf({ ...mixOf(['stud', 'holdem']), stakes: { bigBlind: 20 } })).toEqual([STUD, BLINDS]);
    expect(stakesOf({ ...mixOf(['holdem', 'stud']), stakes: STUD })).toEqual([BLINDS, STUD]);
  });

  test("what a game does not state follows from its own bet, or else from the table's", () => {
    const games = [
      fixed('holdem', { bigBlind: 6 }),
      fixed('omaha', { ante: 1 }),
      fixed('stud', { smallBet: 100 }),
      fixed('razz', { ante: 7 }),
    ];
    expect(stakesOf({ mix: { games }, stakes: { bigBlind: 20 } })).toEqual([
      { smallBlind: 3, bigBlind: 6, ante: 0, smallBet: 6, bigBet: 12 },
      { ...BLINDS, ante: 1 },
      { ante: 10, bringIn: 25, smallBet: 100, bigBet: 200 },
      { ...STUD, ante: 7 },
    ]);
  });

  test("the rake's cap counts the hand's own big blind", () => {
    const games = [fixed('holdem'), fixed('omaha', { bigBlind: 4 })];
    const table = tableOf('AB', { mix: { games, handsEach: 1 }, room: { rakePercent: 5 } });
    table.walks(2);
    expect(table.events('handStarted').map(({ rules }) => rules.rake.cap)).toEqual([10, 4]);
  });
});

describe('in a sit-and-go', () => {
  /** The clock moves on by a level while no hand is running, so that nobody times out. */
  function nextLevel(table) {
    table.now += 5 * MINUTE;
    table.state = { ...table.state, nextHandAt: table.now };
    return table;
  }

  test("the game changes with each level, and a game's own stakes rise in proportion", () => {
    const games = [fixed('holdem'), fixed('razz'), fixed('omaha', { bigBlind: 10 })];
    const table = sitAndGoOf(3, { mix: { games } });
    expect(variantsOf(table, 4)).toEqual(Array(4).fill('holdem'));
    const later = [2, 3].map(() => {
      const { nextHand } = nextLevel(table).view();
      const { variant, stakes } = table.deal().view().hand;
      table.foldAround();
      expect(nextHand).toMatchObject({ variant, stakes });
      return [variant, stakes.smallBet];
    });
    expect(later).toEqual([
      ['razz', 30],
      ['omaha', 25],
    ]);
  });

  test('a level whose game needs another deck waits one hand, since the next deck has been cut', () => {
    const table = sitAndGoOf(3, mixOf(['holdem', 'short-deck']));
    table.walks(1);
    expect(nextLevel(table).view().nextHand).toMatchObject({ variant: 'holdem', stakes: { bigBlind: 30 } });
    expect(variantsOf(table, 2)).toEqual(['holdem', 'short-deck']);
  });
});
