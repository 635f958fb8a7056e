import { createHash } from 'node:crypto';
import { inspect } from 'node:util';
import { describe, expect, test } from 'vitest';
import { commitmentOf } from '../../../../domain/fairness/deck.ts';
import { tableKind } from '../../../../domain/table/kind.ts';
import { VARIANTS } from '../../../../domain/variants/variants.ts';
import { openRoom } from '../../../../functions/services/room.ts';
import { HOUR, SECOND } from '../../../support/test-room.ts';
import { accepted, dealtTable, walletOf } from '../../../support/test-table.ts';
import { errorReply } from '../../replies.ts';
import { recordWrites } from '../../store-probes.ts';

const sha256 = (text) => createHash('sha256').update(text).digest('hex');
const has = (commit, type) => commit.events.some((event) => event.type === type);

/** Three hands, the second drawn out past fifty commits, with top-ups, a time-out and a cash-out. */
async function playedTable() {
  const scene = await dealtTable({ players: 3 });
  const { room, table, players } = scene;
  await table.checkDown();
  await table.deal();
  for (let count = 0; count < 55; count++) {
    room.now += SECOND / 2;
    accepted(await table.send(players[count % 3], 'addChips', { amount: 1 }));
  }
  await table.checkDown();
  await table.deal();
  await room.pass((await table.turn()).deadline - room.now);
  accepted(await table.send(players[0], 'leave'));
  await table.checkDown();
  const wallets = await Promise.all(players.map(({ id }) => room.log(`wallet/${id}`)));
  return { ...scene, log: await table.log(), wallets };
}

test('a commit holds its place, time, actor, command, events, salt and link, with the deadline beside it', async () => {
  const { room, table } = await dealtTable();
  const { player, command } = await table.turn();
  await room.pass(SECOND);
  const call = command({ type: 'call' });
  accepted(await player.send(call));
  const [dealt, { item, commit }] = (await table.log()).slice(-2);
  const { now } = room;
  expect(commit).toEqual({
    format: 1,
    rules: 2,
    stream: `table/${table.id}`,
    version: 5,
    time: now,
    actor: { role: 'player', id: player.id },
    command: { type: 'act', id: call.id, turn: call.turn, move: { type: 'call' } },
    events: [
      { type: 'called', player: 1, amount: 5 },
      { type: 'turnStarted', player: 0, at: now, turnMs: 30_000, bankMs: 30_000 },
    ],
    salt: expect.stringMatching(/^[0-9a-f]{32}$/),
    previous: sha256(dealt.item.body),
  });
  expect(item).toEqual({
    pk: `table/${table.id}`,
    sk: 'commit#000000000000005',
    body: item.body,
    checkpointAt: 4,
    dueAt: now + 60_000,
  });
  expect(dealt.commit.actor).toEqual({ role: 'house' });
});

test('every stream counts from 1, chains the hashes of its stored strings and never repeats a salt', async () => {
  const { log, wallets } = await playedTable();
  for (const stream of [log, ...wallets]) {
    expect(stream.map(({ commit }) => [commit.version, commit.previous])).toEqual(
      stream.map((_, index) => [index + 1, index === 0 ? null : sha256(stream[index - 1].item.body)]),
    );
  }
  const salts = [log, ...wallets].flat().map(({ commit }) => commit.salt);
  expect(new Set(salts).size).toBe(salts.length);
});

test('a checkpoint rides in the first commit of the table and of each hand, and in at least every 50th', async () => {
  const { log } = await playedTable();
  const versionsOf = (entries) => entries.map(({ commit }) => commit.version);
  const [first, second, third] = versionsOf(log.filter(({ commit }) => has(commit, 'handStarted')));
  const checkpoints = versionsOf(log.filter(({ item }) => item.checkpoint));
  expect(checkpoints).toEqual([1, first, second, second + 50, third]);
  expect(log.map(({ item }) => item.checkpointAt)).toEqual(
    versionsOf(log).map((version) => checkpoints.findLast((checkpoint) => checkpoint <= version)),
  );
});

test('at every version, a cold load equals a fold of all the events', async () => {
  const { room, table, log } = await playedTable();
  let folded = null;
  for (const { item, commit } of log) {
    folded = commit.events.reduce(tableKind.evolve, folded);
    const { state, version, hash } = await openRoom(room.ports).tables.load(table.id, {
      upTo: commit.version,
    });
    expect({ state, version, hash }).toEqual({
      state: folded,
      version: commit.version,
      hash: sha256(item.body),
    });
  }
});

test('a cache that has fallen far behind catches up to the same head as a cold load', async () => {
  const { room, table, log } = await playedTable();
  const cold = await openRoom(room.ports).tables.load(table.id);
  for (const upTo of [1, 6, 20, 66, log.length - 1]) {
    const { tables } = openRoom(room.ports);
    await tables.load(table.id, { upTo });
    expect(await tables.load(table.id)).toEqual(cold);
  }
});

test("each deck's secret is beside the body, matches its commitment and appears nowhere else", async () => {
  const { log, players } = await playedTable();
  const secrets = Object.assign({}, ...log.map(({ item }) => JSON.parse(item.secrets ?? '{}')));
  const committed = log.flatMap(({ commit }) => commit.events).filter(({ type }) => type === 'deckCommitted');
  expect(committed).toEqual(
    [1, 2, 3, 4].map((hand) => ({
      type: 'deckCommitted',
      hand,
      commitment: commitmentOf(secrets[hand], 0, VARIANTS.holdem.deck),
    })),
  );
  const elsewhere = JSON.stringify([
    log.map(({ item }) => [item.body, item.checkpoint]),
    players.map(({ inbox }) => inbox),
  ]);
  for (const secret of Object.values(secrets)) {
    expect(secret).toMatch(/^[0-9a-f]{64}$/);
    expect(elsewhere.includes(secret)).toBe(false);
  }
});

