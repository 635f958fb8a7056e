import { expect, test } from 'vitest';
import { memoryTable, openMemoryStore } from '../../../simulation/memory-store.ts';
import { MINUTE, START } from '../../../support/test-room.ts';
import { answered, openTournament, shove, walletsOf } from '../../../support/test-tournament.ts';
import { expectAllHome, registered } from './small-field.ts';

async function ledgerOf(player) {
  const { items } = (await player.http('GET', '/v1/wallet/entries')).body;
  return items.reverse().slice(1);
}

test('the ledger has a row for each chip that goes to a tournament or comes from it, with its name', async () => {
  const { room, host, players, event } = await registered(2, {
    ...{ name: 'Friday', addedPrize: 60, bounty: { amount: 25 }, prizes: [50, 50] },
    ...{ lateLevels: 1, rebuys: 1, addOn: { cost: 40, chips: 500 }, levelMinutes: 0.01 },
  });
  const [player] = players;
  answered(await event.post(player, 'withdrawal'));
  await event.enter(player);
  await event.order('start');
  answered(await event.post(player, 'rebuys'));
  await room.pass(600);
  answered(await event.post(player, 'add-ons'));
  await event.order('cancel');

  const rowsOf = async (owner) =>
    (await ledgerOf(owner)).map(({ kind, purpose, amount }) => [kind, purpose, amount]);
  expect(await rowsOf(player)).toEqual([
    ['entry', undefined, -125],
    ['entryReturned', undefined, 125],
    ['entry', undefined, -125],
    ['entry', 'rebuy', -100],
    ['entry', 'addOn', -40],
    ['prize', 'bounty', 25],
    ['prize', undefined, 200],
  ]);
  expect((await rowsOf(host))[0]).toEqual(['entry', 'addedPrize', -60]);
  for (const row of await ledgerOf(player))
    expect(row).toMatchObject({ tournamentId: event.id, tournamentName: 'Friday' });
  await expectAllHome(room, [host, ...players]);
});

test('a prize that was held until the prizes were fixed reaches the wallet of one who has long gone', async () => {
  const settings = { lateLevels: 1, levelMinutes: 0.5, prizes: [50, 30, 20] };
  const { room, players, event } = await registered(3, settings);
  await event.order('start');
  await event.playUntil(
    ({ remaining }) => remaining < 3,
    (view) => (view.you.seat === view.seats[0].seat ? { type: 'fold' } : shove(view)),
  );
  const { playerId, prize } = (await event.standings()).at(-1);
  expect(prize).toBe(0);
  await room.pass(MINUTE / 2);
  expect(await walletsOf(players.filter(({ id }) => id === playerId))).toMatchObject([
    { balance: 1560, inPlay: 0 },
  ]);
});

test('a webhook hears once that a tournament has finished, and not of one that was cancelled', async () => {
  const { room, host, event } = await registered(3, { seats: 2 });
  const admin = await room.operator('admin');
  const hook = { url: 'https://example.test/hook', types: ['tournament.finished'] };
  answered(await admin.http('POST', '/v1/webhooks', hook));
  await room.pass(MINUTE);
  await (await openTournament(room, host)).order('cancel');
  await event.order('start');
  await event.playOut();
  expect(room.posts.map(({ body }) => JSON.parse(body))).toMatchObject([
    { type: 'tournament.finished', data: { tournamentId: event.id, entries: 3, pool: 300 } },
  ]);
});

test('a rebuild restores the lists, the standings, the invitation and the start that the sweep must find', async () => {
  const data = memoryTable();
  const { room, host, players, event } = await registered(4, { seats: 2 }, { store: openMemoryStore(data) });
  const scheduled = await openTournament(room, host, { private: true, startsAt: START + MINUTE / 2 });
  await (await openTournament(room, host)).order('cancel');
  await event.order('start');
  await event.playRound(() => ({ type: 'fold' }));
  await event.order('pause');
  const paths = [
    'tournaments',
    'tournaments?status=paused',
    'tournaments?status=cancelled',
    'me/tournaments',
  ];
  const read = () =>
    Promise.all(
      [host, players[0]].flatMap((caller) =>
        [...paths, `tournaments/${event.id}/standings`, 'me'].map(
          async (path) => (await caller.http('GET', `/v1/${path}`)).body,
        ),
      ),
    );
  const before = await read();

  const PROJECTED = /^(tournaments|open-tournaments|invitation|seat|stacks)#/;
  for (const { pk, sk } of data.all()) if (PROJECTED.test(pk)) data.apply({ delete: { pk, sk } });
  expect((await read())[0].items).toEqual([]);
  const admin = await room.operator('admin');
  expect(answered(await admin.http('POST', '/v1/rebuilds')).next).toBeNull();

  expect(await read()).toEqual(before);
  const code = scheduled.created.invitationCode;
  expect(answered(await players[0].http('POST', '/v1/tournament-invitations', { code })).id).toBe(
    scheduled.id,
  );
  room.delivers.timers = false;
  await room.pass(MINUTE);
  expect((await scheduled.view()).status).toBe('cancelled');
});
