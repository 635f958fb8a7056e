import type { Hand } from '../hand/state.ts';
import { at } from '../invariant.ts';
import { sum } from '../sum.ts';
import { fromChips } from './amounts.ts';

/** Sites take 5% or so, and some a jackpot drop besides. */
const MOST_RAKE = 0.1;

/**
 * Published hands often give stacks net of a rake that they do not record. Returns each player's share of it,
 * in chips, if only winners are short, and by no more than a site would take.
 */
export function unrecordedRake(
  hand: Hand,
  places: number,
  recorded: readonly number[] | undefined,
): number[] | undefined {
  if (!recorded) return undefined;
  const shortfalls = hand.players.map(({ stack }, player) => {
    const written = at(recorded, player);
    return fromChips(stack, places) === written ? 0 : stack - Math.round(written * 10 ** places);
  });
  const wonBy = (player: number) => sum(hand.awards, (award) => (award.player === player ? award.amount : 0));
  const rake = sum(shortfalls, (short) => short);
  const isPlausible =
    shortfalls.every((short, player) => short >= 0 && short <= wonBy(player)) &&
    rake <= MOST_RAKE * sum(hand.awards, ({ amount }) => amount);
  return isPlausible && rake > 0 ? shortfalls : undefined;
}
