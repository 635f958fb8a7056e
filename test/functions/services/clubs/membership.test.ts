import { expect, test } from 'vitest';
import { MAX_MEMBERS } from '../../../../domain/club/club.ts';
import { decideClub } from '../../../../domain/club/decide.ts';
import { clubKind } from '../../../../domain/club/kind.ts';
import { openRoom } from '../../../../functions/services/room.ts';
import { auditStore } from '../../../domain/audit/busy-room.ts';
import { foundClub, refusedFor, roomWithClub } from '../../../support/test-club.ts';
import { MINUTE } from '../../../support/test-room.ts';
import { answered, entrants } from '../../../support/test-tournament.ts';
import { collideNextWrites, failWritesTo, overtakeNextWrite } from '../../store-probes.ts';

const rename = (player, name) => player.http('POST', '/v1/me/name', { name });
const clubsOf = async (player) => answered(await player.http('GET', '/v1/me/clubs')).items;

test('a code only lets someone apply, and an applicant is told nothing but the name', async () => {
  const {
    club,
    members: [, member],
    outsider,
  } = await roomWithClub(2);
  const asApplicant = { id: club.id, name: 'Tuesdays', role: 'applicant', invitationCode: null };
  expect(await club.get('', outsider)).toEqual(refusedFor('not-member'));
  const typed = ` ${club.code.slice(0, 6).toLowerCase()}-${club.code.slice(6)} `;
  for (const code of [typed, club.code])
    expect(answered(await club.apply(outsider, code))).toEqual(asApplicant);
  expect(await clubsOf(outsider)).toEqual([asApplicant]);
  for (const path of ['/members', '/tables', '/tournaments', '/standings', '/standings/csv'])
    expect(await club.get(path, outsider), path).toEqual(refusedFor('not-member'));

  expect(await club.roles()).toEqual({ Outsider1: 'applicant', P1: 'owner', P2: 'member' });
  expect(await club.roles(member)).toEqual({ P1: 'owner', P2: 'member' });
  expect(await club.get('/members?only=applicants', member)).toEqual(refusedFor('not-manager'));
  expect(answered(await club.get())).toMatchObject({ members: 2, applicants: 1, invitationCode: club.code });
  expect(answered(await club.get('', member))).toMatchObject({ invitationCode: null, mayHost: false });

  expect(answered(await club.order('approve', outsider))).toEqual({
    playerId: outsider.id,
    name: 'Outsider1',
    role: 'member',
  });
  expect(answered(await club.get('', outsider))).toMatchObject({ role: 'member', members: 3 });
});

test('pages of members run on from the applicants, and a cursor opens them to nobody else', async () => {
  const { club, members, outsider } = await roomWithClub(3);
  await club.apply(outsider);
  const names = [];
  for (let cursor = ''; cursor !== null; ) {
    const { items, next } = answered(await club.get(`/members?limit=1&cursor=${cursor}`));
    names.push(...items.map(({ name }) => name));
    cursor = next;
  }
  expect([names[0], names.slice(1).sort()]).toEqual(['Outsider1', ['P1', 'P2', 'P3']]);
  expect(answered(await club.get('/members?cursor=applicant.0', members[1])).items).toHaveLength(3);
});

test('a new code stops the old one, and an expelled player needs approval again', async () => {
  const {
    club,
    members: [owner, member],
    outsider,
  } = await roomWithClub(2);
  expect(answered(await club.order('expel', member)).role).toBeNull();
  expect(await clubsOf(member)).toEqual([]);
  expect(answered(await club.apply(member)).role).toBe('applicant');
  const { invitationCode } = answered(await club.post(owner, 'invitation'));
  expect((await club.apply(outsider)).body.code).toBe('unknown-invitation');
  expect(answered(await club.apply(outsider, invitationCode)).role).toBe('applicant');
  answered(await club.order('expel', outsider));
  expect(await club.order('approve', outsider)).toEqual(refusedFor('no-such-applicant'));
});

test('managers let in and expel members, and only the owner does anything to a manager', async () => {
  const {
    room,
    club,
    members: [owner, manager, other, member],
    outsider,
  } = await roomWithClub(4);
  for (const each of [manager, other]) answered(await club.order('promote', each));
  await club.apply(outsider);
  expect(await club.order('approve', outsider, member)).toEqual(refusedFor('not-manager'));
  expect(await club.post(member, 'invitation')).toEqual(refusedFor('not-manager'));
  expect(await club.order('promote', outsider)).toEqual(refusedFor('no-such-member'));
  answered(await club.order('approve', outsider, manager));
  answered(await club.order('expel', outsider, manager));
  for (const [order, subject] of [
    ['expel', other],
    ['expel', owner],
    ['demote', other],
    ['promote', member],
    ['hand-over', manager],
  ])
    expect(await club.order(order, subject, manager), order).toEqual(refusedFor('not-owner'));
  expect(await club.post(manager, 'settings', { name: 'Mine' })).toEqual(refusedFor('not-owner'));

  answered(await club.order('expel', other));
  await club.admit(other);
  answered(await club.order('demote', manager));
  expect(await club.roles()).toEqual({ P1: 'owner', P2: 'member', P3: 'member', P4: 'member' });
  expect(await auditStore(room.store)).toMatchObject({ ok: true, faults: [] });
});

