import { expect } from 'vitest';
import { passively } from './web-room.ts';

export const EVENT = { variant: 'holdem', limit: 'no-limit', name: 'Friday', entry: 100, turnSeconds: 600 };

/** Players whom the test moves. Their lines are open, so that none of them starts sitting out. */
export function entrants(room, id, names) {
  return Promise.all(
    names.map(async (name) => {
      const client = await room.guest(name);
      const line = await client.connect();
      await client.enterTournament(id);
      return { client, line };
    }),
  );
}

export async function startWith(host, id, entries) {
  await expect.poll(async () => (await host.getTournament(id)).entries, { timeout: 20_000 }).toBe(entries);
  await host.startTournament(id);
}

export function allIn(moves) {
  const raise = moves.find(({ type }) => type === 'raise');
  return raise ? { type: 'raise', to: raise.max } : passively(moves);
}

export function isOutOfChips({ floor, seats, you }) {
  return floor.rebuyUntil !== null && seats.find(({ seat }) => seat === you?.seat)?.stack === 0;
}

/** Plays every turn for which `choose` has a move, the one that is waiting too. Gives the way to stop. */
export async function playWith(players, choose) {
  const stops = [];
  for (const { client, line } of players) {
    function play(table) {
      const turn = table?.you?.turn;
      const move = turn && choose(table, turn.moves);
      // A second snapshot may show a turn that has already been played.
      if (move) line.act(table.id, turn.id, move).catch(() => {});
    }
    stops.push(line.on('snapshot', ({ table }) => play(table)));
    for (const { tableId } of (await client.me()).seats) play(line.snapshot(tableId)?.table);
  }
  return () => {
    for (const stop of stops) stop();
  };
}
