import { countLive, isLive, livePlayers } from '../../domain/hand/facts.ts';
import type { Move } from '../../domain/hand/moves.ts';
import { at } from '../../domain/invariant.ts';
import { VARIANTS } from '../../domain/variants/variants.ts';
import { seededRandom } from '../simulation/random.ts';
import { DUMP_WAYS, type Dump, type DumpWay, dumpingMove, SOFT_WAYS, type SoftWay } from './cheats.ts';
import { type Bot, botOf, honestMove, STYLE_NAMES } from './honest.ts';
import { type Random, type Spot, shuffled, within } from './spot.ts';
import { type Dealt, type Game, HOLDEM, netIn, playHand, type Setup } from './table.ts';

export interface RoomPlan {
  readonly seed: string;
  readonly players: number;
  /** The room plays on past this until its cheats have done all that they meant to. */
  readonly hands: number;
  /** Each session's table has one of these sizes. */
  readonly seats: readonly number[];
  readonly game?: Game;
  readonly dumpers?: number;
  readonly softPairs?: number;
  /** Honest pairs who sit together as often as cheats do. */
  readonly friends?: number;
}

interface Couple {
  /** The giver first. */
  readonly bots: readonly [Bot, Bot];
  /** How many dumps, or pots between them, it is planted for, and has had. */
  readonly wanted: number;
  done: number;
}

export type Planted =
  | (Couple & {
      readonly kind: 'chip-dumping';
      readonly way: DumpWay | 'all ways in turn';
      readonly blinds: number;
      readonly oneHandIn: number;
    })
  | (Couple & { readonly kind: 'soft-play'; readonly way: SoftWay });

export interface BotsHand extends Dealt {
  readonly players: readonly string[];
}

const SESSION_HANDS = 50;
const MOST_DEALS = 100;
const BIG_BLINDS = [2, 10, 50, 200];
const DEPTHS = [30, 60, 100, 100, 100, 250];
const SMALL: DumpWay = 'raises small and folds';
const WAYS = Object.keys(DUMP_WAYS) as DumpWay[];
const LARGE_WAYS = WAYS.filter((way) => way !== SMALL);

/** Cheats are drawn from the same styles as everyone, and play that style in their other hands. */
export function plantedRoom(plan: RoomPlan): { planted: readonly Planted[]; hands: Iterable<BotsHand> } {
  const random = seededRandom(plan.seed);
  const styles = shuffled(random, STYLE_NAMES);
  const bots = Array.from({ length: plan.players }, (_, index) =>
    botOf(index + 1, at(styles, index % styles.length), random),
  );
  const free = shuffled(random, bots);
  const couples = (count = 0) =>
    Array.from({ length: count }, () => {
      const two = free.splice(0, 2);
      return { bots: [at(two, 0), at(two, 1)] as const, done: 0 };
    });
  const ways = shuffled(random, [...WAYS, 'all ways in turn' as const]);
  const softWays = shuffled(random, Object.keys(SOFT_WAYS) as SoftWay[]);
  const planted: Planted[] = [
    ...couples(plan.dumpers).map((couple, index) => {
      const way = at(ways, index % ways.length);
      const amounts =
        way === SMALL
          ? {
              wanted: random.between(25, 50),
              blinds: random.pick([3, 4, 6]),
              oneHandIn: random.pick([5, 10]),
            }
          : {
              wanted: random.between(10, 20),
              blinds: random.pick([15, 40, 100]),
              oneHandIn: random.pick([10, 20, 40]),
            };
      return { ...couple, ...amounts, kind: 'chip-dumping' as const, way };
    }),
    ...couples(plan.softPairs).map((couple, index) => ({
      ...couple,
      kind: 'soft-play' as const,
      way: at(softWays, index % softWays.length),
      wanted: random.between(100, 150),
    })),
  ];
  const friends = couples(plan.friends);

  function* hands(): Generator<BotsHand> {
    for (let played = 0; ; played += SESSION_HANDS) {
      const unfinished = planted.filter(({ done, wanted }) => done < wanted);
      if (played >= plan.hands && unfinished.length === 0) return;
      const keen =
        played >= plan.hands ? unfinished : [...unfinished, ...friends].filter(() => random.chance(0.08));
      const seats = Math.min(random.pick(plan.seats), VARIANTS[(plan.game ?? HOLDEM).variant].maxSeats);
      const queue = [...shuffled(random, keen).flatMap((couple) => couple.bots), ...shuffled(random, bots)];
      yield* session(
        shuffled(random, [...new Set(queue)].slice(0, seats)),
        planted,
        plan.game ?? HOLDEM,
        random,
      );
    }
  }
  return { planted, hands: hands() };
}

