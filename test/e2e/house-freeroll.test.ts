import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test, vi } from 'vitest';
import { startHouseBots } from '../../clients/bots/house-bots.ts';
import { exportEvents } from '../../clients/cli/log/export-events.ts';
import { TapisClient } from '../../clients/sdk/index.ts';
import { run } from '../clients/cli/log/audit-support.ts';
import { eventually } from '../support/eventually.ts';
import { localRoom } from '../support/local-room.ts';
import { signalOf } from '../support/recorded-guest.ts';

const BRISK = { gatherMs: 0, thinkMs: 20, lookMs: 100 };

async function startBots(room, pace = {}) {
  const stateFile = join(room.dataDir, 'bots.json');
  const bots = await startHouseBots({ room, stateFile, freerollPace: { ...BRISK, ...pace } });
  onTestFinished(bots.stop);
  return bots;
}

/** Once the lobby shows just one that is open, with its bots. */
function openFreeroll(client, otherThan) {
  return eventually(async () => {
    const { items } = await client.listTournaments({ status: 'registering' });
    expect(items).toMatchObject([{ entry: 0, entries: 11 }]);
    expect(items[0].id).not.toBe(otherThan);
    return items[0];
  });
}

const reaches = (client, id, wanted) =>
  eventually(async () => expect(await client.getTournament(id)).toMatchObject(wanted));

async function untilTurn(client) {
  const connection = await client.connect();
  return { connection, turn: new Promise((resolve) => connection.on('turn', resolve)) };
}

test('the house freeroll waits for a person, plays at two tables, rests when they go, and outlasts a restart', async (context) => {
  const complaints = vi.spyOn(console, 'error');
  onTestFinished(() => complaints.mockRestore());
  const signal = signalOf(context);
  const room = await localRoom({ playersCreateTables: false });
  const bots = await startBots(room);
  const newcomer = await TapisClient.guest(room.url, 'Newcomer', { signal });
  const { id, pool } = await openFreeroll(newcomer);
  expect(pool).toBeGreaterThan(0);

  const visit = await untilTurn(newcomer);
  await sleep(5 * BRISK.lookMs);
  expect((await newcomer.enterTournament(id)).status).toBe('registering');
  const { table } = await visit.turn;
  expect(table.seats.filter(({ bot }) => !bot).map(({ name }) => name)).toEqual(['Newcomer']);
  expect((await newcomer.getTournament(id)).tables).toBe(2);
  const next = await openFreeroll(newcomer, id);
  visit.connection.close();
  await reaches(newcomer, id, { status: 'paused' });

  await bots.stop();
  await room.restart();
  await startBots(room);
  const returner = new TapisClient(room.url, newcomer.token, { signal });
  const line = await returner.connect();
  line.on('turn', ({ act }) => act({ type: 'fold' }).catch(() => {}));
  await line.waitFor(table.id, ({ lastHand }) => lastHand?.number > table.hand.number);
  expect((await openFreeroll(returner)).id).toBe(next.id);
  expect(complaints).not.toHaveBeenCalled();
}, 90_000);

test('an empty room stores nothing, and a freeroll that its people have abandoned is stopped', async (context) => {
  const room = await localRoom({ handPauseMs: 600_000 });
  await startBots(room, { abandonMs: 500 });
  const newcomer = await TapisClient.guest(room.url, 'Newcomer', { signal: signalOf(context) });
  const { id } = await openFreeroll(newcomer);
  await newcomer.enterTournament(id);

  const log = async () => (await run(exportEvents, { source: { data: room.dataDir } })).out;
  await sleep(2 * BRISK.lookMs);
  const before = await log();
  await sleep(10 * BRISK.lookMs);
  expect((await log()).length).toBe(before.length);

  const connection = await newcomer.connect();
  await reaches(newcomer, id, { status: 'running' });
  connection.close();
  await reaches(newcomer, id, { endedBy: 'stopped' });
}, 90_000);
