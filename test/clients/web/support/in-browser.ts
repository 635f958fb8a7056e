import { afterAll, beforeAll, inject, vi } from 'vitest';
import { describeNeeding } from '../../../support/needs.ts';
import { launchChromium, missingChromium } from './chromium.ts';
import { visit } from './visitor.ts';
import { botTable, webRoom } from './web-room.ts';

export const HOLDEM = { variant: 'holdem', limit: 'no-limit', stakes: { bigBlind: 10 } };

/** Starts a browser for the tests that `define` makes. */
export function describeInBrowser(name, define) {
  // Only a failure, or a very busy machine, comes near these.
  vi.setConfig({ testTimeout: 180_000, hookTimeout: 120_000 });
  describeNeeding(name, missingChromium, () => {
    const web = {
      browser: undefined,

      room: (settings = {}) => webRoom(inject('webDir'), settings),
      visit: (address, options = {}) => visit(web.browser, address, options),
      /** A browser that is already this guest. */
      returning({ token }, address, options = {}) {
        const origins = [
          { origin: new URL(address).origin, localStorage: [{ name: 'tapis.guest', value: token }] },
        ];
        return web.visit(address, { storageState: { cookies: [], origins }, ...options });
      },
      /** North's page, in a hand against a player whom the test moves. North is second to act before the flop. */
      async headsUp(room, settings = {}, { url = room.url, ...options } = {}) {
        const table = await botTable(room, { ...HOLDEM, ...settings }, { buyIn: 1000 });
        const client = await room.guest('North');
        const line = await client.connect();
        await line.sit(table.id, { buyIn: 1000 });
        const first = await line.waitFor(table.id, ({ hand }) => hand);
        if (first.you.turn) await line.act(table.id, first.you.turn.id, { type: 'fold' });
        await table.connection.waitFor(table.id, ({ you }) => you.turn);
        line.close();
        const north = await web.returning(client, `${url}/#/table/${table.id}`, options);
        await north.button('Check/fold').or(north.button('Parole/passer')).waitFor();
        async function rival(move) {
          const { you } = await table.connection
            .watch(table.id)
            .then(() => table.connection.waitFor(table.id, (view) => view.you.turn));
          await table.connection.act(
            table.id,
            you.turn.id,
            typeof move === 'number' ? { type: 'raise', to: move } : { type: move },
          );
        }
        return { table, north, page: north.page, client, rival, view: () => client.table(table.id) };
      },
    };
    beforeAll(async () => {
      web.browser = await launchChromium();
    });
    afterAll(() => web.browser?.close());
    define(web);
  });
}