test('an owner leaves only after handing the club on, or as its last member', async () => {
  const {
    club,
    members: [owner, heir],
    outsider,
  } = await roomWithClub(2);
  expect(await club.post(owner, 'leave')).toEqual(refusedFor('owner-stays'));
  expect(await club.order('expel', owner)).toEqual(refusedFor('owner-stays'));
  answered(await club.order('hand-over', heir));
  expect(await club.roles()).toEqual({ P1: 'manager', P2: 'owner' });
  for (const player of [owner, heir]) expect(answered(await club.post(player, 'leave')).role).toBeNull();
  expect((await club.apply(outsider)).body.code).toBe('unknown-invitation');
});

test('a request that is sent twice under one key founds one club, and adds one season', async () => {
  const {
    club,
    members: [owner],
  } = await roomWithClub(1);
  const twice = async (send) => [answered(await send()), answered(await send())];
  const [first, second] = await twice(() =>
    owner.http('POST', '/v1/clubs', { name: 'B' }, { 'idempotency-key': 'a' }),
  );
  expect([second, (await clubsOf(owner)).length]).toEqual([first, 2]);
  const season = { name: 'S', startsAt: 1, endsAt: 2 };
  const [added, again] = await twice(() => club.post(owner, 'seasons', season, { 'idempotency-key': 'b' }));
  expect([again, answered(await club.get()).seasons]).toEqual([added, [added]]);
});

test('no two members have names that look alike, by approval or by renaming', async () => {
  const {
    room,
    club,
    members: [owner, member],
    outsider,
  } = await roomWithClub(2);
  answered(await rename(owner, 'Zoé Li'));
  answered(await rename(outsider, 'zoeli'));
  await club.apply(outsider);
  expect(await club.order('approve', outsider)).toEqual(refusedFor('name-taken'));
  expect(await rename(member, 'ZOE LI')).toEqual(refusedFor('name-taken'));
  answered(await rename(owner, 'Zoe Li'));
  answered(await rename(owner, 'Z'));
  answered(await club.order('approve', outsider));
  answered(await club.post(outsider, 'leave'));
  answered(await rename(member, 'ZOE LI'));

  const backend = await room.operator('backend');
  const signIn = async (name) =>
    answered(await backend.http('POST', '/v1/players', { externalId: 'u', name }));
  const { player, token } = await signIn('User');
  await club.admit({ ...room.holding(token), ...player });
  expect((await signIn('z')).player, 'a studio can still sign its user in').toEqual(player);
});

test('of two look-alikes who are approved at once, or renamed meanwhile, only one gets in', async () => {
  const { room, club } = await roomWithClub(1);
  const [first, second, third] = await entrants(room, 3, 'A');
  await rename(second, 'a1');
  for (const each of [first, second, third]) await club.apply(each);
  collideNextWrites(room, 2);
  const answers = await Promise.all([first, second].map((each) => club.order('approve', each)));
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 409]);
  overtakeNextWrite(room, () => rename(third, 'p1'));
  expect(await club.order('approve', third)).toEqual(refusedFor('name-taken'));
});

test('a club says when it is full, and a player is in at most 20', async () => {
  const {
    room,
    club,
    members: [owner],
  } = await roomWithClub(1);
  const { state } = await openRoom(room.ports).streams(clubKind).load(club.id);
  const decide = (members, command) =>
    decideClub({ ...state, members }, command, { actor: { role: 'player', id: owner.id } });
  const approval = { type: 'approve', playerId: 'next', footing: 'applicant' };
  const full = { reason: 'club-full', message: expect.stringContaining('5000'), details: { limit: 5000 } };
  expect(decide(MAX_MEMBERS - 1, approval)).toHaveLength(1);
  expect(decide(MAX_MEMBERS, approval)).toMatchObject(full);
  expect(
    decide(MAX_MEMBERS, { type: 'apply', playerId: 'next', footing: 'outsider', code: club.code }),
  ).toMatchObject(full);

  for (let count = 1; count < 20; count++) await foundClub(room, owner);
  expect(await owner.http('POST', '/v1/clubs', { name: 'One more' })).toEqual(refusedFor('too-many-clubs'));
  answered(await rename(owner, 'In twenty'));
});

test("an erased owner's club goes to a manager, or else to a member, and their name is free again", async () => {
  const {
    room,
    club,
    members: [owner, member, manager],
    outsider,
  } = await roomWithClub(3);
  await club.order('promote', manager);
  answered(await owner.http('POST', '/v1/me/erasure'));
  expect(await club.roles(member)).toEqual({ P2: 'member', P3: 'owner' });

  const mend = failWritesTo(room, `club/${club.id}`);
  answered(await manager.http('POST', '/v1/me/erasure'));
  mend();
  expect(room.takeErrors()).toHaveLength(1);
  room.delivers.stream = false;
  await room.pass(MINUTE);
  expect(await club.roles(member)).toEqual({ P2: 'owner' });
  await rename(outsider, 'P1');
  await club.apply(outsider);
  answered(await club.order('approve', outsider, member));
  expect(await room.store.get({ pk: `clubs#${owner.id}`, sk: 'clubs' })).not.toHaveProperty('look');
  expect(await auditStore(room.store)).toMatchObject({ ok: true, faults: [] });
});

test('an application that is repeated after the code has changed is not refused', async () => {
  const { club, members, outsider } = await roomWithClub(1);
  const apply = (key) =>
    outsider.http('POST', '/v1/club-applications', { code: club.code }, { 'idempotency-key': key });
  const first = answered(await apply('first'));
  answered(await club.post(members[0], 'invitation'));
  expect(answered(await apply('first'))).toEqual(first);
  expect(await apply('second')).toEqual(refusedFor('unknown-invitation'));
});
