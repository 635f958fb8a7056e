import fc from 'fast-check';
import { expect, test } from 'vitest';
import { seededRandom } from '../../../../clients/bots/random.ts';
import { serverMessageSchema } from '../../../../domain/protocol/messages.ts';
import { applyChange } from '../../../../domain/protocol/patches/changes.ts';
import { withLongNames } from '../../../../domain/protocol/patches/short-names.ts';
import { openSqliteStore } from '../../../../infra/local/sqlite/store.ts';
import { SECOND, testRoom } from '../../../support/test-room.ts';
import { dealtTable, openTable } from '../../../support/test-table.ts';

const CARD = /(?<=")[2-9TJQKA][cdhs](?=")/g;
const cardsIn = (message) => JSON.stringify(message).match(CARD) ?? [];

/** One person with two sockets. Whatever the second is sent must come to what the first is. */
async function twoSockets(player, table) {
  const patched = await player.connect({ patches: true });
  const [wholes, held] = [new Map(), new Map()];
  for (const socket of [player, patched]) await table.send(socket, 'watch');
  const viewer = {
    player,
    patched,
    patches: 0,
    latest: undefined,
    compare() {
      for (const whole of player.take('snapshot'))
        wholes.set(whole.version, [...(wholes.get(whole.version) ?? []), whole]);
      for (const message of patched.take().filter(({ type }) => type === 'patch' || type === 'snapshot')) {
        const {
          from,
          changes,
          replyTo: _,
          ...rest
        } = withLongNames(serverMessageSchema.parse(message) && message);
        if (message.type === 'patch' && !(message.version <= viewer.latest.version)) {
          expect([...held.keys()], 'the versions held').toContain(from);
          const snapshot = { ...rest, type: 'snapshot', table: applyChange(held.get(from), changes) };
          const { replyTo: __, ...whole } = wholes
            .get(message.version)
            .find(({ serverTime }) => serverTime === message.serverTime);
          expect(snapshot).toEqual(whole);
          expect(cardsIn(whole)).toEqual(expect.arrayContaining(cardsIn(message)));
          viewer.patches++;
          Object.assign(rest, snapshot);
        }
        if (!rest.table) continue;
        held.set(rest.version, rest.table);
        if (!(rest.version < viewer.latest?.version)) viewer.latest = rest;
      }
    },
  };
  viewer.compare();
  return viewer;
}

function moveOf({ you, seats }, pick) {
  const { type, min } = pick(
    you.turn.moves.flatMap((move) => (move.type === 'fold' ? move : [move, move, move])),
  );
  if (type === 'draw') return { type, discard: seats.find(({ seat }) => seat === you.seat).cards.slice(3) };
  return { type, to: min };
}

async function playAtRandom(seed, settings) {
  const random = seededRandom(seed);
  const pick = (choices) => choices[Math.floor(random() * choices.length)];
  const store = openSqliteStore(':memory:');
  const room = testRoom({ store, seed: String(seed) });
  const players = await room.players(...'ABCDE');
  const table = await openTable(room, players[0], { seats: 4, ...settings });
  const viewers = [];
  for (const player of players) viewers.push(await twoSockets(player, table));
  const send = ({ player, patched }, ...command) => table.send(pick([player, patched]), ...command);
  for (const viewer of viewers.slice(0, 3)) await send(viewer, 'sit', { buyIn: 200 });

  async function move() {
    const viewer = viewers.find(({ latest }) => latest.table.you?.turn);
    if (!viewer) return room.pass(3 * SECOND);
    const view = viewer.latest.table;
    const entropy = { hand: view.nextDeck.hand, value: 'e'.repeat(32) };
    return send(viewer, 'act', { turn: view.you.turn.id, move: moveOf(view, pick), entropy });
  }
  function preAct(viewer) {
    const { you, hand } = viewer.latest.table;
    const offer = pick(you?.preActions ?? []);
    return (
      offer &&
      send(viewer, 'preAct', { round: hand.round, choice: offer.choice, amount: offer.amount ?? offer.min })
    );
  }
  const steps = [
    ...Array(10).fill(move),
    ...Array(3).fill(preAct),
    // Until one of these, the stream's records pile up into a batch.
    ...Array(4).fill(() => room.pass(pick([0, 3, 3, 40]) * SECOND)),
    (viewer) => send(viewer, pick(['leave', 'sitOut', 'sitIn', 'show', 'joinWaitlist'])),
    (viewer) => send(viewer, 'sit', { buyIn: 200 }),
    (viewer) => send(viewer, pick(['addChips', 'straddle']), { amount: 5, on: random() < 0.5 }),
    () => room.restart(),
    async ({ player }) => {
      await player.http('POST', '/v1/me/name', { name: `Name ${Math.floor(random() * 100)}` });
      // Two Lambdas may disagree on a name for a minute, and then two whole snapshots would too.
      room.restart();
    },
  ];
  for (let step = 0; step < 100; step++) {
    for (const viewer of viewers) viewer.compare();
    await pick(steps)(pick(viewers));
  }
  await store.close();
  return viewers.map(({ patches }) => patches);
}

test.each([
  { variant: 'holdem', straddle: 'optional' },
  { variant: 'stud', limit: 'fixed-limit', stakes: { ante: 1, bringIn: 2, smallBet: 10 } },
  { variant: 'five-card-draw' },
])(
  'patches give every viewer exactly their snapshots, and no other card: $variant',
  async (settings) => {
    await fc.assert(
      fc.asyncProperty(fc.nat(), async (seed) => {
        expect(Math.min(...(await playAtRandom(seed, settings)))).toBeGreaterThan(0);
      }),
      { numRuns: Number(process.env.TAPIS_PATCH_RUNS ?? 2), endOnFailure: true },
    );
  },
  300_000,
);

test('a name that a stale Lambda went on pushing is mended by the first patch after its minute', async () => {
  const { room, table, players } = await dealtTable({ players: 3 });
  const viewer = await twoSockets(players[0], table);
  await players[1].http('POST', '/v1/me/name', { name: 'Renamed' });
  const namesAfter = async (seconds) => {
    await room.pass(seconds * SECOND);
    await table.play('call');
    viewer.compare();
    return viewer.latest.table.seats.map(({ name }) => name);
  };
  expect([await namesAfter(30), await namesAfter(50)]).toEqual([
    ['A', 'B', 'C'],
    ['A', 'Renamed', 'C'],
  ]);
  expect(viewer.patches).toBe(2);
});

test.each([
  [undefined, 'snapshot'],
  [{ patches: false }, 'snapshot'],
  [['a body that version 0.1.0 would have passed over'], 'snapshot'],
  [{ patches: true }, 'patch'],
])('a ticket asked for with %j gives a socket that is sent a %s', async (body, type) => {
  const { table, players } = await dealtTable();
  const socket = await players[0].connect(body);
  await table.send(socket, 'watch');
  await table.play('call');
  expect(socket.take().at(-1).type).toBe(type);
});

test('a ticket is refused if `patches` is not true or false', async () => {
  const { status, body } = await (await testRoom().player('A')).http('POST', '/v1/tickets', {
    patches: 'yes',
  });
  expect([status, body.details]).toEqual([400, { field: 'patches' }]);
});
