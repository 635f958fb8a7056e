import { expect, test } from 'vitest';
import { auditStore } from '../../../domain/audit/busy-room.ts';
import { refusedFor, roomWithClub } from '../../../support/test-club.ts';
import { HOUR, MINUTE } from '../../../support/test-room.ts';
import { accepted, HOLDEM, walletOf } from '../../../support/test-table.ts';
import { answered, FREEZEOUT, shove } from '../../../support/test-tournament.ts';
import { failWritesTo, overtakeNextWrite } from '../../store-probes.ts';

const WEEK = 7 * 24 * HOUR;
const NOT_MEMBER = { type: 'error', code: 'forbidden', reason: 'not-member' };
const TABLE_PATHS = [
  '',
  '/listing',
  '/hands',
  '/hands/1',
  '/hands/1/text?format=phh',
  '/results',
  '/results/csv',
  '/stats',
];
const typesIn = (messages) => messages.map(({ type }) => type);

async function dealtClubTable(settings = {}) {
  const scene = await roomWithClub(4, { settings: { rakePercent: 0 } });
  const table = await scene.club.table(settings);
  for (const player of scene.members.slice(0, 3))
    await table.sit(player, { buyIn: settings.sitAndGo?.entry ?? 200 });
  await table.deal();
  return { ...scene, table };
}

test("a club's table is open to its members, and closed to outsiders and applicants everywhere", async () => {
  const { room, club, table, members, outsider } = await dealtClubTable();
  const spectator = members[3];
  accepted(await table.send(spectator, 'watch'));
  await table.checkDown();
  accepted(await table.send(spectator, 'chat', { text: 'Well played' }));
  await room.pass();
  expect(typesIn(spectator.take())).toEqual(expect.arrayContaining(['snapshot', 'chat']));
  expect(table.created).toMatchObject({ clubId: club.id, private: true, invitationCode: null });

  for (const isApplicant of [false, true]) {
    if (isApplicant) await club.apply(outsider);
    for (const path of TABLE_PATHS) {
      expect(await outsider.http('GET', `/v1/tables/${table.id}${path}`), path).toEqual(
        refusedFor('not-member'),
      );
      answered(await spectator.http('GET', `/v1/tables/${table.id}${path}`));
    }
    for (const [action, fields] of [
      ['watch'],
      ['sit', { buyIn: 200 }],
      ['joinWaitlist'],
      ['chat', { text: 'Hi' }],
    ])
      expect(await table.send(outsider, action, fields), action).toMatchObject(NOT_MEMBER);
  }
  for (const list of ['tables', 'tables?order=busy'])
    expect(answered(await outsider.http('GET', `/v1/${list}`)).items).toEqual([]);
  expect(answered(await club.get('/tables', spectator)).items.map(({ id }) => id)).toEqual([table.id]);
});

test('the owner and managers host, and members too once the club lets them', async () => {
  const {
    room,
    club,
    members: [owner, member],
    outsider,
  } = await roomWithClub(2);
  const create = (player, clubId = club.id) =>
    Promise.all([
      player.http('POST', '/v1/tables', { ...HOLDEM, clubId }),
      player.http('POST', '/v1/tournaments', { ...FREEZEOUT, clubId }),
    ]);
  const both = (reason) => [refusedFor(reason), refusedFor(reason)];
  expect(await create(outsider)).toEqual(both('not-member'));
  expect(await create(member)).toEqual(both('not-manager'));
  expect(await create(owner, 'none')).toEqual(both('unknown-club'));
  answered(await club.post(owner, 'settings', { membersHost: true }));
  const [table, tournament] = (await create(member)).map(answered);

  await club.order('expel', member);
  const close = (player) => player.send({ action: 'close', tableId: table.id });
  const cancel = (player) => player.http('POST', `/v1/tournaments/${tournament.id}/cancel`);
  expect(await close(member)).toMatchObject({ reason: 'not-host' });
  expect(await cancel(member)).toEqual(refusedFor('not-host'));
  expect(await member.http('GET', `/v1/tables/${table.id}`)).toEqual(refusedFor('not-member'));
  expect(answered(await member.http('GET', '/v1/me/tournaments')).items).toEqual([]);
  accepted(await close(owner));
  expect(answered(await cancel(owner)).status).toBe('cancelled');
  expect(await auditStore(room.store)).toMatchObject({ ok: true, faults: [] });
});

