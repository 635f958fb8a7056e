import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { startHouseBots } from '../../../../clients/bots/house-bots.ts';
import { TapisClient } from '../../../../clients/sdk/index.ts';
import { issueOperatorToken } from '../../../../infra/local/operator-token.ts';
import { startRoomServer } from '../../../../infra/local/room-server.ts';

/** The real server, until the test ends. */
export async function webRoom(webDir, settings = {}) {
  const dataDir = await mkdtemp(join(tmpdir(), 'tapis-room-'));
  const start = (port) =>
    startRoomServer({ port, dataDir, webDir, settings: { handPauseMs: 0, ...settings } });
  const ending = new AbortController();
  let server = await start(0);
  const { url } = server;
  onTestFinished(async () => {
    ending.abort();
    await server.stop();
    await rm(dataDir, { recursive: true, force: true });
  });

  const token = (role = 'admin', name = role) =>
    issueOperatorToken({ dataDir }, { roles: [role].flat(), name, lifeMs: 3_600_000 });
  return {
    url,
    dataDir,
    token,
    admin: async (role = 'admin') => new TapisClient(url, await token(role), { signal: ending.signal }).admin,
    async seatHouseBots() {
      const bots = await startHouseBots({ room: server, stateFile: join(dataDir, 'bots.json') });
      onTestFinished(bots.stop);
    },
    guest: (name) => TapisClient.guest(url, name, { signal: ending.signal }),
    async restart(whileStopped) {
      await server.stop();
      await whileStopped();
      server = await start(Number(new URL(url).port));
    },
  };
}

export function passively(moves) {
  const { type } = moves.find((move) => move.type !== 'fold');
  return type === 'draw' ? { type, discard: [] } : { type };
}

/** A bot sits at a new table. It plays only after `dealOneHand`, which pauses the table so that the result stays. */
export async function botTable(room, settings, { buyIn = 100, choose = passively } = {}) {
  const client = await room.guest('Bot');
  const { id, invitationCode } = await client.createTable({ seats: 2, turnSeconds: 600, ...settings });
  const connection = await client.connect();
  await connection.sit(id, { buyIn, seat: 0 });
  async function dealOneHand() {
    await connection.waitFor(id, ({ hand }) => hand);
    await connection.host.pause(id);
    connection.on('turn', ({ moves, act }) => act(choose(moves)));
    const turn = connection.snapshot(id).table.you.turn;
    if (turn) await connection.act(id, turn.id, choose(turn.moves));
  }
  return { id, invitationCode, client, connection, dealOneHand };
}

/** A private table at which `host` has won 5 chips from `guest`, or lost them, in one hand that was folded at once. */
export async function oneHandBetween(host, guest, settings = {}) {
  const table = { variant: 'holdem', limit: 'no-limit', stakes: { bigBlind: 10 }, seats: 2, private: true };
  const { id, invitationCode } = await host.createTable({
    ...table,
    name: 'Friday',
    turnSeconds: 600,
    ...settings,
  });
  await guest.acceptInvitation(invitationCode);
  const lines = [await host.connect(), await guest.connect()];
  for (const [seat, line] of lines.entries()) await line.sit(id, { seat, buyIn: 200 });
  const { hand } = await lines[0].waitFor(id, (view) => view.hand);
  await lines[0].host.pause(id);
  const loser = hand.turn.seat;
  const { you } = await lines[loser].waitFor(id, (view) => view.you.turn);
  await lines[loser].act(id, you.turn.id, { type: 'fold' });
  await lines[0].waitFor(id, (view) => view.lastHand);
  return { id, lines, hostNet: loser === 0 ? -5 : 5 };
}
