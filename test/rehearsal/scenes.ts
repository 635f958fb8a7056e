import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:https';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { Webhook } from 'standardwebhooks';
import { expect, onTestFinished } from 'vitest';
import { WebSocket } from 'ws';
import { TapisClient } from '../../clients/sdk/index.ts';
import { keyPairOf } from '../../functions/services/seals/keys.ts';
import { issueOperatorToken } from '../../infra/local/operator-token.ts';
import { eventually } from '../support/eventually.ts';
import { certificateIn } from '../support/programs.ts';
import { scratchFolder } from '../support/scratch-folder.ts';

// What is played through a rehearsed room. Together the scenes make every call that any function has.

const HEADS_UP = { variant: 'holdem', limit: 'no-limit', seats: 2, stakes: { bigBlind: 10 } };

export async function guest({ url, signal }, name) {
  const client = await TapisClient.guest(url, name, { signal });
  return { client, id: (await client.me()).player.id, line: await client.connect() };
}

async function operator({ url, signal, secrets }, role) {
  const token = await issueOperatorToken(
    { secret: secrets.named('SigningSecret').text },
    { roles: [role], name: role, lifeMs: 600_000 },
  );
  return new TapisClient(url, token, { signal });
}

async function seatTwo(room, settings = {}) {
  const players = await Promise.all(['Host', 'Caller'].map((name) => guest(room, name)));
  const { id } = await players[0].client.createTable({ ...HEADS_UP, ...settings });
  for (const { line } of players) await line.sit(id, { buyIn: 100 });
  return { id, players, host: players[0] };
}

/** Leaves the rows of these sockets behind, for whoever pushes next to find them gone. */
async function vanish({ sockets }, ...players) {
  const remaining = sockets.openCount() - players.length;
  sockets.losesDisconnects = true;
  for (const { line } of players) line.close();
  await eventually(() => expect(sockets.openCount()).toBe(remaining));
  sockets.losesDisconnects = false;
}

function checkDown(id, players, number) {
  const isOver = ({ lastHand }) => lastHand?.number === number;
  const play = async ({ line }) => {
    for (;;) {
      const table = await line.waitFor(id, (table) => table.you?.turn || isOver(table));
      if (isOver(table)) return;
      const { turn } = table.you;
      await line.act(id, turn.id, {
        type: turn.moves.some(({ type }) => type === 'check') ? 'check' : 'call',
      });
    }
  };
  return Promise.all(players.map(play));
}

function sweepCounts({ lambdas }) {
  return lambdas.log.filter((line) => line.includes('"OverdueTables":')).map((line) => JSON.parse(line));
}

export async function turnAwayABadTicket({ stacks }) {
  const [error] = await once(new WebSocket(`${stacks.outputs.SocketUrl}?ticket=forged`), 'error');
  expect(error.message).toContain('401');
}

export async function playWatchAndClose(room) {
  const { id, players, host } = await seatTwo(room);
  const [spectator, passerBy] = await Promise.all(
    ['Spectator', 'Passer-by'].map((name) => guest(room, name)),
  );
  for (const { line } of [spectator, passerBy]) await line.watch(id);
  await vanish(room, passerBy);

  await checkDown(id, players, 1);
  const { lastHand } = await spectator.line.waitFor(id, ({ lastHand }) => lastHand);
  await host.line.chat(id, 'Nice hand');
  await spectator.line.unwatch(id);
  spectator.line.close();
  const headers = { authorization: `Bearer ${host.client.token}` };
  const history = await fetch(`${room.url}/v1/tables/${id}/hands/1?format=phh`, { headers });
  expect(await history.text()).toContain(`d db ${lastHand.board.slice(0, 3).join('')}`);
  expect((await host.client.lobbyPage()).items).toMatchObject([{ id, freeSeats: [] }]);

  await host.line.waitFor(id, ({ hand }) => hand?.number === 2);
  await host.line.host.close(id);
  await checkDown(id, players, 2);
  await eventually(async () => expect((await host.client.lobbyPage()).items).toEqual([]));
  expect(await host.client.wallet()).toMatchObject({ inPlay: 0 });
}

export async function timeOutWithEveryoneGone(room) {
  const { id, host } = await room.sources.holding('TimerFunction', async () => {
    const table = await seatTwo(room, { turnSeconds: 1 });
    await table.host.line.waitFor(table.id, ({ hand }) => hand);
    await room.sources.drained('StreamFunction');
    await vanish(room, ...table.players);
    return table;
  });
  await eventually(async () => {
    const { seats } = await host.client.table(id);
    expect(seats.filter(({ sittingOut }) => sittingOut)).toMatchObject([{ stack: 95 }]);
  });
}

export async function rearmADistantDeadline(room) {
  const { id } = await seatTwo(room, { turnSeconds: 3600 });
  const distant = () => room.queues.delayed(id).filter(({ visibleAt }) => visibleAt > Date.now() + 800_000);
  await eventually(() => expect(distant()).not.toEqual([]));
  for (const message of distant()) message.visibleAt = 0;
  await eventually(() => expect(distant().map(({ caller }) => caller)).toContain('TimerFunction'));
}

export async function sweepWithTheStreamDown(room) {
  await room.sources.holding('StreamFunction', async () => {
    const { id, host } = await seatTwo(room, { turnSeconds: 1, sitOutMinutes: 1 });
    const { hand } = await host.line.waitFor(id, ({ hand }) => hand);
    await sleep(Math.max(0, hand.turn.deadline - Date.now()) + 10);
    expect((await host.client.table(id)).lastHand).toBeNull();
    await room.sources.runSchedule();
    await host.line.waitFor(id, ({ lastHand }) => lastHand);
    expect(room.queues.delayed(id).map(({ caller }) => caller)).toEqual(['SweepFunction']);
  });
  await eventually(() => expect(sweepCounts(room)).toMatchObject([{ OpenTables: 3 }]));
}