test('an expelled member is cashed out, hears no more, and keeps only their own hands', async () => {
  const { room, club, table, members } = await dealtClubTable();
  const [, seated, , spectator] = members;
  accepted(await table.send(spectator, 'watch'));
  for (const player of [seated, spectator]) {
    answered(await club.order('expel', player));
    expect(typesIn(player.take())).toContain('removed');
  }
  await table.checkDown();
  await room.pass();
  const { balance, inPlay } = await walletOf(seated);
  expect([inPlay, balance >= 1590]).toEqual([0, true]);

  for (const player of [seated, spectator]) player.take();
  await table.deal();
  await table.checkDown();
  accepted(await table.send(members[0], 'chat', { text: 'Just us' }));
  await room.pass();
  expect([seated.take(), spectator.take()]).toEqual([[], []]);
  const read = (path) => seated.http('GET', `/v1/tables/${table.id}${path}`);
  answered(await read('/hands/1'));
  for (const path of ['', '/hands', '/hands/2', '/results'])
    expect(await read(path), path).toEqual(refusedFor('not-member'));
  expect(answered(await seated.http('GET', '/v1/me/tables')).items).toMatchObject([{ players: [] }]);
  expect(await auditStore(room.store)).toMatchObject({ ok: true, faults: [] });
});

test('a seat or an entry that was decided before an expulsion cannot be taken after it', async () => {
  const {
    room,
    club,
    members: [, first, second],
  } = await roomWithClub(3);
  const [table, event] = [await club.table(), await club.tournament()];
  overtakeNextWrite(room, () => club.order('expel', first));
  expect(await table.send(first, 'sit', { buyIn: 200 })).toMatchObject(NOT_MEMBER);
  overtakeNextWrite(room, () => club.order('expel', second));
  expect(await event.post(second, 'entries')).toEqual(refusedFor('not-member'));
});

test('the sweep finishes an expulsion that failed, unless the player has been let back in', async () => {
  const {
    room,
    club,
    members: [owner, gone, back],
  } = await roomWithClub(3);
  const table = await club.table();
  accepted(await table.send(owner, 'pause'));
  for (const player of [gone, back]) await table.sit(player);
  const mend = failWritesTo(room, `table/${table.id}`);
  for (const player of [gone, back]) answered(await club.order('expel', player));
  mend();
  expect(room.takeErrors()).toHaveLength(2);
  await club.admit(back);
  await room.pass(MINUTE);
  expect((await table.view()).seats.map(({ playerId }) => playerId)).toEqual([back.id]);
});

test('an expelled member plays out a sit-and-go that has started', async () => {
  const { club, table, members } = await dealtClubTable({ seats: 3, sitAndGo: { entry: 100 } });
  const { player, command, view } = await table.turn();
  if (player === members[0]) await club.order('hand-over', members[3]);
  answered(await club.order('expel', player, player === members[0] ? members[3] : members[0]));
  expect(typesIn(player.take())).not.toContain('removed');
  expect(accepted(await player.send(command(shove(view)))).table.seats).toHaveLength(3);
});

test("a club's tournament is closed to outsiders. Expulsion withdraws an entry before the start, and not after", async () => {
  const { room, club, members, outsider } = await roomWithClub(5);
  const [, early, late, , spectator] = members;
  const event = await club.tournament({ lateLevels: 1, reEntries: 1 });
  expect(await event.post(outsider, 'entries')).toEqual(refusedFor('not-member'));
  await event.enter(...members.slice(0, 4));
  await club.order('expel', early);
  expect([(await walletOf(early)).balance, (await event.view()).entries]).toEqual([1600, 3]);
  await event.order('start');
  await club.order('expel', late);

  const [{ id: tableId }] = await event.tables();
  for (const player of [outsider, early]) {
    for (const path of ['', '/standings', '/tables'])
      expect(await event.get(path, player)).toEqual(refusedFor('not-member'));
    expect(await player.send({ action: 'watch', tableId })).toMatchObject(NOT_MEMBER);
  }
  expect(answered(await outsider.http('GET', '/v1/tournaments')).items).toEqual([]);
  for (const player of [late, spectator]) accepted(await player.send({ action: 'watch', tableId }));
  expect((await event.view(late)).you.status).toBe('playing');
  await event.playUntil(({ remaining }) => remaining < 3);
  expect(await event.post(late, 'entries')).toEqual(refusedFor('not-member'));
  await event.order('cancel');
  await room.pass(5 * MINUTE);
  expect((await event.view(late)).you.place).toBeGreaterThan(0);
  expect(await auditStore(room.store)).toMatchObject({ ok: true, faults: [] });
});

