import { at } from '../../invariant.ts';
import { sum } from '../../sum.ts';
import type { Pattern } from '../moves/gifts.ts';
import { GRADES, type Grade, SIZES } from '../moves/grades.ts';
import { type Habit, situationOf } from '../moves/habits.ts';
import type { Counts } from './counts.ts';
import { type Profile, pairingOf } from './profiles.ts';
import { leaning, NEVER, plus, type Rate, raised, rateIn, without } from './rates.ts';
import { surpriseOfRate } from './surprise.ts';

/*
 * A calling station pays off only those who bet at it, so its gifts are lopsided although its play is not. What
 * tells a cheat from it is character: given the same chance, does a player do the same against everyone else?
 */

/** One player's turns against one opponent, and against everyone. */
interface Turns {
  readonly pair: Counts;
  readonly all: Counts;
}

interface Comparison {
  readonly here: Rate;
  /** The player's rate elsewhere, and how many chances that rests on. */
  readonly rate: number;
  readonly known: number;
}

const EARLY_AND_LATE = [true, false];
/** Honest players suit their play to the opponent, so odds this much greater are no surprise. */
const TOLERANCE = 1.5;
/** A player of whom nothing is known may always make a bad move. That is given up as if it had been seen twice. */
const UNKNOWN = { rate: 0.9, weight: 2 };
/** Except for the folds that nobody would choose, which are unusual whoever makes them. */
const ABSURD = { rate: 0.3, known: 20 };
/** A rate leans on the one for the size below, or for all sizes, as if that had been seen this many times. */
const WEIGHT = 6;
/** Weak cards are played less as the stakes rise, but the odds of a fold, or of a raise with any cards, grow. */
const GROWTH = { fold: 3, pounce: 2 };
/** For each grade, the most that a player who never looked at the cards would have of such hands. */
const BLIND_SHARES = [0.5, 0.7, 0.9];
/** Chance alone gives each habit about this much surprise. */
const NOISE = 0.5;

function surpriseOf(comparisons: readonly Comparison[]): number {
  const { times, chances } = comparisons.map(({ here }) => here).reduce(plus, NEVER);
  if (chances === 0) return 0;
  const mean = (figure: (each: Comparison) => number) =>
    sum(comparisons, (each) => each.here.chances * figure(each)) / chances;
  const known = mean((each) => each.known);
  const surprise = surpriseOfRate(
    times,
    chances,
    mean(({ rate }) => raised(rate, TOLERANCE)),
  );
  return (surprise * known) / (known + mean(({ here }) => here.chances));
}

/** The pair's own smaller pots count as elsewhere, so that two who play nobody else can still be judged. */
function split({ pair, all }: Turns, situation: number, isJudged: boolean) {
  const here = isJudged ? rateIn(pair, situation) : NEVER;
  return { here, elsewhere: without(rateIn(all, situation), here) };
}

function badMoves(turns: Turns, habit: Habit, worst: Grade, least: number): number {
  function ladder(grade: Grade, isEarly: boolean): Comparison[] {
    const isAbsurd = habit === 'quit' || (habit === 'fold' && grade === 0);
    let { rate, known } = isAbsurd ? ABSURD : { rate: UNKNOWN.rate, known: 0 };
    return SIZES.map((_, size) => {
      const { here, elsewhere } = split(turns, situationOf(habit, grade, isEarly, size), size >= least);
      const below = habit === 'fold' && !isAbsurd ? raised(rate, GROWTH.fold) : rate;
      rate = leaning(elsewhere, below, known === 0 ? UNKNOWN.weight : WEIGHT);
      known += elsewhere.chances;
      return { here, rate, known };
    });
  }
  const grades = GRADES.filter((grade) => grade <= worst);
  return surpriseOf(grades.flatMap((grade) => EARLY_AND_LATE.flatMap((isEarly) => ladder(grade, isEarly))));
}