test("both halves of every transfer are the same transfer, and name each other's version", async () => {
  const { log, wallets } = await playedTable();
  const halves = (type) =>
    [log, ...wallets]
      .flat()
      .flatMap(({ commit }) =>
        commit.events
          .filter((event) => event.type === type)
          .map(({ transfer, otherVersion }) => ({ transfer, otherVersion, ...commit })),
      )
      .sort((a, b) => a.transfer.id.localeCompare(b.transfer.id));
  const [sent, received] = [halves('chipsSent'), halves('chipsReceived')];
  expect(new Set(sent.map(({ transfer }) => transfer.id)).size).toBe(3 + 55 + 1);
  expect(
    sent.map((half) => [half.transfer, half.stream, half.transfer.to, half.version, half.otherVersion]),
  ).toEqual(
    received.map((half) => [half.transfer, half.transfer.from, half.stream, half.otherVersion, half.version]),
  );
});

test('a transfer and its receipt, which is kept a day, are one transaction', async () => {
  const { room, table, players } = await dealtTable();
  const [a] = players;
  const writes = recordWrites(room);
  accepted(await table.send(a, 'addChips', { id: 'top-up', amount: 50 }));
  expect(
    writes.map((each) => each.map(({ put, if: condition }) => [put.pk, put.expiresAt, condition])),
  ).toEqual([
    [
      [`table/${table.id}`, undefined, 'absent'],
      [`wallet/${a.id}`, undefined, 'absent'],
      [`receipts#${a.id}`, (room.now + 24 * HOUR) / 1000, 'absent'],
    ],
  ]);
});

test('a receipt holds for a day, and then its id is free although the item is still there', async () => {
  const { room, table, players } = await dealtTable();
  const balanceAfterTopUp = async () => {
    accepted(await table.send(players[0], 'addChips', { id: 'top-up', amount: 50 }));
    return (await walletOf(players[0])).balance;
  };
  expect(await balanceAfterTopUp()).toBe(1350);
  room.now += 24 * HOUR - 1;
  expect(await balanceAfterTopUp()).toBe(1350);
  room.now += 1;
  expect(await balanceAfterTopUp()).toBe(1300);
  expect(await balanceAfterTopUp()).toBe(1300);
});

test("time does not run backwards within a stream when a Lambda's clock is behind", async () => {
  const { room, table } = await dealtTable();
  const dealtAt = room.now;
  room.now -= SECOND;
  await table.play('call');
  expect((await table.log()).at(-1).commit.time).toBe(dealtAt);
});

describe('a commit that cannot be read stops its table, is named in the log, and puts no card there', () => {
  const edit = (field, from, to) => (item) => ({ ...item, [field]: item[field].replace(from, to) });

  test.each([
    ['from a later format', edit('body', '"format":1', '"format":99'), /format 99.*Upgrade Tapis/],
    [
      'with a later checkpoint',
      edit('checkpoint', '"version":2', '"version":99'),
      /format 99.*Upgrade Tapis/,
    ],
    [
      'with a later event',
      edit('body', '"type":"blindPosted"', '"type":"bombPosted"'),
      /"bombPosted".*Upgrade Tapis/,
    ],
    ['with a field that is not known', edit('body', '"type":"blindPosted"', '"dead":true,$&'), /malformed/],
    [
      'whose checkpoint has a field that is not known',
      edit('checkpoint', '"deadMoney"', '"boards":[],$&'),
      /malformed/,
    ],
    ['broken beside a card', edit('body', '"cards":["', '"cards":[?"'), /not JSON/],
    [
      'with a card for a number',
      edit('body', /"player":0,("face":"down","cards":(\[.*?\]))/, '"player":$2,$1'),
      /malformed/,
    ],
    ['whose checkpoint is broken beside a card', edit('checkpoint', '"down":["', '"down":[?"'), /not JSON/],
  ])('%s', async (_, spoil, reason) => {
    const { room, table } = await dealtTable();
    const { player, command, deadline } = await table.turn();
    const { item, commit } = (await table.log()).at(-1);
    const cards = commit.events.flatMap((event) => event.cards ?? []);
    await room.store.write([{ put: spoil(item) }]);
    room.restart();

    expect(await player.send(command({ type: 'call' }))).toEqual(
      reason.source.includes('Upgrade')
        ? errorReply('unavailable', /upgrade Tapis/)
        : errorReply('internal-error', /room failed/),
    );
    room.now = deadline;
    await room.fire({ stream: `table/${table.id}`, dueAt: deadline });
    await room.sweep();
    await room.deliver([{ sequence: '1', item: spoil(item) }]);

    const errors = room.takeErrors();
    expect(new Set(errors.map(({ message }) => message)).size).toBe(4);
    for (const { error } of errors) {
      expect(error.message).toContain(`${item.pk} ${item.sk}`);
      expect(error.message).toMatch(reason);
    }
    expect(cards).toHaveLength(4);
    expect(inspect(errors, { depth: null })).not.toMatch(new RegExp(`\\b(${cards.join('|')})\\b`));
    expect(await room.store.query({ pk: item.pk })).toHaveLength(commit.version);
  });
});