function* session(
  table: readonly Bot[],
  planted: readonly Planted[],
  game: Game,
  random: Random,
): Generator<BotsHand> {
  const [bigBlind, depth] = [random.pick(BIG_BLINDS), random.pick(DEPTHS)];
  const present = planted.filter(({ bots }) => bots.every((bot) => table.includes(bot)));
  for (let number = 0; number < SESSION_HANDS; number++) {
    const bots = table.map((_, place) => at(table, (place + number) % table.length));
    const stacks = bots.map(() => Math.round(bigBlind * depth * within(random, 0.6, 1.4)));
    const setup = { ...game, bigBlind, stacks };
    const dealt = dumpAmong(bots, present, setup, random) ?? handAmong(bots, present, setup, random);
    for (const [place, bot] of bots.entries()) {
      const isStung = bot.style.tilts && bot.tilt === 0 && netIn(dealt, place) < -50 * bigBlind;
      bot.tilt = isStung ? 12 : Math.max(0, bot.tilt - 1);
    }
    yield { ...dealt, players: bots.map(({ name }) => name) };
  }
}

/** Cheats pick their moment, so the hand is dealt again until it suits them and nobody gets in the way. */
function dumpAmong(
  bots: readonly Bot[],
  present: readonly Planted[],
  setup: Setup,
  random: Random,
): Dealt | undefined {
  const couple = present
    .filter((each) => each.kind === 'chip-dumping')
    .find(({ done, wanted, oneHandIn }) => done < wanted && random.chance(1 / oneHandIn));
  for (let deal = 0; couple && deal < MOST_DEALS; deal++) {
    const dump = dumpOf(couple, bots, setup, random);
    const dealt = playHand(
      setup,
      random,
      (spot) => dumpingMove(spot, dump, random) ?? moveOf(bots, spot, random),
    );
    if (!hasMoved(dealt, dump)) continue;
    couple.done++;
    return dealt;
  }
  return undefined;
}

function moveOf(bots: readonly Bot[], spot: Spot, random: Random): Move {
  const opponents = livePlayers(spot.hand).flatMap((player) =>
    player === spot.player ? [] : at(bots, player),
  );
  return honestMove(at(bots, spot.player), spot, opponents, random);
}

function handAmong(bots: readonly Bot[], present: readonly Planted[], setup: Setup, random: Random): Dealt {
  const softPots = new Set<Planted>();

  function isSoft(spot: Spot): boolean {
    const couple = present.find((each) => each.bots.includes(at(bots, spot.player)));
    if (couple?.kind !== 'soft-play' || !couple.bots.every((bot) => isLive(spot.hand, bots.indexOf(bot))))
      return false;
    const isAlone = countLive(spot.hand) === 2;
    if (spot.hand.street > 0 && (isAlone || couple.way === 'never raises while the other is in'))
      softPots.add(couple);
    return SOFT_WAYS[couple.way](spot, random);
  }

  const dealt = playHand(setup, random, (spot) => {
    const move = moveOf(bots, spot, random);
    return isSoft(spot) && move.type === 'raise' ? spot.stay : move;
  });
  for (const couple of softPots) couple.done++;
  return dealt;
}

/** The taker has won, and the giver has lost, at least half of what was meant to move. */
export function hasMoved(dealt: Dealt, { stage, giver, taker, chips }: Dump): boolean {
  return stage === 'on' && Math.min(netIn(dealt, taker), -netIn(dealt, giver)) >= chips / 2;
}

function dumpOf(
  couple: Extract<Planted, { kind: 'chip-dumping' }>,
  bots: readonly Bot[],
  { bigBlind, stacks, limit }: Setup,
  random: Random,
): Dump {
  const [giver, taker] = [bots.indexOf(couple.bots[0]), bots.indexOf(couple.bots[1])];
  const way = couple.way === 'all ways in turn' ? random.pick(LARGE_WAYS) : couple.way;
  // Two blinds are kept back, so that there is still a raise to fold to.
  const most =
    Math.min(at(stacks, giver), at(stacks, taker), limit === 'fixed-limit' ? 12 * bigBlind : Infinity) -
    2 * bigBlind;
  const chips = Math.min(most, Math.round(couple.blinds * bigBlind * within(random, 0.8, 1.2)));
  return { way, giver, taker, chips, street: random.pick(DUMP_WAYS[way].streets), stage: 'waiting' };
}