export async function refillAndHearTheCooldownEnd(room) {
  const { id, client, line } = await guest(room, 'Broke');
  await (await operator(room, 'admin')).admin.adjust(id, -1600, 'To rehearse a refill');
  const { balance, refill } = await client.refill();
  expect(balance).toBe(1600);
  await room.sources.drained('StreamFunction');
  await sleep(Math.max(0, refill.availableAt - Date.now()) + 10);
  // The answer to a command comes after whatever the stream had already pushed.
  await line.unwatch('none').catch(() => {});
  const heard = new Promise((resolve) => line.on('wallet', resolve));
  await room.sources.runSchedule();
  expect(await heard).toMatchObject({ balance: 1600, refill: { availableAt: null } });
}

/** The request enforces a ban, and then the stream does it again. */
export async function ban(room) {
  const [host, cheat] = await Promise.all(['Host', 'Cheat'].map((name) => guest(room, name)));
  const { id } = await host.client.createTable(HEADS_UP);
  await cheat.line.sit(id, { buyIn: 100 });
  const otherTab = await cheat.client.connect();
  const headers = { authorization: `Bearer ${cheat.client.token}` };
  const ticket = await (await fetch(`${room.url}/v1/tickets`, { method: 'POST', headers })).json();
  const { admin } = await operator(room, 'admin');
  await room.sources.holding('StreamFunction', async () => {
    await vanish(room, cheat);
    await admin.ban(cheat.id, 'To rehearse a ban');
  });
  expect(await otherTab.closed).toMatchObject({ code: 'banned' });
  expect((await host.client.table(id)).seats).toEqual([]);
  await room.sources.drained('StreamFunction');

  // A ticket from before the ban still opens a socket, which the sweep closes.
  const late = new WebSocket(ticket.url);
  await once(late, 'open');
  await Promise.all([once(late, 'close'), room.sources.runSchedule()]);
}

export async function cashOutAnAbsentPlayer(room) {
  const player = await guest(room, 'Gone');
  const { id } = await player.client.createTable({ ...HEADS_UP, sitOutMinutes: 0.02 });
  await room.sources.holding('TimerFunction', async () => {
    await player.line.sit(id, { buyIn: 100 });
    await vanish(room, player);
  });
  await eventually(async () =>
    expect(await player.client.wallet()).toMatchObject({ balance: 1600, inPlay: 0 }),
  );
}

/** The receiver fails once, so the message goes round the queue again. */
export async function tellAWebhook(room) {
  const { cert, key } = certificateIn(scratchFolder());
  room.lambdas.trust(cert);
  const heard = [];
  const server = createServer(
    { cert: readFileSync(cert), key: readFileSync(key) },
    async (request, response) => {
      heard.push([await text(request), request.headers]);
      response.writeHead(heard.length === 1 ? 500 : 204).end();
    },
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());

  const { admin } = await operator(room, 'admin');
  const url = `https://127.0.0.1:${server.address().port}/`;
  await expect(admin.addWebhook({ url: url.replace('https', 'http') })).rejects.toThrow(/https/);
  const { id, secret } = await admin.addWebhook({ url, types: ['player.created'] });
  const { player } = await (await operator(room, 'backend')).admin.signIn('user-1', 'User');
  await eventually(async () => expect([heard.length, (await admin.webhooks())[0].failures]).toEqual([2, []]));
  expect(new Webhook(secret).verify(...heard[1])).toMatchObject({ data: { playerId: player.id } });
  await admin.removeWebhook(id);
}

export async function liveAndBeErased(room) {
  const { id, players, host } = await seatTwo(room);
  await checkDown(id, players, 1);
  const { code } = await host.client.createLink('device');
  const phone = await TapisClient.withCode(room.url, code, { signal: room.signal });
  await phone.rename('Renamed');
  await phone.signOutEverywhere();
  expect(await host.line.closed).toMatchObject({ code: 'unauthorized' });
  expect(await phone.myStats()).toMatchObject({ name: 'Renamed', hands: 1 });

  const { admin } = await operator(room, 'admin');
  await phone.reportHand(id, 1, 'To rehearse a report');
  expect((await admin.reportsPage()).items).toMatchObject([{ tableId: id, hand: 1 }]);

  await phone.erase();
  expect((await admin.reportsPage()).items).toEqual([]);
  expect((await admin.playersPage({ name: 'renamed' })).items).toEqual([]);
  expect(await players[1].client.resultsCsv(id)).toContain(`Player ${host.id.slice(-6)},`);
}

/** The table has no key in it yet, as after an upgrade. */
export async function sealAHandAndAWallet(room) {
  const { id, players, host } = await seatTwo(room);
  await checkDown(id, players, 1);
  const { seals } = host.client;
  expect([(await seals.hand(id, 1)).status, (await seals.wallet()).status]).toEqual(['genuine', 'genuine']);
  const { text, readers } = room.secrets.named('SealSecret');
  expect(seals.saved().keys).toEqual([(await keyPairOf(text)).key]);
  expect([...readers]).toEqual(['HttpFunction']);
}

export async function answerAProbe(room) {
  const ask = async () => (await fetch(`${room.url}/v1/health`)).status;
  const timers = () => room.queues.delayed('"health"');
  await room.sources.holding('TimerFunction', async () => {
    expect(await ask()).toBe(200);
    await eventually(() => expect(timers()).toHaveLength(1));
  });
  await room.sources.drained('TimerFunction');
  expect([timers(), await ask()]).toEqual([[], 200]);
}