/** Of all a player's leaps, whether too many were at this opponent, or made with weak cards at them. */
function leaps({ pair, all }: Turns, size: number): number {
  const total = (counts: Counts, grades: readonly Grade[], isEarly: boolean) =>
    grades.map((grade) => rateIn(counts, situationOf('leap', grade, isEarly, size))).reduce(plus);
  function among(these: readonly Grade[], those: readonly Grade[]): number {
    const rounds = EARLY_AND_LATE.map((isEarly) => {
      const [here, whole] = [total(pair, these, isEarly), total(all, those, isEarly)];
      const share = here.chances === 0 ? 0 : raised(here.chances / whole.chances, TOLERANCE);
      return { here: here.times, made: whole.times, expected: whole.times * share };
    });
    const made = sum(rounds, (round) => round.made);
    if (made === 0) return 0;
    return surpriseOfRate(
      sum(rounds, ({ here }) => here),
      made,
      sum(rounds, ({ expected }) => expected) / made,
    );
  }
  return Math.max(among([0], [0]), among([0], [0, 1]), among([0, 1], [0, 1]));
}

function answers(turns: Turns, habit: 'stand' | 'pounce', least: number): number {
  return surpriseOf(
    EARLY_AND_LATE.flatMap((isEarly) => {
      const cells = ([0, 1] as const).flatMap((kind) =>
        SIZES.map((_, size) => split(turns, situationOf(habit, kind, isEarly, size), size >= least)),
      );
      const pooled = cells.map(({ elsewhere }) => elsewhere).reduce(plus);
      const usual = raised(
        leaning(pooled, UNKNOWN.rate, UNKNOWN.weight),
        habit === 'pounce' ? GROWTH.pounce : 1,
      );
      return cells.map(({ here, elsewhere }) => ({
        here,
        rate: leaning(elsewhere, usual, WEIGHT),
        known: pooled.chances,
      }));
    }),
  );
}

/** What each of the two must do for chips to move in each way. */
const PARTS: Readonly<Record<Pattern['way'], { giver: readonly Habit[]; taker: readonly Habit[] }>> = {
  calling: { giver: ['call'], taker: ['bet', 'leap'] },
  betting: { giver: ['bet', 'raise', 'leap'], taker: ['call', 'stand'] },
  folding: { giver: ['call', 'bet', 'raise', 'fold', 'quit', 'leap'], taker: ['bet', 'leap', 'pounce'] },
  'raising-and-folding': { giver: ['bet', 'raise', 'fold', 'leap'], taker: ['leap', 'pounce'] },
  any: {
    giver: ['call', 'bet', 'raise', 'fold', 'quit', 'leap'],
    taker: ['call', 'bet', 'leap', 'stand', 'pounce'],
  },
};

function surprisesOf(
  player: Profile,
  opponent: Profile,
  habits: readonly Habit[],
  grade: Grade,
  size: number,
): number[] {
  const turns = { pair: pairingOf(player, opponent).habits, all: player.habits };
  return habits.map((habit) => {
    if (habit === 'leap') return leaps(turns, size);
    return habit === 'stand' || habit === 'pounce'
      ? answers(turns, habit, size)
      : badMoves(turns, habit, grade, size);
  });
}

/** The surprise of the moves that made a pattern's gifts, `times` of them, for these two players. */
export function outOfCharacter(
  giver: Profile,
  taker: Profile,
  { way, grade, size }: Pattern,
  times: number,
): number {
  // Even a maniac has good cards some of the time. One who risks much only with bad ones has chosen them.
  const risks = Math.max(times, at(pairingOf(giver, taker).risks, size));
  const surprises = [
    size === 0 ? 0 : surpriseOfRate(times, risks, at(BLIND_SHARES, grade)),
    ...surprisesOf(giver, taker, PARTS[way].giver, grade, size),
    ...surprisesOf(taker, giver, PARTS[way].taker, 2, size),
  ];
  return sum(surprises, (surprise) => Math.max(0, surprise - NOISE));
}
