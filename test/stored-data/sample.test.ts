import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { gunzipSync, gzipSync } from 'node:zlib';
import { describe, expect, onTestFinished, test } from 'vitest';
import { audit } from '../../clients/cli/log/audit.ts';
import { exportEvents } from '../../clients/cli/log/export-events.ts';
import { verifyHistory } from '../../domain/fairness/verify-history.ts';
import { AUDITED_KINDS } from '../../domain/kinds.ts';
import { commitRange, directoryRanges } from '../../functions/services/log/keys.ts';
import { openSqliteStore } from '../../infra/local/sqlite/store.ts';
import { run } from '../clients/cli/log/audit-support.ts';
import { auditStore } from '../domain/audit/busy-room.ts';
import { stayIn } from '../support/full-table.ts';
import { scratchFolder } from '../support/scratch-folder.ts';
import { httpAs, openSocket } from '../support/test-clients.ts';
import { HOUR, MINUTE, testRoom } from '../support/test-room.ts';
import { playEveryEvent } from './every-event.ts';
import { storedSchemas } from './schemas.ts';

// Each format-N folder holds what the Tapis that wrote format N stored, and is never edited or made again.
const HERE = fileURLToPath(new URL('.', import.meta.url));
const SAMPLES = readdirSync(HERE).filter((name) => name.startsWith('format-'));

const FORMAT_VERSION = Math.max(...AUDITED_KINDS.map(({ kind }) => kind.format));

async function eventTypesIn(store) {
  const streams = (await Promise.all(directoryRanges().map((range) => store.query(range)))).flat();
  const items = await Promise.all(streams.map(({ sk }) => store.query(commitRange(sk, 1))));
  const typesIn = ({ pk, body }) => JSON.parse(body).events.map(({ type }) => `${pk.split('/')[0]} ${type}`);
  return new Set(items.flat().flatMap(typesIn));
}

async function reportOf(source) {
  const { ok, streams, commits, hands, chips, faults, heads } = JSON.parse(
    (await run(audit, { ...source, json: true })).out,
  );
  return { ok, streams, commits, hands, chips, faults, heads };
}

async function writeSample(folder, data, { now }) {
  mkdirSync(folder);
  writeFileSync(join(folder, 'schemas.json.gz'), gzipSync(JSON.stringify(storedSchemas())));
  writeFileSync(join(folder, 'events.jsonl'), (await run(exportEvents, { source: { data } })).out);
  writeFileSync(
    join(folder, 'expected.json'),
    `${JSON.stringify({ now, report: await reportOf({ data }) }, null, 2)}\n`,
  );
  writeFileSync(join(folder, 'tapis.db.gz'), gzipSync(readFileSync(join(data, 'tapis.db')), { level: 9 }));
}

test('the play that makes a sample records every type of event', { timeout: 90_000 }, async () => {
  const data = scratchFolder();
  const store = openSqliteStore(join(data, 'tapis.db'));
  const room = testRoom({ store });
  await playEveryEvent(room);
  const recorded = await eventTypesIn(store);
  await store.close();
  const types = AUDITED_KINDS.flatMap(({ kind }) =>
    kind.eventSchema.options.map(({ shape }) => `${kind.name} ${shape.type.value}`),
  );
  expect(types.filter((type) => !recorded.has(type))).toEqual([]);
  if (process.env.TAPIS_NEW_SAMPLE) await writeSample(join(HERE, `format-${FORMAT_VERSION}`), data, room);
});

test('there is a sample of every format', () => {
  expect(SAMPLES).toEqual(Array.from({ length: FORMAT_VERSION }, (_, index) => `format-${index + 1}`));
});

describe.each(SAMPLES)('a room stored in %s', (sample) => {
  const { now, report } = JSON.parse(readFileSync(join(HERE, sample, 'expected.json'), 'utf8'));

  function unpack() {
    const data = scratchFolder();
    writeFileSync(join(data, 'tapis.db'), gunzipSync(readFileSync(join(HERE, sample, 'tapis.db.gz'))));
    return data;
  }

  async function reopen() {
    const store = openSqliteStore(join(unpack(), 'tapis.db'));
    onTestFinished(() => store.close());
    const room = testRoom({ store, seed: 'a later day' });
    room.now = now;
    const auditor = await room.operator('auditor');
    const [table] = (await auditor.http('GET', '/v1/tables')).body.items;
    const players = [];
    for (const { playerId: id } of table.players) {
      const http = httpAs(
        room,
        await room.tokens.issue('token', { id, roles: ['player'], since: 0, validUntil: now + 9 * HOUR }),
      );
      players.push({ http, socket: await openSocket(room, (await http('POST', '/v1/tickets')).body.url) });
    }
    const viewOf = async ({ http }) => (await http('GET', `/v1/tables/${table.id}`)).body;
    return { store, room, auditor, players, tableId: table.id, viewOf };
  }

  test('passes the audit with the totals and heads that it had, from its data file and from its export', async () => {
    expect(report).toMatchObject({ ok: true, faults: [] });
    expect(await reportOf({ data: unpack() })).toEqual(report);
    expect(await reportOf({ file: join(HERE, sample, 'events.jsonl') })).toEqual(report);
  });

  test('finishes its hand in progress from the same deck, deals another, and still passes', async () => {
    const { store, room, players, tableId, viewOf } = await reopen();
    expect((await viewOf(players[0])).hand).toMatchObject({
      number: 1,
      street: 'flop',
      pots: [{ amount: 90 }],
    });
    for (const number of [1, 2]) {
      for (let { hand } = await viewOf(players[0]); hand; { hand } = await viewOf(players[0])) {
        const player = players[hand.turn.seat];
        const view = await viewOf(player);
        await player.socket.send({ action: 'act', tableId, turn: view.you.turn.id, move: stayIn(view) });
      }
      const history = (await players[0].http('GET', `/v1/tables/${tableId}/hands/${number}`)).body;
      expect(verifyHistory(history)).toEqual({ ok: true, cardsProven: 11 });
      await room.pass(3000);
    }
    expect(await auditStore(store, { heads: report.heads })).toMatchObject({
      ok: true,
      hands: report.hands + 2,
    });
  });

  test('left to its clocks, times out of that hand and pays its leavers', async () => {
    const { store, room } = await reopen();
    await room.pass(40 * MINUTE);
    const { ok, chips, hands } = await auditStore(store, { heads: report.heads });
    expect([ok, chips.granted]).toEqual([true, report.chips.granted]);
    expect(hands).toBeGreaterThan(report.hands);
    expect(chips.wallets).toBeGreaterThan(report.chips.wallets);
  });

  test('serves its old ledgers and hands', async () => {
    const { auditor, players } = await reopen();
    const { items } = (await players[0].http('GET', '/v1/wallet/entries')).body;
    expect(items.reduce((balance, { amount }) => balance + amount, 0)).toBe(items[0].balance);
    const read = async (path) =>
      (await auditor.http('GET', `/v1/${path}`, '', { 'tapis-protocol': '2' })).body;
    const verdicts = [];
    for (const { stream } of report.heads.filter(({ stream }) => stream.startsWith('table/'))) {
      const hands = `${stream.replace('table', 'tables')}/hands`;
      for (const { number } of (await read(`${hands}?limit=100`)).items)
        verdicts.push(verifyHistory(await read(`${hands}/${number}`)).ok);
    }
    expect(verdicts).toEqual(new Array(report.hands).fill(true));
  });
});