test('past games stay on the lists, and one request opens the same again', async () => {
  const {
    room,
    club,
    members: [owner, member],
  } = await roomWithClub(2);
  const table = await club.table({ name: 'Tuesday', straddle: 'optional' });
  const startsAt = room.now + MINUTE;
  const event = await club.tournament({ startsAt, addedPrize: 50, rebuys: 1, lateLevels: 2 });
  await table.send(owner, 'close');
  await room.pass(2 * MINUTE);

  expect(await club.post(member, `tables/${table.id}/repeat`)).toEqual(refusedFor('not-manager'));
  const again = answered(await club.post(owner, `tables/${table.id}/repeat`));
  expect(again).toEqual({ ...table.created, id: again.id });
  const next = answered(await club.post(owner, `tournaments/${event.id}/repeat`));
  expect(next).toMatchObject({
    startsAt: startsAt + WEEK,
    addedPrize: 0,
    rebuys: 1,
    clubId: club.id,
    status: 'registering',
  });
  expect(await club.post(owner, `tournaments/${event.id}/repeat`, { startsAt })).toEqual(
    refusedFor('start-in-past'),
  );

  const idsOf = async (path) => answered(await club.get(path, member)).items.map(({ id }) => id);
  for (const [list, open, past] of [
    ['tables', again, table],
    ['tournaments', next, event],
  ]) {
    expect(await idsOf(`/${list}`)).toEqual([open.id, past.id]);
    expect(await idsOf(`/${list}?open=true`)).toEqual([open.id]);
    expect(await idsOf(`/${list}?open=false`)).toEqual([past.id]);
    expect(await idsOf(`/${list}?cursor=${open.id}`)).toEqual([past.id]);
  }
});

test("a former member whom the host had also removed cannot follow the table's results", async () => {
  const { club, table, members } = await dealtClubTable();
  const [owner, removed] = members;
  accepted(await table.send(owner, 'remove', { playerId: removed.id }));
  await table.checkDown();
  const read = () => removed.http('GET', `/v1/tables/${table.id}/results`);
  answered(await read());
  await club.order('expel', removed);
  expect(await read()).toEqual(refusedFor('not-member'));
});

test('once a sit-and-go is over, a former member has only their own hands of it, and none of its chat', async () => {
  const { room, club, table, members } = await dealtClubTable({ seats: 3, sitAndGo: { entry: 100 } });
  const [owner, gone] = members;
  await club.order('expel', gone);
  accepted(await table.send(owner, 'close'));
  await table.checkDown();
  await room.pass();
  gone.take();
  accepted(await table.send(owner, 'chat', { text: 'Just us' }));
  expect(gone.take()).toEqual([]);
  expect(await table.send(gone, 'watch')).toMatchObject(NOT_MEMBER);
  expect(await table.send(gone, 'chat', { text: 'And me' })).toMatchObject(NOT_MEMBER);
  answered(await gone.http('GET', `/v1/tables/${table.id}/hands/1`));
});

test('a former member who repeats an old request learns nothing new from it', async () => {
  const {
    club,
    members: [owner, gone, other],
  } = await roomWithClub(3);
  await club.order('promote', gone);
  const event = await club.tournament();
  const send = (key, path, body = {}) => gone.http('POST', path, body, { 'idempotency-key': key });
  const requests = [
    () => send('entry', `/v1/tournaments/${event.id}/entries`),
    () => send('create', '/v1/tournaments', { ...FREEZEOUT, clubId: club.id }),
    () => send('cancel', `/v1/tournaments/${event.id}/cancel`),
  ];
  const expel = () => send('expel', `/v1/clubs/${club.id}/members/${other.id}/expel`);
  for (const request of [...requests, ...requests, expel]) answered(await request());
  await club.order('expel', gone, owner);
  await club.admit(other);

  for (const request of requests) expect(await request()).toEqual(refusedFor('not-member'));
  expect(answered(await expel()).role).toBeNull();
});

test("a manager's order to a tournament cannot land after their expulsion", async () => {
  const {
    room,
    club,
    members: [, manager],
  } = await roomWithClub(2);
  await club.order('promote', manager);
  const event = await club.tournament();
  overtakeNextWrite(room, () => club.order('expel', manager));
  expect(await event.post(manager, 'cancel')).toEqual(refusedFor('not-host'));
  expect((await event.view()).status).toBe('registering');
});
