import { at } from '../../invariant.ts';
import { PATTERNS, type Pattern } from '../moves/gifts.ts';
import { SIZES } from '../moves/grades.ts';
import { type Profile, type Profiles, pairingOf } from './profiles.ts';

export interface Expectation {
  readonly times: number;
  readonly expected: number;
  /** How many gifts would tell a rate as well as `expected` is known. */
  readonly shape: number;
}

/** Below 1, since a few players give far more than most. It is also the weight of the room's rate in a player's own. */
const PLAYER_SHAPE = 0.6;
/** A player's gifts to others beyond this many show their rate, however rare such gifts are in the room. */
const FLUKES = 3;
/** A taker draws as many gifts as anyone, as if that had been seen in this many. */
const TAKER_WEIGHT = 3;
/** How much of the doubt about a taker is carried into the expectation. */
const TAKER_DOUBT = 0.3;
/** Two styles never combine exactly as their rates say, so no expectation is surer than this. */
const PAIR_SHAPE = 20;
/** A small room's rates lean on `usualRate`, as if that had been seen in this many pots. */
const USUAL_POTS = 200;

function usualRate({ grade, size, isSudden, isKnowing }: Pattern): number {
  return (0.01 * (1 + grade)) / 2 ** (size + Number(isSudden) + Number(isKnowing));
}

/** Gifts by `PATTERNS`, and pots by `SIZES`. */
const noTotals = () => ({ gifts: new Float64Array(PATTERNS.length), pots: new Float64Array(SIZES.length) });
type Totals = ReturnType<typeof noTotals>;

function addTo(totals: Float64Array, amounts: Iterable<readonly [number, number]>): void {
  for (const [index, amount] of amounts) totals[index] = (totals[index] ?? 0) + amount;
}

function read(totals: Totals | undefined, index: number) {
  return { gifts: totals?.gifts[index] ?? 0, pots: totals?.pots[at(PATTERNS, index).size] ?? 0 };
}

/**
 * How many gifts of a pattern one player should have made to another: the pots between them, at the giver's rate
 * with everyone else, times how much more than usual everyone else gives to the taker.
 */
export function expectedGifts(
  profiles: Profiles,
): (giver: Profile, taker: Profile, index: number) => Expectation {
  const room = noTotals();
  const given = new Map<Profile, Totals>();
  for (const giver of profiles.values()) {
    const own = noTotals();
    given.set(giver, own);
    for (const { gifts, pots } of giver.against.values())
      for (const totals of [own, room]) {
        addTo(totals.gifts, gifts.entries());
        addTo(totals.pots, pots.entries());
      }
  }

  function drawnBy(taker: Profile, giver: Profile, index: number) {
    const drawn = { gifts: TAKER_WEIGHT, expected: TAKER_WEIGHT };
    for (const other of taker.against.keys()) {
      const own = read(given.get(other), index);
      if (other === giver || own.pots === 0) continue;
      const { gifts, pots } = pairingOf(other, taker);
      drawn.gifts += gifts.get(index);
      drawn.expected += (at(pots, at(PATTERNS, index).size) * own.gifts) / own.pots;
    }
    return drawn;
  }

  return (giver, taker, index) => {
    const [pattern, pairing] = [at(PATTERNS, index), pairingOf(giver, taker)];
    const [times, pots] = [pairing.gifts.get(index), at(pairing.pots, pattern.size)];
    const [own, all] = [read(given.get(giver), index), read(room, index)];
    const usual =
      (all.gifts - own.gifts + usualRate(pattern) * USUAL_POTS) / (all.pots - own.pots + USUAL_POTS);
    const elsewhere = PLAYER_SHAPE + own.gifts - times + giver.uncalled.get(index);
    const rate = Math.max(
      elsewhere / (PLAYER_SHAPE / usual + own.pots - pots),
      (own.gifts - times - FLUKES) / Math.max(1, own.pots - pots),
    );
    const drawn = drawnBy(taker, giver, index);
    const shape = 1 / (1 / elsewhere + TAKER_DOUBT / drawn.gifts + 1 / PAIR_SHAPE);
    return { times, expected: (pots * rate * drawn.gifts) / drawn.expected, shape };
  };
}
