import { expect } from 'vitest';
import { eventually } from '../support/eventually.ts';
import { passiveMove } from '../support/offline-table.ts';
import { shove } from '../support/test-tournament.ts';
import { guest } from './scenes.ts';

/** A hand of razz, and then an all-in that is run twice, from a short deck that was committed during the razz. */
export async function playAHomeGame(room) {
  const players = await Promise.all(['A', 'B'].map((name) => guest(room, name)));
  const games = ['razz', 'short-deck'].map((variant) => ({ variant, limit: 'no-limit' }));
  const { id } = await players[0].client.createTable({
    mix: { games, handsEach: 1 },
    seats: 2,
    stakes: { bigBlind: 10 },
    runItTwice: true,
    runOutSeconds: 10,
  });
  const [checks, runOuts] = [[], []];
  for (const { line } of players) {
    line.on('handChecked', ({ status }) => checks.push(status));
    line.on('snapshot', ({ runOut }) => runOut && runOuts.push(runOut));
    line.on('turn', async ({ table, moves, act }) => {
      if (table.hand.number > 1) return act(shove(table));
      await line.runItTwice(id, true);
      return act(passiveMove({ moves }));
    });
    await line.sit(id, { buyIn: 100 });
  }

  const { lastHand } = await players[0].line.waitFor(id, ({ lastHand }) => lastHand?.number === 2);
  expect([lastHand.variant, lastHand.boards.map(({ length }) => length)]).toEqual(['short-deck', [5, 5]]);
  await eventually(() => expect(checks).toEqual(Array(4).fill('fair')));
  expect(runOuts[0]).toHaveLength(6);
  await players[0].line.host.close(id);
  await players[0].line.waitFor(id, ({ status }) => status === 'closed');
}
