// A program written against the release, which uses all that it offered.
import { expect } from 'vitest';
import { eventually } from '../support/eventually.ts';
import {
  cashTable,
  connected,
  everyItem,
  playHand,
  playOneAndPause,
  seatedTable,
  shove,
  turnAt,
} from './play.ts';

const refused = (request, code) => expect(request).rejects.toMatchObject({ code });

async function everyGame(variants, [A, B]) {
  for (const variant of variants) {
    const { id } = await seatedTable([A, B], cashTable(variant, 'fixed-limit'));
    const number = await playOneAndPause(id, [A, B]);
    expect(await everyItem(A.client.lobby({ variant }))).toMatchObject([{ id }]);
    await eventually(async () => expect((await A.client.handsPage(id)).items).toMatchObject([{ number }]));
    expect((await A.client.hand(id, number)).events.at(-1)).toEqual({ type: 'handEnded' });
    await A.line.host.close(id);
  }
}

async function clubNight([A, B, C]) {
  const calledClock = { callAfterSeconds: 1 };
  const settings = { seats: 2, private: true, straddle: 'optional', calledClock };
  const { id, invitationCode } = await seatedTable([A, B], cashTable('holdem', 'no-limit', settings));
  await refused(C.line.watch(id), 'forbidden');
  await C.client.acceptInvitation(invitationCode);
  await C.line.watch(id);
  await C.line.joinWaitlist(id);
  await C.line.leaveWaitlist(id);
  await C.line.joinWaitlist(id);

  await A.line.waitFor(id, ({ hand }) => hand);
  await A.line.host.pause(id);
  const { player: slow, table, id: turn } = await turnAt(id, [A, B]);
  const other = slow === A ? B : A;
  await other.line.preAct(id, table.hand.round, 'callAny');
  await eventually(() => other.line.callClock(id));
  await refused(other.line.act(id, turn, { type: 'fold' }), 'not-your-turn');
  await slow.line.act(id, turn, { type: 'fold' });
  await other.line.show(id);

  await B.line.chat(id, 'Good evening');
  await B.line.straddle(id, true);
  await B.line.addChips(id, 20);
  await B.line.sitOut(id);
  await B.line.sitIn(id);
  await A.line.host.mute(id, B.id);
  await refused(B.line.chat(id, 'Hello?'), 'muted');
  await A.line.host.unmute(id, B.id);
  const offer = new Promise((resolve) => C.line.on('seatOffered', resolve));
  await A.line.host.remove(id, B.id);
  await A.line.host.readmit(id, B.id);
  expect(await offer).toMatchObject({ tableId: id });
  await C.line.sit(id, { buyIn: 100 });
  expect((await C.client.me()).seats).toMatchObject([{ tableId: id }]);
  await C.line.leave(id);
  await C.line.unwatch(id);
  return id;
}

async function sitAndGo([A, B]) {
  const settings = { variant: 'holdem', limit: 'no-limit', seats: 2, sitAndGo: { entry: 100 } };
  const { id } = await seatedTable([A, B], settings);
  do await playHand(id, [A, B], shove);
  while ((await A.client.table(id)).tournament.finishers.length === 0);
  return id;
}

async function officeWork({ admin }, { id, client }) {
  await eventually(async () => expect((await client.wallet()).inPlay).toBe(0));
  await admin.adjust(id, -(await admin.account(id)).wallet.balance, 'A test');
  expect(await client.refill()).toMatchObject({ balance: 1600 });
  expect(await admin.ban(id, 'A test')).toMatchObject({ ban: { reason: 'A test' } });
  await refused(client.connect(), 'banned');
  expect(await admin.unban(id, 'A test')).toMatchObject({ ban: null });
}

/** The routes that the SDK has no method for. */
async function byHand({ url, options, admin, auditor }, playerId, tableId) {
  async function ask(token, path, body) {
    const [method, headers] = [body ? 'POST' : 'GET', { authorization: `Bearer ${token}` }];
    const response = await fetch(`${url}${path}`, { method, headers, body });
    const [status, text] = [response.status, await response.text()];
    expect(status, text).toBe(200);
    if (response.headers.get('content-type').startsWith('text/plain')) return text;
    options.onTraffic({ type: 'http', method, path, status, text });
    return JSON.parse(text);
  }
  await ask('', '/v1/openapi.json');
  await ask('', '/v1/asyncapi.json');
  await ask(auditor, '/v1/log/streams');
  await ask(auditor, `/v1/log/commits?stream=table/${tableId}`);
  expect((await ask(auditor, `/v1/log/other-half?stream=wallet/${playerId}&version=2`)).half).not.toBeNull();
  await ask(admin, '/v1/rebuilds', '{}');
  expect(await ask(auditor, `/v1/tables/${tableId}/hands/1?format=phh`)).toMatch(/^variant = .NT.$/m);
  expect(await ask(auditor, `/v1/tables/${tableId}/hands/1?format=pokerstars`)).toMatch(/^PokerStars /);
}

export async function visitEverything(room) {
  const { TapisClient, url, options } = room;
  expect(await TapisClient.room(url, options)).toMatchObject({ guests: true });
  const players = [];
  for (const name of 'ABC') {
    const player = { ...(await connected(await TapisClient.guest(url, name, options))), checks: [] };
    player.line.on('handChecked', ({ status }) => player.checks.push(status));
    await player.client.renewToken();
    players.push(player);
  }
  await everyGame(room.variants, players);
  await clubNight(players);
  await byHand(room, players[0].id, await sitAndGo(players));
  players[2].line.close();
  await officeWork(new TapisClient(url, room.admin, options), players[2]);
  for (const { client } of players) {
    const ledger = await everyItem(client.ledger());
    expect(ledger.reduce((balance, { amount }) => balance + amount, 0)).toBe(ledger[0].balance);
  }
  return players;
}
