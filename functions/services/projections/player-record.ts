import * as z from 'zod';
import type { Stats } from '../../../domain/stats/stats.ts';
import { addStats, NO_STATS, statsSchema } from '../../../domain/stats/stats.ts';
import type { Timeline } from '../../../domain/stats/timeline.ts';
import { addToTimeline, NO_TIMELINE, timelineSchema } from '../../../domain/stats/timeline.ts';
import type { Outcome } from '../../../domain/table/view/results.ts';
import type { Write } from '../../ports/store.ts';
import { replacing } from '../log/transact.ts';
import type { Room } from '../room.ts';

const itemSchema = z.object({ version: z.int(), games: z.string(), timeline: z.string().optional() });
const gamesSchema = z.record(z.string(), statsSchema);

/** A player's statistics in each game, and their net chips over time. */
export interface PlayerRecord {
  readonly playerId: string;
  readonly version: number;
  readonly games: Readonly<Record<string, Stats>>;
  readonly timeline: Timeline;
}

const keyOf = (playerId: string) => ({ pk: `stats#${playerId}`, sk: 'games' });

export async function readRecord({ store }: Room, playerId: string): Promise<PlayerRecord> {
  const { version, games, timeline } = itemSchema.parse(
    (await store.get(keyOf(playerId))) ?? { version: 0, games: '{}' },
  );
  return {
    playerId,
    version,
    games: gamesSchema.parse(JSON.parse(games)),
    timeline: timeline === undefined ? NO_TIMELINE : timelineSchema.parse(JSON.parse(timeline)),
  };
}

/** Adds outcomes that the record does not have yet. */
export function recordWrite(record: PlayerRecord, outcomes: readonly Outcome[]): Write {
  const games = { ...record.games };
  const played = outcomes.filter(({ stats }) => stats.hands > 0 || stats.net !== 0);
  for (const { variant, stats } of played) games[variant] = addStats(games[variant] ?? NO_STATS, stats);
  const timeline = addToTimeline(
    record.timeline,
    played.map(({ time, stats }) => ({ time, net: stats.net })),
  );
  return replacing(record.version, {
    ...keyOf(record.playerId),
    games: JSON.stringify(games),
    timeline: JSON.stringify(timeline),
  });
}
