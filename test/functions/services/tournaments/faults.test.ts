import { describe, expect, test } from 'vitest';
import { tournamentsOf } from '../../../../functions/services/projections/tournament-seats.ts';
import { openRoom } from '../../../../functions/services/room.ts';
import { attend } from '../../../../functions/services/tournaments/attend.ts';
import { payDebts } from '../../../../functions/services/tournaments/payouts.ts';
import { planRoster, rostersIn } from '../../../../functions/services/tournaments/plans.ts';
import { answered, entrants, FREEZEOUT } from '../../../support/test-tournament.ts';
import { expectAllHome, registered } from './small-field.ts';

const commandsIn = (writes) =>
  writes.flatMap(({ put }) => (put?.sk.startsWith('commit#') ? JSON.parse(put.body).command : []));

test('a ban that the stream carries out while its own withdrawal is pending logs no error', async () => {
  const { room, host, players, event } = await registered(2);
  await room.pass();
  const admin = await room.operator('admin');
  const restore = room.wrapStore((store) => ({
    async write(writes) {
      await store.write(writes);
      if (!commandsIn(writes).some(({ kind }) => kind === 'withdrawal')) return;
      restore();
      await room.deliver(room.changes.filter(({ item }) => item.pk.startsWith('wallet/')));
    },
  }));
  answered(await admin.http('POST', `/v1/players/${players[0].id}/ban`, { reason: 'Abuse' }));
  expect([room.takeErrors(), (await event.view()).entries]).toEqual([[], 1]);
  await event.order('cancel');
  await expectAllHome(room, [host, ...players]);
});

test('a payer that loses a race leaves the debts to the stream, and logs no error', async () => {
  const { room, host, players, event } = await registered(8, { maxPlayers: 8 });
  await room.pass();
  // Before each of the request's payments lands, another instance has paid somebody else.
  const rival = openRoom(room.ports);
  let [isRivalPaying, races] = [false, 0];
  const restore = room.wrapStore((store) => ({
    async write(writes) {
      if (!isRivalPaying && commandsIn(writes).some(({ type }) => type === 'payOut')) {
        [isRivalPaying, races] = [true, races + 1];
        const { state } = await rostersIn(rival).load(`${event.id}r1`);
        await payDebts(rival, rostersIn(rival), planRoster, { ...state, owed: state.owed.slice(-1) });
        isRivalPaying = false;
      }
      await store.write(writes);
    },
  }));
  answered(await event.post(host, 'cancel'));
  restore();
  expect([room.takeErrors(), races]).toEqual([[], 1]);
  await expectAllHome(room, [host, ...players]);
});

describe('a retry that sees its receipt before the rest of the transaction', () => {
  const once = { 'idempotency-key': 'once' };

  test('is not turned away from the private tournament that it has paid to enter', async () => {
    const { room, event } = await registered(0, { private: true });
    const [player] = await entrants(room, 1, 'Guest');
    const enter = () => event.post(player, 'entries', { code: event.created.invitationCode }, once);
    answered(await enter());
    room.wrapStore((store) => ({
      get: async (key) => (key.pk === tournamentsOf(player.id) ? undefined : store.get(key)),
    }));
    expect(answered(await enter()).you).toMatchObject({ status: 'registered', entries: 1 });
  });

  test('is told to try again, and not that its new tournament is unknown', async () => {
    const { room, host } = await registered(0);
    const create = () => host.http('POST', '/v1/tournaments', FREEZEOUT, once);
    const { id } = answered(await create());
    room.restart();
    const restore = room.wrapStore((store) => ({
      query: async (range) => (range.pk === `tournament/${id}` ? [] : store.query(range)),
    }));
    expect([(await create()).status, room.takeErrors().length]).toEqual([503, 1]);
    restore();
    expect(answered(await create()).id).toBe(id);
  });
});

test('a ban that sees a seat before the commit that opens its table waits for the table', async () => {
  const { room, players, event } = await registered(2);
  await event.order('start');
  const admin = await room.operator('admin');
  room.restart();
  const restore = room.wrapStore((store) => ({
    async query(range) {
      if (range.pk !== `table/${event.id}t1`) return store.query(range);
      restore();
      return [];
    },
  }));
  answered(await admin.http('POST', `/v1/players/${players[0].id}/ban`, { reason: 'Abuse' }));
  const [{ seats }] = await event.tables();
  const { away } = seats.find(({ playerId }) => playerId === players[0].id);
  expect([room.takeErrors(), away?.cause]).toEqual([[], 'left']);
});

test('a slow read of a mailbox does not bring an answer to a head from before its request', async () => {
  const { room, event } = await registered(1, { maxPlayers: 8 });
  const [player] = await entrants(room, 1, 'Guest');
  const roster = `roster/${event.id}r1`;
  let isSlowReadMade = false;
  const restore = room.wrapStore((store) => ({
    async query(range) {
      if (range.from !== `${roster}#`) return store.query(range);
      // The request itself must leave the answer in the box.
      if (isSlowReadMade) return [];
      isSlowReadMade = true;
      await event.enter(player);
      restore();
      return store.query(range);
    },
  }));
  await attend(openRoom(room.ports), roster);
  expect((await event.view(player)).you.status).toBe('registered');
});
