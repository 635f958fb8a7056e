import { describe, expect, test } from 'vitest';
import { combinations } from '../../../domain/cards/combinations.ts';
import { chancesOf } from '../../../domain/equity/chances.ts';
import { equityOf } from '../../../domain/equity/equity.ts';
import { shuffle } from '../../../domain/fairness/shuffle.ts';
import { boardSizeOf, handSizeOf } from '../../../domain/variants/boards.ts';
import { VARIANT_NAMES } from '../../../domain/variants/variant.ts';
import { VARIANTS } from '../../../domain/variants/variants.ts';
import { cards } from '../../support/play-hand.ts';

const equity = (variant, hands, board = '', options = {}) =>
  equityOf(VARIANTS[variant], hands.split(' ').map(cards), { board: cards(board), ...options });
const near = (shares) => shares.map((share) => expect.closeTo(share, 10));

/** Every way to fill the piles, each paid from whole ranked hands. */
function slowShares(variant, hands, board, deck) {
  const sizes = [...hands.map(() => handSizeOf(variant)), boardSizeOf(variant)];
  let deals = [{ piles: [], left: deck }];
  for (const [index, pile] of [...hands, board].entries()) {
    const lacking = sizes[index] - pile.length;
    deals = deals.flatMap(({ piles, left }) =>
      combinations(left, lacking).map((dealt) => ({
        piles: [...piles, [...pile, ...dealt]],
        left: left.filter((card) => !dealt.includes(card)),
      })),
    );
  }
  const shares = hands.map(() => 0);
  for (const { piles } of deals) {
    const halves = variant.rankings
      .map((ranking) => hands.map((_, player) => ranking.best(piles[player], piles.at(-1))?.strength))
      .filter((strengths) => strengths.some((strength) => strength !== undefined));
    for (const strengths of halves) {
      const top = Math.max(...strengths.filter((strength) => strength !== undefined));
      const winners = [...strengths.keys()].filter((player) => strengths[player] === top);
      for (const winner of winners) shares[winner] += 1 / winners.length / halves.length / deals.length;
    }
  }
  return shares;
}

describe('exact equity', () => {
  test('a flush draw with two overcards has 15 outs of 44 on the turn', () => {
    expect(equity('holdem', 'AhKh QsQc', '2h7h9cTd')).toEqual({ shares: near([15 / 44, 29 / 44]), error: 0 });
  });

  test('a dead card is no out', () => {
    expect(equity('holdem', 'AhKh QsQc', '2h7h9cTd', { dead: cards('3h4h') }).shares[0]).toBeCloseTo(
      13 / 42,
      10,
    );
  });

  test('a shared low is a quarter', () => {
    expect(equity('omaha-hi-lo', 'Ac2cKdKh Ad2dJcTs', '3h6s8dKsQc').shares).toEqual([0.75, 0.25]);
  });

  test.each(VARIANT_NAMES)('in %s, with two cards to come, agrees with playing every deal', (name) => {
    const variant = VARIANTS[name];
    const deck = shuffle(variant.deck, 'test', name);
    const hasBoard = boardSizeOf(variant) > 0;
    const hands = [1, 1, 0].map((lacking) => deck.splice(0, handSizeOf(variant) - (hasBoard ? 0 : lacking)));
    const board = deck.splice(0, hasBoard ? 3 : 0);
    const dead = deck.splice(14);
    const shares = near(slowShares(variant, hands, board, deck));
    expect(equityOf(variant, hands, { board, dead })).toEqual({ shares, error: 0 });
  });

  test.each([
    ['holdem', 'AhKh QhJh'],
    ['holdem', 'AhKd 7c2s'],
    ['holdem', '9s8s AsAd'],
    ['short-deck', 'AhKh 9c9d'],
  ])('before the flop in %s, %s agrees with playing every board of a small deck', (name, text) => {
    const [variant, hands] = [VARIANTS[name], text.split(' ').map(cards)];
    const deck = shuffle(variant.deck, 'test', text).filter((card) => !text.includes(card));
    const dead = deck.splice(17);
    expect(equityOf(variant, hands, { dead })).toEqual({
      shares: near(slowShares(variant, hands, [], deck)),
      error: 0,
    });
  });

  test('aces beat kings of other suits on 1,388,072 of the 1,712,304 boards, and tie on 6,538', () => {
    expect(equity('holdem', 'AhAd KcKs').shares[0]).toBeCloseTo((1_388_072 + 6538 / 2) / 1_712_304, 10);
  });
});

describe('sampled equity', () => {
  test('is fixed by its seed', () => {
    const withSeed = (seed) => equity('omaha', 'AhAdKhKd 9c8c7s6s', '', { seed, samples: 200 }).shares;
    expect(withSeed('a')).toEqual(withSeed('a'));
    expect(withSeed('a')).not.toEqual(withSeed('b'));
  });

  test('is within its stated error about 19 times in 20', () => {
    const [variant, hands] = [VARIANTS.holdem, ['AhKh', 'QsQc', '7d6d'].map(cards)];
    const deck = shuffle(variant.deck, 'test', 0).filter((card) => !hands.flat().includes(card));
    const dead = deck.splice(14);
    const truth = slowShares(variant, hands, [], deck);
    const likeliest = truth.indexOf(Math.max(...truth));
    const misses = Array.from({ length: 400 }, (_, seed) =>
      equityOf(variant, hands, { dead, seed: `${seed}`, samples: 400 }),
    ).filter(({ shares, error }) => Math.abs(shares[likeliest] - truth[likeliest]) > error);
    expect(misses.length).toBeGreaterThan(8);
    expect(misses.length).toBeLessThan(34);
  });

  test('never claims to be exact, even when every sample ends alike', () => {
    expect(equity('stud', 'AsKsQsJsTs 2c3d7h8c', '', { samples: 100 })).toEqual({
      shares: [1, 0],
      error: 0.03,
    });
  });

  test('eight stud hands share their last card', () => {
    const { shares, error } = equityOf(VARIANTS.stud, Array(8).fill([]), { samples: 2000 });
    for (const share of shares) expect(Math.abs(share - 1 / 8)).toBeLessThan(2 * error);
  });
});

describe("a table's chances", () => {
  const chances = (boards, dead = '') =>
    chancesOf(VARIANTS.holdem, {
      hands: ['AhKh', 'QsQc'].map(cards),
      boards: boards.map(cards),
      dead: cards(dead),
    })[0];

  test('are alike on two runs that have yet to part', () => {
    expect(chances(['2h7h9cTd', '2h7h9cTd'])).toEqual({ share: 15 / 44, boards: [15 / 44, 15 / 44] });
  });

  test("count the first run's cards as gone from the second", () => {
    expect(chances(['2h7h9cTd5h', '2h7h9cTd'])).toEqual({ share: (1 + 14 / 43) / 2, boards: [1, 14 / 43] });
  });

  test('count dead cards as gone', () => {
    expect(chances(['2h7h9cTd'], '3h').share).toBe(14 / 43);
  });
});
