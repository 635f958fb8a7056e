import { expect, test } from 'vitest';
import { MINUTE, START, testRoom } from '../../../support/test-room.ts';
import { entrants, FREEZEOUT, openTournament, walletsOf } from '../../../support/test-tournament.ts';
import { expectAllHome, outcomeOf, registered } from './small-field.ts';

const LEVEL = { stakes: { bigBlind: 20 } };
const BREAK = { breakMinutes: 5 };
const STUD = { variant: 'stud', limit: 'fixed-limit' };

const IMPOSSIBLE = [
  [{ entry: undefined }, /entry/],
  [{ entry: -1 }, /entry/],
  [{ entry: 1.5 }, /entry/],
  [{ rebuy: 1 }, /rebuy/],
  [{ seats: 1 }, /seats 2 to 10/],
  [{ ...STUD, seats: 9 }, /seats 2 to 8/],
  [{ startingStack: 0 }, /startingStack/],
  [{ startsAt: START }, /time to come/],
  [{ startsAt: START / 1000 + 60 }, /milliseconds/],
  [{ minPlayers: 1 }, /minPlayers/],
  [{ minPlayers: 10, maxPlayers: 9 }, /minPlayers cannot be above/],
  [{ maxPlayers: 10_001 }, /maxPlayers/],
  [{ seats: 2, maxPlayers: 10_000 }, /at most 2500 tables/],
  [{ levelMinutes: 0 }, /levelMinutes/],
  [{ levels: [] }, /levels/],
  [{ levels: [BREAK, LEVEL] }, /levels\.0: a break must follow a level/],
  [{ levels: [LEVEL, BREAK, BREAK] }, /levels\.2: a break must follow a level/],
  [{ levels: [{ ...LEVEL, ...BREAK }] }, /levels\.0/],
  [{ levels: [{ ...LEVEL, minutes: -1 }] }, /levels\.0/],
  [{ levels: [LEVEL, { stakes: { smallBlind: 50, bigBlind: 40 } }] }, /levels\.1: The small blind/],
  [{ levels: [LEVEL], ...LEVEL }, /leave out stakes/],
  [{ ...STUD, levels: [LEVEL] }, /has no blinds/],
  [{ ...STUD, stakes: { ante: 1, bringIn: 2, smallBet: 5, bigBlindAnte: 5 } }, /no big blind/],
  [{ stakes: { bigBlind: 20, ante: 2, bigBlindAnte: 20 } }, /replaces the ante/],
  [{ reEntries: 1 }, /lateLevels/],
  [{ rebuys: 1 }, /lateLevels/],
  [{ addOn: { cost: 10, chips: 0 } }, /addOn\.chips/],
  [{ bounty: { amount: 0 } }, /bounty\.amount/],
  [{ prizes: [50, 30] }, /add up to 100/],
  [{ prizes: [40, 60] }, /lower place cannot win more/],
  [{ prizes: [100, 0] }, /prizes/],
  [{ prizes: [50.005, 49.995] }, /two decimals/],
  [{ prizes: [50, 30, 20], maxPlayers: 2 }, /more prizes than entries/],
];

test('an impossible structure is refused with its reason, and nothing is stored or charged', async () => {
  const room = testRoom();
  const [host] = await entrants(room, 1);
  for (const [settings, reason] of IMPOSSIBLE) {
    const { status, body } = await host.http('POST', '/v1/tournaments', {
      ...FREEZEOUT,
      addedPrize: 50,
      ...settings,
    });
    expect([settings, status, body.detail]).toEqual([
      settings,
      expect.toBeOneOf([400, 422]),
      expect.stringMatching(reason),
    ]);
  }
  expect((await host.http('GET', '/v1/tournaments')).body).toEqual({ items: [], next: null });
  await expectAllHome(room, [host]);
});

test('a wallet that is too small pays for neither an added prize nor an entry with its bounty', async () => {
  const { room, host, event } = await registered(0, { entry: 1600, bounty: { amount: 1 } });
  const answers = [
    await host.http('POST', '/v1/tournaments', { ...FREEZEOUT, addedPrize: 1601 }),
    await event.post(host, 'entries'),
  ];
  expect(answers.map(({ body }) => body.code)).toEqual(['insufficient-chips', 'insufficient-chips']);
  expect(await event.view()).toMatchObject({ entries: 0, you: null });
  await expectAllHome(room, [host]);
});

test('each route refuses a field or query parameter that it does not know', async () => {
  const { host, event } = await registered(0);
  const posts = ['entries', 'withdrawal', 'rebuys', 'add-ons', 'deal', 'start', 'pause', 'resume', 'cancel'];
  for (const path of posts) {
    const { status, body } = await event.post(host, path, {
      ...(path === 'deal' && { accept: true }),
      odd: 1,
    });
    expect([path, status, body.detail]).toEqual([path, 400, expect.stringContaining('odd')]);
  }
  const reads = ['', '/standings', '/standings/csv', '/tables', '/rank'].map((path) => `/${event.id}${path}`);
  for (const path of ['', ...reads]) {
    const { status, body } = await host.http('GET', `/v1/tournaments${path}?odd=1`);
    expect([path, status, body.detail]).toEqual([path, 400, expect.stringContaining('odd')]);
  }
});

