import { describe, expect, test } from 'vitest';
import { seededRandom } from '../../../../clients/bots/random.ts';
import { chooseMove } from '../../../../clients/bots/strategy.ts';
import { verifyHistory } from '../../../../domain/fairness/verify-history.ts';
import { replayHands } from '../../../../domain/history/replay.ts';
import { auditStore } from '../../../domain/audit/busy-room.ts';
import { passiveMove } from '../../../support/offline-table.ts';
import { testRoom } from '../../../support/test-room.ts';
import { accepted, dealtTable, openTable } from '../../../support/test-table.ts';
import { entrants, openTournament, shove } from '../../../support/test-tournament.ts';
import { errorReply, problem } from '../../replies.ts';

const mixed = (mix) => ({ variant: undefined, limit: undefined, mix });
const noLimit = (variant) => ({ variant, limit: 'no-limit' });
const BOMBS = { bombPots: { everyHands: 2, ante: 20, boards: 2 } };
const HORSE = ['holdem', 'omaha-hi-lo', 'razz', 'stud', 'stud-hi-lo'].map(
  (variant) => `fixed-limit ${variant}`,
);
const EIGHT_GAME = ['fixed-limit deuce-seven-triple-draw', ...HORSE, 'no-limit holdem', 'pot-limit omaha'];

function bots(seed) {
  const random = seededRandom(seed);
  return (table) => chooseMove({ table, moves: table.you.turn.moves }, random);
}

/** Every hand of these tables proves its cards and replays from PHH to its stacks, and the room audits clean. */
async function checkedHands(room, tableIds) {
  await room.pass();
  const auditor = await room.operator('auditor');
  const hands = [];
  for (const id of tableIds) {
    const { items } = (await auditor.http('GET', `/v1/tables/${id}/hands?limit=100`)).body;
    for (const { number } of items.toReversed()) {
      const read = async (format) =>
        (await auditor.http('GET', `/v1/tables/${id}/hands/${number}?format=${format}`)).body;
      const history = await read('json');
      expect(verifyHistory(history), `hand ${number}`).toMatchObject({ ok: true });
      const [{ status, stacks, message }] = replayHands(await read('phh'));
      expect([status, message, stacks]).toEqual([
        'ok',
        null,
        history.players.map(({ finishingStack }) => finishingStack),
      ]);
      hands.push(history);
    }
  }
  expect(await auditStore(room.store)).toMatchObject({ ok: true, faults: [], notices: [] });
  return hands;
}

async function playCash(settings, { hands, players: count = 2, choose = bots(hands) }) {
  const room = testRoom({ protocol: 2 });
  const players = await room.players(...'ABC'.slice(0, count));
  const table = await openTable(room, players[0], settings);
  for (const player of players) {
    await table.sit(player);
    if (settings.runItTwice) accepted(await table.send(player, 'runItTwice', { on: true }));
  }
  for (let hand = 0; hand < hands; hand++) {
    for (const { stack, seat } of (await table.view()).seats)
      if (stack === 0) accepted(await table.send(players[seat], 'addChips', { amount: 200 }));
    await table.deal();
    while ((await table.view()).hand) {
      const { player, view, command } = await table.turn();
      accepted(await player.send(command(choose(view))));
    }
  }
  return { room, table, players, hands: await checkedHands(room, [table.id]) };
}

const gamesIn = (hands) => [...new Set(hands.map(({ limit, variant }) => `${limit} ${variant}`))];

describe('bots play for cash, and every hand verifies, replays and passes the audit', () => {
  test.each([
    ['horse', HORSE],
    ['eight-game', EIGHT_GAME],
  ])('a round of %s', async (mix, games) => {
    expect(gamesIn((await playCash(mixed(mix), { hands: 2 * games.length })).hands)).toEqual(games);
  });

  test('a mix with short deck, whose deck is committed a hand ahead', async () => {
    const mix = { games: ['holdem', 'short-deck', 'stud'].map(noLimit), handsEach: 1 };
    const { hands, players } = await playCash(mixed(mix), { hands: 5 });
    const decks = hands.map(({ events: [start] }) => start);
    expect(decks.map(({ hashes }) => hashes.length)).toEqual([52, 36, 52, 52, 36]);
    const published = new Set(players[0].take('snapshot').map(({ table }) => table.nextDeck.commitment));
    expect([...published].slice(0, 5)).toEqual(decks.map(({ commitment }) => commitment));
    const { items } = (await players[0].http('GET', '/v1/me/hands')).body;
    expect(items.map(({ variant }) => variant).reverse()).toEqual(hands.map(({ variant }) => variant));
  });

  test('five-card Omaha hi-lo on two boards', async () => {
    const { hands } = await playCash(
      { variant: 'five-card-omaha-hi-lo', limit: 'pot-limit', boards: 2 },
      { hands: 4, players: 3 },
    );
    expect(hands.map(({ boards }) => boards.length)).toEqual([2, 2, 2, 2]);
  });

  test('bomb pots on two boards, between hands that are run twice', async () => {
    const choose = (view) => (view.hand.bombPot ? bots(view.version)(view) : shove(view));
    const { hands } = await playCash({ runItTwice: true, ...BOMBS }, { hands: 4, players: 3, choose });
    const kinds = hands.map(({ bombPot, events }) =>
      bombPot ? 'bomb pot' : events.some(({ type }) => type === 'secondRunAgreed') && 'run twice',
    );
    expect(kinds).toEqual(['run twice', 'bomb pot', 'run twice', 'bomb pot']);
    expect(hands.map(({ boards, procedure }) => [boards.length, procedure])).toEqual(Array(4).fill([2, 2]));
  });
});

