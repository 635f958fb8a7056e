import { expect } from 'vitest';
import { sum } from '../../domain/sum.ts';
import { eventually } from '../support/eventually.ts';
import { shove } from '../support/test-tournament.ts';
import { guest } from './scenes.ts';

/** Two tables, from a start on a timer to one winner. */
export async function playATournament(room) {
  const players = await Promise.all(['A', 'B', 'C', 'D'].map((name) => guest(room, name)));
  const [{ client: host }] = players;
  const game = { variant: 'holdem', limit: 'no-limit', seats: 2 };
  const { id } = await room.sources.holding('TimerFunction', async () => {
    const created = await host.createTournament({
      ...game,
      entry: 100,
      bounty: { amount: 10 },
      startsAt: Date.now() + 4000,
    });
    await Promise.all(players.map(({ client }) => client.enterTournament(created.id)));
    return created;
  });
  const tables = new Set();
  for (const { line } of players) {
    line.on('seated', ({ tableId }) => tables.add(tableId));
    line.on('turn', ({ table, act }) => act(shove(table)));
  }

  const finishes = await Promise.all(players.map(({ line }) => line.waitForFinish(id)));
  expect(finishes.filter(({ place }) => place === 1)).toMatchObject([{ prize: 400 }]);
  expect(tables.size, 'two tables and the final').toBe(3);
  await eventually(async () => expect(await host.getTournament(id)).toMatchObject({ status: 'finished' }));
  const wallets = await Promise.all(players.map(({ client }) => client.wallet()));
  expect([sum(wallets, ({ balance }) => balance), sum(wallets, ({ inPlay }) => inPlay)]).toEqual([
    4 * 1600,
    0,
  ]);
}
