import { rosterIdAt } from '../../../domain/contest/ids.ts';
import type { Page, PageQuery } from '../../../domain/protocol/resources.ts';
import type { Rank, Standing } from '../../../domain/protocol/tournaments/tournament.ts';
import { isRefusal, type Refusal } from '../../../domain/refusal.ts';
import type { Tournament } from '../../../domain/tournament/state.ts';
import { resultOf } from '../../../domain/tournament/view.ts';
import { parseCountCursor } from '../log/cursors.ts';
import { readStacks } from '../projections/tournament-seats.ts';
import type { Room, Stack } from '../room.ts';
import { rostersIn } from './plans.ts';
import { openTournament } from './views.ts';

/** Every player asks for their rank after every hand. Past this many tables, an instance answers from one reading. */
const MANY_TABLES = 20;
const TRUSTED_MS = 5000;

async function stacksOf(room: Room, { id, tables }: Tournament): Promise<ReadonlyMap<string, Stack>> {
  if (tables.length === 0) return new Map();
  const last = tables.length > MANY_TABLES && room.stacks.get(id);
  if (last && last.at > room.now() - TRUSTED_MS) return last.stacks;
  const reading = { at: room.now(), stacks: await readStacks(room, id) };
  if (tables.length > MANY_TABLES) room.stacks.set(id, reading);
  return reading.stacks;
}

/** Those who are still in by their chips, and then the rest by their places. A cursor counts the rows before it. */
export async function readStandings(
  room: Room,
  viewerId: string,
  id: string,
  { cursor, limit }: PageQuery,
): Promise<Page<Standing> | Refusal> {
  const from = parseCountCursor(cursor) ?? 0;
  if (isRefusal(from)) return from;
  const tournament = await openTournament(room, viewerId, id);
  if (isRefusal(tournament)) return tournament;
  const [stacks, rosters] = await Promise.all([
    stacksOf(room, tournament),
    Promise.all(tournament.rosters.map(({ number }) => rostersIn(room).load(rosterIdAt(id, number)))),
  ]);
  const rows = rosters
    .flatMap(({ state }) => state?.entrants ?? [])
    .filter(({ entries }) => entries > 0)
    .map((entrant) => {
      const { playerId, isIn } = entrant;
      return { playerId, tableId: null, ...resultOf(tournament, entrant), ...(isIn && stacks.get(playerId)) };
    })
    .sort(
      (a, b) => (a.place ?? 0) - (b.place ?? 0) || b.stack - a.stack || (a.playerId < b.playerId ? -1 : 1),
    );
  const page = rows.slice(from, from + limit);
  const names = await room.names.read(page.map(({ playerId }) => playerId));
  return {
    items: page.map(({ playerId, ...row }) => ({ playerId, name: names(playerId), ...row })),
    next: rows.length > from + limit ? String(from + limit) : null,
  };
}

export async function readRank(room: Room, playerId: string, id: string): Promise<Rank | Refusal> {
  const tournament = await openTournament(room, playerId, id);
  if (isRefusal(tournament)) return tournament;
  const stacks = await stacksOf(room, tournament);
  const own = stacks.get(playerId);
  if (!own?.tableId) return { rank: null, stack: 0 };
  const ahead = [...stacks.values()].filter(({ stack, tableId }) => tableId !== null && stack > own.stack);
  return { rank: ahead.length + 1, stack: own.stack };
}
