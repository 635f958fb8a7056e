import { expect, test } from 'vitest';
import { commitKey, directoryKey } from '../../../functions/services/log/keys.ts';
import { testRoom } from '../../support/test-room.ts';
import { accepted } from '../../support/test-table.ts';
import { seatedTable } from './busy-room.ts';

async function secondHand() {
  const room = testRoom();
  const players = await room.players('A', 'B', 'C');
  const table = await seatedTable(room, players);
  await table.deal();
  await table.finishHand();
  const cut = await table.version();
  return { room, players, table, cut, auditor: await room.operator('auditor') };
}

/** The answer to every question about the table that the routes can be asked, up to well beyond its end. */
async function allAnswers({ auditor, table, cut }) {
  const paths = ['streams', `streams?stream=${table.stream}`, `commits?stream=${table.stream}`];
  for (let version = cut - 1; version < cut + 10; version++) {
    paths.push(
      `commits?stream=${table.stream}&cursor=${version}`,
      `commits?stream=${table.stream}&cursor=${version}&to=${version}`,
      `commits?stream=${table.stream}&cursor=${cut}&to=${version}&limit=1000&head=${version}`,
      `other-half?stream=${table.stream}&version=${version}`,
    );
  }
  const answers = [];
  for (const path of paths) answers.push(await auditor.http('GET', `/v1/log/${path}`));
  expect(answers.filter(({ status }) => status !== 200)).toEqual([]);
  return answers.map(({ body }) => body);
}

test('no answer changes while a hand is dealt, played and pre-acted, until it ends', async () => {
  const setting = await secondHand();
  const { table, players } = setting;
  const before = await allAnswers(setting);
  await table.deal();
  await table.move();
  const waiter = players.find((player) => player !== table.toAct());
  accepted(await table.send(waiter, 'preAct', { round: table.viewOf(waiter).hand.round, choice: 'callAny' }));
  expect(await allAnswers(setting)).toEqual(before);
  await table.finishHand();
  expect(await allAnswers(setting)).not.toEqual(before);
});

test("a finished hand's secret comes once, with its first commit, and no later hand's ever", async () => {
  const { table, auditor } = await secondHand();
  await table.deal();
  const starts = (await table.log()).filter(({ commit }) =>
    commit.events.some(({ type }) => type === 'handStarted'),
  );
  const secrets = Object.assign({}, ...starts.map(({ item }) => JSON.parse(item.secrets)));
  const { body } = await auditor.http('GET', `/v1/log/commits?stream=${table.stream}`);
  const times = (secret) => JSON.stringify(body).split(secret).length - 1;
  expect(Object.values(secrets).map(times)).toEqual([1, 0, 0]);
  expect(body.items.find(({ secret }) => secret)).toMatchObject({
    version: starts[0].commit.version,
    secret: secrets[1],
  });
});

test('a name that looks like the end of a hand does not move the cut', async () => {
  const { room, table, auditor, cut } = await secondHand();
  await table.deal();
  await table.sit(await room.player('"type":"handEnded"'));
  expect((await auditor.http('GET', `/v1/log/streams?stream=${table.stream}`)).body.items).toEqual([
    { stream: table.stream, head: cut },
  ]);
});

test('only an auditor reads the log, and only an admin rebuilds', async () => {
  const { room, players, table, auditor } = await secondHand();
  const callers = [room, players[0], await room.operator('admin'), auditor];
  const statuses = (...request) =>
    Promise.all(callers.map(async ({ http }) => (await http(...request)).status));
  for (const route of ['streams', 'commits', 'other-half']) {
    expect(await statuses('GET', `/v1/log/${route}?stream=${table.stream}&version=2`)).toEqual([
      401, 403, 403, 200,
    ]);
  }
  expect(await statuses('POST', '/v1/rebuilds', {})).toEqual([401, 403, 200, 403]);
});

test.each([
  'commits',
  'commits?stream=room',
  'commits?stream=table/a&cursor=x',
  'commits?stream=table/a&to=0',
])('%s is refused as invalid', async (path) => {
  const auditor = await testRoom().operator('auditor');
  expect((await auditor.http('GET', `/v1/log/${path}`)).body.code).toBe('invalid-message');
});

async function pagesOf(auditor, path) {
  const pages = [(await auditor.http('GET', path)).body];
  while (pages.at(-1).next)
    pages.push((await auditor.http('GET', `${path}&cursor=${pages.at(-1).next}`)).body);
  return pages;
}

test('pages give every commit once, and even of the largest stay under half of what Lambda allows', async () => {
  const room = testRoom();
  const versions = Array.from({ length: 260 }, (_, index) => index + 1);
  const bodyOf = (version) => (version > 250 ? '"'.repeat(300_000) : '{}');
  await Promise.all(
    versions.map((version) =>
      room.store.write([{ put: { ...commitKey('wallet/a', version), body: bodyOf(version) } }]),
    ),
  );
  const pages = await pagesOf(await room.operator('auditor'), '/v1/log/commits?stream=wallet/a');
  expect(pages.flatMap(({ items }) => items.map(({ version }) => version))).toEqual(versions);
  expect(Math.max(...pages.map((page) => JSON.stringify(JSON.stringify(page)).length))).toBeLessThan(
    3_000_000,
  );
});

test('pages of the directory give every stream once, in order of name', async () => {
  const room = testRoom();
  const names = Array.from({ length: 230 }, (_, index) => `wallet/${index}`).sort();
  await Promise.all(names.map((name) => room.store.write([{ put: directoryKey(name) }])));
  const pages = await pagesOf(await room.operator('auditor'), '/v1/log/streams?');
  expect(pages.flatMap(({ items }) => items.map(({ stream }) => stream))).toEqual(names);
});
