import { expect, test } from 'vitest';
import { testRoom } from '../../../support/test-room.ts';
import { accepted } from '../../../support/test-table.ts';
import { answered, entrants, FREEZEOUT, openTournament } from '../../../support/test-tournament.ts';
import { expectAllHome, outcomeOf, registered } from './small-field.ts';

const idsIn = ({ body }) => body.items.map(({ id }) => id);

test('only the host or an admin starts, pauses, resumes or cancels', async () => {
  const { room, players, event } = await registered(2);
  const [admin, backend] = [await room.operator('admin'), await room.operator('backend')];
  const statuses = [];
  for (const order of ['start', 'pause', 'resume', 'cancel']) {
    for (const caller of [players[0], backend])
      expect(outcomeOf(await event.post(caller, order))).toBe('403 not-host');
    statuses.push(answered(await event.post(admin, order)).status);
  }
  expect(statuses).toEqual(['running', 'paused', 'running', 'finished']);
});

test.each([
  ['admin', 'start', 500],
  ['backend', 'start', 500],
  ['admin', 'cancel', 0],
])(
  'the prize that %s adds counts as granted chips: after a %s, the room has %i more',
  async (role, order, granted) => {
    const room = testRoom({ settings: { playersCreateTables: false } });
    const players = await entrants(room, 2);
    expect((await players[0].http('POST', '/v1/tournaments', FREEZEOUT)).status).toBe(403);
    const event = await openTournament(room, await room.operator(role), { entry: 0, addedPrize: 500 });
    await event.enter(...players);
    await event.order(order);
    if (order === 'start') await event.playOut();
    await expectAllHome(room, players, granted);
  },
);

test('a private tournament is hidden from strangers, and its code lets a player enter or watch', async () => {
  const room = testRoom();
  const [host, entrant, guest, stranger] = await entrants(room, 4);
  const event = await openTournament(room, host, { private: true });
  const code = event.created.invitationCode;
  expect((await event.post(entrant, 'entries', { code: 'WRONG' })).body.reason).toBe('private-tournament');
  expect(answered(await event.post(entrant, 'entries', { code })).invitationCode).toBeNull();
  expect(answered(await guest.http('POST', '/v1/tournament-invitations', { code })).id).toBe(event.id);
  await event.enter(host);
  await event.order('start');

  const [{ id: tableId }] = answered(await event.get('/tables', guest)).items;
  for (const viewer of [entrant, guest]) accepted(await viewer.send({ action: 'watch', tableId }));
  expect((await stranger.send({ action: 'watch', tableId })).type).toBe('error');
  for (const path of ['', '/standings', '/standings?format=csv', '/tables', '/rank'])
    expect(outcomeOf(await event.get(path, stranger))).toBe('403 private-tournament');
  expect([
    (await stranger.http('GET', `/v1/tables/${tableId}`)).status,
    (await stranger.http('GET', '/v1/tournaments?private=true')).status,
    idsIn(await stranger.http('GET', '/v1/tournaments')),
    idsIn(await guest.http('GET', '/v1/me/tournaments')),
    idsIn(await (await room.operator('admin')).http('GET', '/v1/tournaments?private=true')),
  ]).toEqual([403, 403, [], [event.id], [event.id]]);
});

test("nobody sits down, adds chips or gives a host's orders at a tournament's table, which is not in the lobby", async () => {
  const { room, host, players, event } = await registered(2);
  await event.order('start');
  const { tableId } = (await event.view(players[0])).you;
  const replies = [
    await host.send({ action: 'sit', tableId, buyIn: 100 }),
    await host.send({ action: 'joinWaitlist', tableId }),
    await players[0].send({ action: 'addChips', tableId, amount: 100 }),
    await host.send({ action: 'pause', tableId }),
    await host.send({ action: 'close', tableId }),
    await host.send({ action: 'remove', tableId, playerId: players[0].id }),
    (
      await (
        await room.operator('admin')
      ).http('POST', `/v1/tables/${tableId}/close`, {}, { 'tapis-protocol': '2' })
    ).body,
  ];
  expect(replies.map(({ reason }) => reason)).toEqual(new Array(7).fill('tournament-table'));
  expect(idsIn(await host.http('GET', '/v1/tables'))).toEqual([]);
});

test('a protocol 1 client may use the new routes, but is sent nothing new, and is told which header a table needs', async () => {
  const { room, players, event } = await registered(1, { levelMinutes: 0.01, bounty: { amount: 5 } });
  const old = await room.player('Old');
  await event.enter(old);
  await event.order('start');
  const { tableId } = (await event.view(old)).you;
  const needsHeader = { code: 'not-available', message: expect.stringContaining('Tapis-Protocol') };
  expect(await old.send({ action: 'watch', tableId })).toMatchObject(needsHeader);
  const { code, detail: message } = (await old.http('GET', `/v1/tables/${tableId}`)).body;
  expect({ code, message }).toEqual(needsHeader);
  expect((await old.http('GET', '/v1/me')).body.seats).toEqual([]);
  expect((await players[0].http('GET', '/v1/me')).body.seats).toMatchObject([{ tableId }]);

  await room.pass(1000);
  await event.order('cancel');
  expect(new Set(old.take().map(({ type }) => type))).toEqual(new Set(['wallet', 'error']));
  const { items } = (await old.http('GET', '/v1/wallet/entries')).body;
  expect(items.map(({ kind }) => kind)).toEqual(['prize', 'prize', 'entry', 'welcome']);
});
