import { levelOf } from '../../../../domain/contest/timetable.ts';
import type { Stakes } from '../../../../domain/protocol/play/table-settings.ts';
import type { Level } from '../../../../domain/protocol/tournaments/tournament.ts';
import { unitOf } from '../../../../domain/table/hand-rules.ts';

export interface Plan {
  readonly levels: readonly Level[];
  readonly startingStack: number;
  readonly reEntries?: number | undefined;
  readonly rebuys?: number | undefined;
  readonly addOn?: { readonly chips: number } | null | undefined;
}

/** The last two players are all-in on most hands once they have only this many big blinds between them. */
const LAST_BIG_BLINDS = 20;
/** The share of the players who are taken to buy each. */
const UPTAKE = { reEntry: 0.25, rebuy: 0.5, addOn: 0.5 };
/** More than any list, and the ladder after it, takes to pass any field's chips. */
const MOST_LEVELS = 150;
const ROUND_MS = 300_000;

/** The big blind, plus as much again as antes add to a round of two hands, whose blinds come to one and a half. */
function pressureOf(stakes: Stakes): number {
  const antes = 2 * stakes.ante + ('bigBlind' in stakes ? (stakes.bigBlindAnte ?? 0) : 0);
  return unitOf(stakes) + antes / 1.5;
}

/** How long a tournament should take, breaks included: to the middle of the level that outgrows its chips. */
export function expectedMs(
  { levels, startingStack, reEntries, rebuys, addOn }: Plan,
  players: number,
): number {
  const stacks = 1 + (reEntries ? UPTAKE.reEntry : 0) + (rebuys ? UPTAKE.rebuy : 0);
  const chips = players * (stacks * startingStack + UPTAKE.addOn * (addOn?.chips ?? 0));
  const timetable = { levels, lateLevels: 0 };
  let last = levelOf(timetable, 1);
  while (LAST_BIG_BLINDS * pressureOf(last.stakes) < chips && last.level < MOST_LEVELS)
    last = levelOf(timetable, last.level + 1);
  return Math.max(1, Math.round((last.from + last.to) / 2 / ROUND_MS)) * ROUND_MS;
}
