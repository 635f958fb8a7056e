import { expect, test } from 'vitest';
import { high, shortDeckHigh } from '../../../domain/cards/high.ts';
import { sampleShares } from '../../../domain/equity/equity.ts';
import { twoCardShare } from '../../../domain/integrity/moves/two-card-share.ts';
import { Counts } from '../../../domain/integrity/pairs/counts.ts';
import { VARIANTS } from '../../../domain/variants/variants.ts';
import { shuffled } from '../../integrity/spot.ts';
import { seededRandom } from '../../simulation/random.ts';

test.each([
  ['holdem', high],
  ['short-deck', shortDeckHigh],
])('the quick share of a %s hand is the general one, on every street', (name, ranking) => {
  const [variant, random] = [VARIANTS[name], seededRandom(name)];
  for (let deal = 0; deal < 80; deal++) {
    const cards = shuffled(random, variant.deck);
    const [own, other] = [cards.splice(0, 2), cards.splice(0, random.pick([0, 2]))];
    const board = cards.slice(0, [0, 3, 4, 5][deal % 4]);
    expect(twoCardShare(ranking, variant.deck, [own, other, board], 50)).toBe(
      sampleShares(variant, [own, other], board, 50)[0],
    );
  }
});

test('counts lose nothing as they grow', () => {
  const [counts, plain, random] = [new Counts(), new Map(), seededRandom('counts')];
  for (let step = 0; step < 600; step++) {
    const index = random.between(0, step);
    counts.add(index, 2);
    plain.set(index, (plain.get(index) ?? 0) + 2);
    expect(counts.get(index)).toBe(plain.get(index));
  }
  expect(counts.entries()).toEqual([...plain].sort(([a], [b]) => a - b));
  expect(counts.get(5000)).toBe(0);
});
