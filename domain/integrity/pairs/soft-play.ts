import { sum } from '../../sum.ts';
import { isAlone } from '../moves/openings.ts';
import type { HandPlace } from '../report.ts';
import { Counts } from './counts.ts';
import { heaviest, type Profile, type Profiles, pairingOf, pairsIn } from './profiles.ts';
import { leaning, NEVER, plus, type Rate, rateIn, situationsIn, without } from './rates.ts';
import { surpriseOfRate } from './surprise.ts';

/** The two bet `times` of their `chances` with good cards, where their other play would give `expected`. */
export interface SoftPlay extends Rate {
  readonly players: readonly [Profile, Profile];
  readonly expected: number;
  readonly surprise: number;
  readonly hands: readonly HandPlace[];
}

/** One player's half of that, and how many chances they had against others. */
interface Side extends Rate {
  readonly expected: number;
  readonly known: number;
}

/** A player's rate in a situation leans on the room's, scaled to the player, as if that had been seen this often. */
const WEIGHT = 5;
const FEWEST_HANDS = 8;
const MOST_RATE = 0.95;
/** Honest players are wary of some opponents and trap others, so this share of the expected bets is no surprise. */
const TOLERANCE = 0.75;
/** Soft play takes two. A player who makes more than this share of their expected bets is no part of it. */
const STILL_BETTING = 0.6;

function sidesOf(player: Profile, other: Profile, room: Counts): { alone: Side; anywhere: Side } {
  const { openings } = pairingOf(player, other);
  const spots = situationsIn(player.openings).map((situation) => {
    const here = rateIn(openings, situation);
    const elsewhere = without(rateIn(player.openings, situation), here);
    return { situation, here, elsewhere, usual: leaning(rateIn(room, situation), 0.5, 2) };
  });
  const away = spots.map(({ elsewhere }) => elsewhere).reduce(plus, NEVER);
  const boldness = (1 + away.times) / (1 + sum(spots, ({ elsewhere, usual }) => elsewhere.chances * usual));
  const sideIn = (some: typeof spots): Side => ({
    ...some.map(({ here }) => here).reduce(plus, NEVER),
    expected: sum(
      some,
      ({ here, elsewhere, usual }) =>
        here.chances * leaning(elsewhere, Math.min(MOST_RATE, usual * boldness), WEIGHT),
    ),
    known: away.chances,
  });
  return { alone: sideIn(spots.filter(({ situation }) => isAlone(situation))), anywhere: sideIn(spots) };
}

function surpriseOf({ chances, times, expected, known }: Side): number {
  if (chances === 0) return 0;
  return (
    (surpriseOfRate(chances - times, chances, 1 - (TOLERANCE * expected) / chances) * known) /
    (known + chances)
  );
}

/** Pairs who hold back from each other, when alone in a pot or in any, by a surprise of `threshold` or more. */
export function findSoftPlay(profiles: Profiles, threshold: number): SoftPlay[] {
  const room = new Counts();
  for (const { openings } of profiles.values())
    for (const [place, amount] of openings.entries()) room.add(place, amount);

  return [...pairsIn(profiles)].flatMap((players) => {
    const [one, other] = players;
    const quietHands = [...pairingOf(one, other).quietHands, ...pairingOf(other, one).quietHands];
    if (quietHands.length < FEWEST_HANDS) return [];
    const both = [sidesOf(one, other, room), sidesOf(other, one, room)];
    const [strongest] = [both.map(({ alone }) => alone), both.map(({ anywhere }) => anywhere)]
      .filter((sides) => sides.every(({ times, expected }) => times <= STILL_BETTING * expected + 1))
      .map((sides) => ({
        ...sides.reduce(plus, NEVER),
        expected: sum(sides, ({ expected }) => expected),
        surprise: sum(sides, surpriseOf),
      }))
      .sort((a, b) => b.surprise - a.surprise);
    return strongest && strongest.surprise >= threshold
      ? { players, ...strongest, hands: heaviest(quietHands) }
      : [];
  });
}