test.each([
  ['horse', mixed('horse'), HORSE],
  ['eight-game', mixed('eight-game'), EIGHT_GAME],
  [
    'two boards',
    { variant: 'five-card-omaha', limit: 'pot-limit', boards: 2 },
    ['pot-limit five-card-omaha'],
  ],
])(
  'bots play out a tournament of %s, and every hand verifies, replays and passes the audit',
  async (seed, settings, games) => {
    const room = testRoom({ protocol: 2, seed });
    const players = await entrants(room, 4);
    // A level for each hand, at stakes that bust nobody until every game has been dealt.
    const levels = [...games.map(() => 20), 2000].map((bigBlind) => ({
      stakes: { bigBlind },
      minutes: 0.05,
    }));
    levels[0].minutes = 0.06;
    const event = await openTournament(room, players[0], {
      ...settings,
      seats: 3,
      levels,
      bounty: { amount: 5 },
    });
    await event.enter(...players);
    await event.order('start');
    const tableIds = new Set();
    await event.playUntil(async ({ status }) => {
      for (const { id } of await event.tables()) tableIds.add(id);
      return status === 'finished';
    }, bots(1));
    expect(gamesIn(await checkedHands(room, tableIds))).toEqual(games);
  },
);

test("hold'em on one board is stored with none of this, through an all-in", async () => {
  const { table } = await playCash({}, { hands: 2, choose: shove });
  const log = await table.log();
  expect(Math.max(...log.map(({ commit }) => commit.format))).toBe(2);
  expect(JSON.stringify(log)).not.toMatch(/mix|[gG]ame|[bB]oards|ombPot|Twice|runOut|parked/);
});

test('only the commits that need it are stamped with format 3', async () => {
  const { table } = await playCash(
    { runItTwice: true, ...BOMBS },
    { hands: 2, choose: (view) => passiveMove(view.you.turn) },
  );
  const stamped = (await table.log()).filter(({ commit }) => commit.format === 3);
  expect(stamped.map(({ commit }) => commit.command.type)).toEqual([
    'create',
    'runItTwice',
    'runItTwice',
    'tick',
  ]);
});

test('a player who has made too many changes in a hand can still take back their consent', async () => {
  const {
    table,
    players: [a],
  } = await dealtTable({ protocol: 2, table: { runItTwice: true, straddle: 'optional' } });
  accepted(await table.send(a, 'runItTwice', { on: true }));
  for (let change = 0; change < 19; change++)
    accepted(await table.send(a, 'straddle', { on: change % 2 === 0 }));
  accepted(await table.send(a, 'runItTwice', { on: false }));
  expect(await table.send(a, 'runItTwice', { on: true })).toMatchObject({ reason: 'too-many-changes' });
});

test('a mix is listed under "mix", and under none of its games', async () => {
  const room = testRoom({ protocol: 2 });
  const a = await room.player('A');
  const [plain, horse] = [await openTable(room, a), await openTable(room, a, mixed('horse'))];
  await horse.sit(a);
  await room.pass();
  const listed = async (query) => (await a.http('GET', `/v1/tables?${query}`)).body.items.map(({ id }) => id);
  expect(horse.created).toMatchObject({ name: 'HORSE', mix: 'horse' });
  expect(
    await Promise.all(['variant=mix', 'variant=holdem', 'variant=mix&order=busy', 'order=busy'].map(listed)),
  ).toEqual([[horse.id], [plain.id], [horse.id], [horse.id, plain.id]]);
});

test.each([mixed('horse'), { boards: 2 }, BOMBS, { runItTwice: true }, { variant: 'five-card-omaha' }])(
  'a client of protocol 1 cannot list, read, watch or sit at a table of %j',
  async (settings) => {
    const room = testRoom();
    const [[host], old] = [await entrants(room, 1), await room.player('Old')];
    const { id: tableId } = await openTable(room, host, settings);
    expect((await old.http('GET', '/v1/tables')).body.items).toEqual([]);
    for (const path of ['', '/hands', '/hands/1'])
      expect(await old.http('GET', `/v1/tables/${tableId}${path}`)).toEqual(
        problem(409, 'not-available', /Tapis-Protocol/),
      );
    for (const action of ['watch', 'sit', 'joinWaitlist'])
      expect(await old.send({ action, tableId, buyIn: 200 })).toEqual(
        errorReply('not-available', /Tapis-Protocol/),
      );
  },
);

test('the snapshot that ends an all-in has the chances, for players and spectators alike, and no other has', async () => {
  const {
    room,
    table,
    players: [a, b],
  } = await dealtTable();
  const spectator = await room.player('S');
  accepted(await table.send(spectator, 'watch'));
  await table.play('call', 'check', 190, 'call');
  await room.pass();
  const [ofA, ...others] = [a, b, spectator].map((viewer) =>
    viewer.take('snapshot').filter(({ runOut }) => runOut),
  );
  expect(ofA.map(({ runOut }) => runOut.map(({ street }) => street))).toContainEqual(['turn', 'river']);
  for (const {
    runOut,
    table: { hand },
  } of [...ofA, ...others.map(([first]) => first)])
    expect([runOut, hand]).toEqual([ofA[0].runOut, null]);
});
