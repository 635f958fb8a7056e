import { countLive, isLive } from '../../domain/hand/facts.ts';
import type { Move } from '../../domain/hand/moves.ts';
import { at } from '../../domain/invariant.ts';
import { isBehind, likingOf, type Random, type Spot } from './spot.ts';

/** One try at moving `chips` on one street. The two tell each other their cards. */
export interface Dump {
  readonly way: DumpWay;
  readonly giver: number;
  readonly taker: number;
  readonly chips: number;
  readonly street: number;
  stage: 'waiting' | 'on' | 'off';
}

type Script = (spot: Spot, dump: Dump, random: Random) => Move;

const putIn = ({ hand }: Spot, player: number) =>
  at(hand.players, player).staked + at(hand.players, player).bet;
const raiseToTotal = (spot: Spot, chips: number) => spot.raiseTo(chips - spot.staked);
const isLastStreet = ({ hand }: Spot) => hand.board.length === 5 || hand.street >= 4;

/** The giver puts the chips in, the taker raises, and the giver folds. */
const thenFolds =
  (raise: (spot: Spot, chips: number) => Move): Script =>
  (spot, { giver, chips }) => {
    const isEnough = putIn(spot, giver) >= chips;
    if (spot.player !== giver) return isEnough || spot.price > 0 ? spot.raiseBy(0) : spot.stay;
    if (isEnough) return spot.giveUp;
    return putIn(spot, giver) + spot.price >= chips ? spot.stay : raise(spot, chips);
  };

/** One bets the chips, and the other calls. */
const calls =
  (bettor: 'giver' | 'taker'): Script =>
  (spot, dump) =>
    spot.player === dump[bettor] && putIn(spot, spot.player) + spot.price < dump.chips
      ? raiseToTotal(spot, dump.chips)
      : spot.stay;

/** The taker bets every street, so that the last bet brings the giver to the chips. */
const paysEachStreet =
  (foldsAtLast: boolean): Script =>
  (spot, { giver, chips }) => {
    if (spot.player === giver) return foldsAtLast && isLastStreet(spot) ? spot.giveUp : spot.stay;
    const streetsLeft = Math.max(0, (foldsAtLast ? 2 : 3) - spot.hand.street);
    return spot.price > 0 ? spot.stay : raiseToTotal(spot, chips / 2.5 ** streetsLeft);
  };

/** `needs` is what the giver's cards must be like when the street comes. Else both play the hand honestly. */
export const DUMP_WAYS = {
  'builds a pot and folds': {
    script: thenFolds((spot, chips) => raiseToTotal(spot, Math.min(chips, 2 * spot.pot))),
    streets: [0, 1, 2, 3],
    needs: 'anything',
  },
  'bets it all at once and folds': {
    script: thenFolds(raiseToTotal),
    streets: [0, 1, 2, 3],
    needs: 'anything',
  },
  'calls with no chance': { script: calls('taker'), streets: [0, 1, 2, 3], needs: 'poor' },
  'shoves with no chance': { script: calls('giver'), streets: [0, 1, 2, 3], needs: 'poor' },
  'calls down with nothing': { script: paysEachStreet(false), streets: [1], needs: 'poor' },
  'folds the better hand': { script: paysEachStreet(true), streets: [1], needs: 'ahead' },
  'raises small and folds': {
    script: (spot, { giver, chips }) => {
      const hasRaised = putIn(spot, giver) >= chips;
      if (spot.player === giver) return hasRaised ? spot.giveUp : raiseToTotal(spot, chips);
      return hasRaised ? spot.raiseBy(1) : spot.stay;
    },
    streets: [0, 0, 1],
    needs: 'anything',
  },
} satisfies Record<string, { script: Script; streets: number[]; needs: 'anything' | 'poor' | 'ahead' }>;

export type DumpWay = keyof typeof DUMP_WAYS;

function suits({ hand }: Spot, { way, giver, taker }: Dump, random: Random): boolean {
  const { needs } = DUMP_WAYS[way];
  if (needs === 'ahead') return isBehind(hand, taker, giver, random);
  if (needs === 'anything') return true;
  return likingOf(hand, giver, random) < 0.4 && isBehind(hand, giver, taker, random);
}

/** Undefined when the dump is called off, as it is once somebody else has made the hand dear. */
export function dumpingMove(spot: Spot, dump: Dump, random: Random): Move | undefined {
  const { hand } = spot;
  if (spot.player !== dump.giver && spot.player !== dump.taker) return undefined;
  if (dump.stage === 'off' || !isLive(hand, dump.giver) || !isLive(hand, dump.taker)) return undefined;
  const isOutsiderIn = hand.players.some(
    ({ bet, folded }, player) =>
      player !== dump.giver && player !== dump.taker && !folded && bet > 3 * hand.rules.smallBet,
  );
  if (isOutsiderIn) dump.stage = 'off';
  else if (hand.street < dump.street) return spot.stay;
  else if (dump.stage === 'waiting') dump.stage = suits(spot, dump, random) ? 'on' : 'off';
  const { script }: { script: Script } = DUMP_WAYS[dump.way];
  return dump.stage === 'on' ? script(spot, dump, random) : undefined;
}

/** When a player holds back from betting at a partner who is still in. */
export const SOFT_WAYS = {
  'checks it down when alone': (spot: Spot) => countLive(spot.hand) === 2,
  'does so four times in five': (spot: Spot, random: Random) =>
    countLive(spot.hand) === 2 && random.chance(0.8),
  'does so only after the first round': (spot: Spot) => countLive(spot.hand) === 2 && spot.hand.street > 0,
  'never raises while the other is in': () => true,
} satisfies Record<string, (spot: Spot, random: Random) => boolean>;

export type SoftWay = keyof typeof SOFT_WAYS;
