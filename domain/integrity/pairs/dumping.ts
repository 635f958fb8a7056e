import { at } from '../../invariant.ts';
import { sum } from '../../sum.ts';
import { PATTERNS, type Pattern, placeOf } from '../moves/gifts.ts';
import { WAYS } from '../moves/ways.ts';
import type { HandPlace } from '../report.ts';
import { outOfCharacter } from './character.ts';
import { expectedGifts } from './expected-gifts.ts';
import { heaviest, type Profile, type Profiles, pairingOf, pairsIn } from './profiles.ts';
import { surpriseOfCount } from './surprise.ts';

export interface Dumping {
  /** The giver first. */
  readonly players: readonly [Profile, Profile];
  readonly pattern: Pattern;
  readonly times: number;
  readonly expected: number;
  readonly surprise: number;
  readonly hands: readonly HandPlace[];
}

const FEWEST_GIFTS = 4;
/** Two who both give each other more than usual just play wildly together. That is believed after this many gifts. */
const RETURN_WEIGHT = 2;
/** How far out of character the moves must be: the most for a pair with few others to compare with. */
const CHARACTER = { least: 0.75, most: 6, perOpponent: 22 };
/** What lies beyond that adds to the surprise at a discount, since it comes from the same hands. */
const BONUS = { share: 0.5, most: 5 };

/** How many opponents a player has, if one who was seldom met counts for little. */
function opponentsOf({ against }: Profile): number {
  const pots = [...against.values()].map((pairing) => at(pairing.pots, 0));
  return sum(pots, (each) => each) ** 2 / sum(pots, (each) => each ** 2) || 1;
}

/** Pairs whose gifts are both too many for the two players and out of character, by `threshold` or more. */
export function findDumping(profiles: Profiles, threshold: number): Dumping[] {
  const between = expectedGifts(profiles);
  const opponents = new Map([...profiles.values()].map((profile) => [profile, opponentsOf(profile)]));

  function judge(giver: Profile, taker: Profile, index: number): Omit<Dumping, 'hands'> | [] {
    const { times, expected: oneWay, shape } = between(giver, taker, index);
    if (surpriseOfCount(times, oneWay, shape) + BONUS.most < threshold) return [];
    const back = between(taker, giver, index);
    const expected = oneWay * Math.max(1, (back.times + RETURN_WEIGHT) / (back.expected + RETURN_WEIGHT));

    const pattern = at(PATTERNS, index);
    const fewest = Math.min(opponents.get(giver) ?? 1, opponents.get(taker) ?? 1);
    const needed = Math.min(CHARACTER.most, Math.max(CHARACTER.least, CHARACTER.perOpponent / fewest));
    const beyond = outOfCharacter(giver, taker, pattern, times) - needed;
    const surprise = surpriseOfCount(times, expected, shape) + Math.min(BONUS.most, BONUS.share * beyond);
    return beyond >= 0 && surprise >= threshold
      ? { players: [giver, taker], pattern, times, expected, surprise }
      : [];
  }

  const fromTo = (giver: Profile, taker: Profile) =>
    pairingOf(giver, taker)
      .gifts.entries()
      .flatMap(([index, times]) => (times < FEWEST_GIFTS ? [] : judge(giver, taker, index)));

  return [...pairsIn(profiles)].flatMap(([one, other]) => {
    // A taker plays oddly too, which must not make a second finding the wrong way round.
    const [strongest] = [...fromTo(one, other), ...fromTo(other, one)].sort(
      (a, b) => b.surprise - a.surprise,
    );
    if (!strongest) return [];
    const found = { ...strongest, pattern: narrowed(strongest) };
    return { ...found, hands: handsOf(found) };
  });
}

/** Gifts of any way that were all of one way are called by its name. The later of two ways says more. */
function narrowed({ players, pattern, times }: Omit<Dumping, 'hands'>): Pattern {
  if (pattern.way !== 'any') return pattern;
  const { gifts } = pairingOf(...players);
  return (
    WAYS.map((way) => ({ ...pattern, way })).findLast((one) => gifts.get(placeOf(one)) === times) ?? pattern
  );
}

/** The pattern's own hands come first, then any other gift that was as large and as hard to explain. */
function handsOf({ players, pattern }: Omit<Dumping, 'hands'>): HandPlace[] {
  const { giftHands } = pairingOf(...players);
  function those(wanted: Pattern) {
    const index = placeOf(wanted);
    return giftHands.filter(({ kind }) => kind.patterns.includes(index));
  }
  const own = those(pattern);
  const others = those({ ...pattern, way: 'any', isKnowing: false }).filter(
    (exhibit) => !own.includes(exhibit),
  );
  return heaviest([...own, ...others.map((exhibit) => ({ ...exhibit, weight: -1 / exhibit.weight }))]);
}
