import * as z from 'zod';
import type { Immutable } from '../immutable.ts';
import type { ClubStanding } from '../protocol/clubs/club.ts';
import { addStats, NO_STATS, statsSchema } from '../stats/stats.ts';
import { UNITS_PER_POINT } from './points.ts';

/** One player's results in a club. `stats` are from every hand, and their `net` is from cash games and tournaments. */
export const scoreSchema = z.object({
  pointUnits: z.int(),
  tournaments: z.int(),
  wins: z.int(),
  cashHands: z.int(),
  stats: statsSchema,
});

export type Score = Immutable<z.infer<typeof scoreSchema>>;

export const NO_SCORE: Score = { pointUnits: 0, tournaments: 0, wins: 0, cashHands: 0, stats: NO_STATS };

export function addScores(a: Score, b: Score): Score {
  return {
    pointUnits: a.pointUnits + b.pointUnits,
    tournaments: a.tournaments + b.tournaments,
    wins: a.wins + b.wins,
    cashHands: a.cashHands + b.cashHands,
    stats: addStats(a.stats, b.stats),
  };
}

/** By points and then by chips. Whoever has not played comes after those who have lost. */
export function compareScores(a: Score, b: Score): number {
  const hasPlayed = ({ tournaments, stats }: Score) => Number(tournaments + stats.hands > 0);
  return hasPlayed(b) - hasPlayed(a) || b.pointUnits - a.pointUnits || b.stats.net - a.stats.net;
}

export function viewScore({
  pointUnits,
  tournaments,
  wins,
  cashHands,
  stats,
}: Score): Omit<ClubStanding, 'playerId' | 'name'> {
  const points = Math.round((100 * pointUnits) / UNITS_PER_POINT) / 100;
  return { points, tournaments, wins, hands: cashHands, net: stats.net, stats };
}