test('twenty registrations sent at once by one player take one entry', async () => {
  const { host, event } = await registered(0);
  const answers = await Promise.all(Array.from({ length: 20 }, () => event.post(host, 'entries')));
  expect(answers.map(outcomeOf).sort()).toEqual([200, ...new Array(19).fill('409 already-entered')]);
  expect([await event.view(), await walletsOf([host])]).toMatchObject([
    { entries: 1, pool: 100 },
    [{ balance: 1500, inPlay: 100 }],
  ]);
});

test('twenty rebuys sent at once by one player buy one stack', async () => {
  const { room, players, event } = await registered(2, { lateLevels: 1, rebuys: 5 });
  await event.order('start');
  await Promise.all(Array.from({ length: 20 }, () => event.post(players[0], 'rebuys')));
  await room.pass();
  expect([await event.view(players[0]), await walletsOf([players[0]])]).toMatchObject([
    { pool: 300, you: { stack: 3000 } },
    [{ balance: 1400 }],
  ]);
});

test('of those who register at once for the last seats, the rest pay nothing', async () => {
  const { room, event } = await registered(1, { maxPlayers: 3 });
  const rivals = await entrants(room, 5, 'R');
  const answers = await Promise.all(rivals.map((rival) => event.post(rival, 'entries')));
  await room.pass();
  expect(answers.map(outcomeOf).sort()).toEqual([200, 200, ...new Array(3).fill('409 tournament-full')]);
  expect((await walletsOf(rivals)).map(({ balance }) => balance)).toEqual(
    answers.map(({ status }) => (status === 200 ? 1500 : 1600)),
  );
});

test('a registration that races the start is either seated or refunded', async () => {
  const { room, host, players, event } = await registered(2, { startsAt: START + MINUTE });
  const racers = await entrants(room, 6, 'R');
  // Each racer's first write waits for its turn, and the start comes between the third and the fourth.
  const waiting = [];
  const unwrap = room.wrapStore((inner) => ({
    async write(writes) {
      await new Promise((go) => waiting.push(go));
      return inner.write(writes);
    },
  }));
  const requests = racers.map((racer) => event.post(racer, 'entries'));
  await expect.poll(() => waiting.length, { interval: 1 }).toBe(6);
  unwrap();
  for (const go of waiting.splice(0, 3)) go();
  await expect.poll(async () => (await event.view()).entries, { interval: 1 }).toBe(5);
  await room.pass(MINUTE);
  for (const go of waiting) go();
  const answers = await Promise.all(requests);
  await room.pass();

  const fates = await Promise.all(
    racers.map(async (racer, index) => [
      outcomeOf(answers[index]),
      (await walletsOf([racer]))[0].balance,
      racer.take('seated').length > 0,
    ]),
  );
  expect(fates.sort()).toEqual([
    ...new Array(3).fill([200, 1500, true]),
    ...new Array(3).fill(['409 registration-closed', 1600, false]),
  ]);
  await event.playOut();
  await expectAllHome(room, [host, ...players, ...racers]);
});

test('an order or a request at the wrong time is refused with its reason', async () => {
  const { host, players, event } = await registered(2);
  const outcomes = async (caller, ...paths) => {
    const answers = [];
    for (const path of paths) answers.push((await event.post(caller, path)).body.reason);
    return answers;
  };
  expect(await outcomes(host, 'pause', 'resume', 'withdrawal')).toEqual([
    'tournament-not-running',
    'tournament-not-running',
    'not-entered',
  ]);
  await event.order('start');
  expect(await outcomes(host, 'start', 'entries')).toEqual(['tournament-started', 'registration-closed']);
  expect(await outcomes(players[0], 'withdrawal', 'rebuys', 'add-ons')).toEqual([
    'tournament-started',
    'no-rebuys-left',
    'no-add-on',
  ]);
  await event.order('cancel');
  expect(await outcomes(host, 'cancel', 'resume', 'entries')).toEqual(new Array(3).fill('tournament-over'));
  expect(outcomeOf(await host.http('GET', '/v1/tournaments/none'))).toBe('404 unknown-tournament');
});

test('a repeated Idempotency-Key creates, enters and buys once, even after the entry was withdrawn', async () => {
  const room = testRoom();
  const [host, rival] = await entrants(room, 2);
  const key = (name) => ({ 'idempotency-key': name });
  const create = () => host.http('POST', '/v1/tournaments', { ...FREEZEOUT, addedPrize: 7 }, key('create'));
  expect((await create()).body.id).toBe((await create()).body.id);

  const event = await openTournament(room, host, { lateLevels: 1, rebuys: 2 });
  const twice = async (path, name) => [
    outcomeOf(await event.post(host, path, {}, key(name))),
    outcomeOf(await event.post(host, path, {}, key(name))),
  ];
  expect([
    await twice('entries', 'in'),
    await twice('withdrawal', 'out'),
    await twice('entries', 'in'),
  ]).toEqual(new Array(3).fill([200, 200]));
  expect((await event.view()).entries).toBe(0);
  await event.enter(host, rival);
  expect([await twice('start', 'go'), await twice('rebuys', 'more')]).toEqual(new Array(2).fill([200, 200]));
  expect(await walletsOf([host])).toMatchObject([{ balance: 1600 - 7 - 200 }]);
});
