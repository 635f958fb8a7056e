import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { startHouseBots } from '../../clients/bots/house-bots.ts';
import { botTable } from '../../clients/bots/tables.ts';
import { TapisClient } from '../../clients/sdk/index.ts';
import { VARIANT_NAMES } from '../../domain/variants/variant.ts';
import { eventually } from '../support/eventually.ts';
import { localRoom } from '../support/local-room.ts';

const stateFileOf = (room) => join(room.dataDir, 'bots.json');

async function startBots(room) {
  const bots = await startHouseBots({ room, stateFile: stateFileOf(room) });
  onTestFinished(bots.stop);
  return bots;
}

const nameOf = ({ variant, mix, bombPots }) => mix ?? (bombPots ? 'home-game' : variant);

/** By game, once the lobby shows one table of each with its three bots. */
async function settledLobby(room, isWanted = () => true) {
  const visitor = await TapisClient.guest(room.url, 'Visitor');
  return eventually(async () => {
    const { items } = await visitor.lobbyPage();
    expect(items.map(nameOf).sort()).toEqual([...VARIANT_NAMES, 'eight-game', 'home-game'].sort());
    expect(items.filter((table) => table.players.length !== 3 || !isWanted(table))).toEqual([]);
    return Object.fromEntries(items.map((table) => [nameOf(table), table]));
  });
}

test('house bots open a table of each game, and after a restart play on from the same seats', async () => {
  const room = await localRoom();
  const bots = await startBots(room);
  const before = await settledLobby(room);
  expect(before.holdem.limit).toBe('no-limit');
  for (const { freeSeats, players } of Object.values(before)) {
    expect(freeSeats.length).toBeGreaterThan(0);
    for (const player of players)
      expect(player).toMatchObject({ name: expect.stringMatching(/^Bot \d$/), bot: true });
  }
  expect(statSync(stateFileOf(room)).mode & 0o777).toBe(0o600);

  await bots.stop();
  await room.restart();
  const visitor = await TapisClient.guest(room.url, 'Visitor');
  const { version } = await visitor.table(before.holdem.id);
  await startBots(room);
  const line = await visitor.connect();
  onTestFinished(() => line.close());
  // Well inside the minute after which a turn would time out by itself.
  await eventually(async () =>
    expect((await visitor.table(before.holdem.id)).version).toBeGreaterThan(version + 1),
  );
  const after = await settledLobby(room, ({ status }) => status === 'open');
  for (const [variant, table] of Object.entries(before))
    expect(after[variant]).toEqual({ ...table, status: 'open' });
}, 90_000);

test('house bots replace a damaged file, and a table that closes', async () => {
  // With no hand dealt, a table closes as soon as it is told to.
  const room = await localRoom({ handPauseMs: 600_000 });
  writeFileSync(stateFileOf(room), '{"holdem":{"tableId":');
  await startBots(room);
  const { razz } = await settledLobby(room);

  const { hostToken } = JSON.parse(readFileSync(stateFileOf(room), 'utf8')).razz;
  const host = await new TapisClient(room.url, hostToken).connect();
  await host.host.close(razz.id);
  host.close();
  await settledLobby(room, ({ id }) => id !== razz.id);
}, 90_000);

test('house bots start afresh when the room does not know their tokens and tables', async () => {
  const complaints = vi.spyOn(console, 'error');
  onTestFinished(() => complaints.mockRestore());
  const room = await localRoom({ handPauseMs: 600_000 });
  const strangers = { tableId: 'gone', tokens: ['a.b.c', 'd.e.f', null] };
  writeFileSync(stateFileOf(room), JSON.stringify({ holdem: strangers, stud: 7 }));
  await startBots(room);
  await settledLobby(room);
  expect(complaints).not.toHaveBeenCalled();
}, 90_000);

test('house bots deal nothing in an empty room, play when a person connects, and rest when they leave', async () => {
  const room = await localRoom();
  await startBots(room);
  const { holdem } = await settledLobby(room, ({ status }) => status === 'paused');
  const visitor = await TapisClient.guest(room.url, 'Bot 1');
  expect(await visitor.table(holdem.id)).toMatchObject({ hand: null, lastHand: null, nextHandAt: null });

  const line = await visitor.connect();
  const arrivedAt = Date.now();
  await line.watch(holdem.id);
  await line.waitFor(holdem.id, ({ hand }) => hand);
  expect(Date.now() - arrivedAt).toBeLessThan(5000);
  await line.sit(holdem.id, { buyIn: 400 });
  const { seats, you } = await line.watch(holdem.id);
  expect(seats.filter(({ bot }) => !bot).map(({ seat }) => seat)).toEqual([you.seat]);

  line.close();
  await eventually(async () => expect((await visitor.table(holdem.id)).status).toBe('paused'));
}, 90_000);

test('the unmarked bots of version 0.1.0 give way to marked ones, and their table closes', async () => {
  const room = await localRoom({ handPauseMs: 600_000 });
  const old = await TapisClient.guest(room.url, 'House bot 1');
  const { id } = await old.createTable(botTable('holdem', 'no-limit'));
  writeFileSync(
    stateFileOf(room),
    JSON.stringify({ holdem: { tableId: id, tokens: [old.token, null, null] } }),
  );
  await startBots(room);
  await settledLobby(room, ({ players }) => players.every(({ bot }) => bot));
  expect((await old.table(id)).status).toBe('closed');
}, 90_000);
