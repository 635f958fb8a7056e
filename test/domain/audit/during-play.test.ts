import { expect, test } from 'vitest';
import { cutLog } from '../../../clients/cli/log/cut-log.ts';
import { startAudit } from '../../../domain/audit/audit.ts';
import { AUDITED_KINDS } from '../../../domain/kinds.ts';
import { commitKey } from '../../../functions/services/log/keys.ts';
import { rawLogOf } from '../../../functions/services/log/raw-log.ts';
import { testRoom } from '../../support/test-room.ts';
import { accepted } from '../../support/test-table.ts';
import { auditStore, seatedTable } from './busy-room.ts';

test('chips brought during a hand are in flight until it ends, and count as in play', async () => {
  const room = testRoom({ settings: { rakePercent: 0 } });
  const [a, b] = await room.players('A', 'B');
  const table = await seatedTable(room, [a, b]);
  await table.deal();
  accepted(await table.send(a, 'addChips', { amount: 30 }));
  const chips = { granted: 3200, wallets: 2770, inPlay: 430, rake: 0 };
  const inFlight = [{ stream: `wallet/${a.id}`, version: 3, transfer: { amount: 30 } }];
  expect(await auditStore(room.store)).toMatchObject({ faults: [], hands: 0, chips, inFlight });
  await table.finishHand();
  expect(await auditStore(room.store)).toMatchObject({ faults: [], hands: 1, chips, inFlight: [] });
});

test('chips that a table owes and has not yet paid count as in play', async () => {
  const room = testRoom();
  const [player] = await room.players('A');
  const table = await seatedTable(room, [player]);
  room.wrapStore((inner) => ({
    write: (writes) =>
      writes.some(({ put }) => put?.pk.startsWith('wallet/'))
        ? Promise.reject(new Error('busy'))
        : inner.write(writes),
  }));
  accepted(await table.send(player, 'leave'));
  expect(room.takeErrors()).not.toEqual([]);
  expect(await auditStore(room.store)).toMatchObject({ faults: [], chips: { wallets: 1400, inPlay: 200 } });
});

test('there is no false fault when people play, arrive, open tables and leave between any two reads', async () => {
  const room = testRoom();
  const [a, b] = await room.players('A', 'B');
  const table = await seatedTable(room, [a, b]);
  let visitor = a;
  let side = table;
  const doings = [
    () => (table.toAct() ? table.move() : table.deal()),
    async () => {
      visitor = await room.player('Visitor');
      await table.sit(visitor, { waitForBigBlind: true });
    },
    async () => accepted(await table.send(visitor, 'leave')),
    async () => {
      side = await seatedTable(room, [b]);
    },
    () => (table.toAct() ? table.move() : table.deal()),
    async () => accepted(await side.send(b, 'leave')),
    async () => accepted(await table.send(a, 'addChips', { amount: 1 })),
  ];
  let [reads, done, turn] = [0, 0, Promise.resolve()];
  const afterSomePlay = (read) => (query) => {
    turn = turn.then(async () => {
      if (++reads % 3 === 0 && done < 70) await doings[done++ % doings.length]();
      return read(query);
    });
    return turn;
  };
  const store = { get: afterSomePlay(room.store.get), query: afterSomePlay(room.store.query) };

  const ways = new Set();
  while (done < 70) {
    const log = await cutLog(rawLogOf(store, AUDITED_KINDS));
    const audit = startAudit(AUDITED_KINDS);
    for await (const record of log.records) audit.take(record);
    const { faults, inFlight, heads, chips } = audit.finish(log.end());
    expect(faults).toEqual([]);
    expect(chips.wallets + chips.inPlay + chips.rake).toBe(chips.granted);
    for (const { stream, type, transfer } of inFlight) {
      ways.add(`${stream.split('/')[0]} ${type}`);
      const isKnown = (name) => heads.some((head) => head.stream === name);
      if (!isKnown(transfer.from) || !isKnown(transfer.to)) ways.add('new stream');
    }
  }
  expect([...ways]).toEqual(
    expect.arrayContaining(['wallet chipsSent', 'wallet chipsReceived', 'new stream']),
  );
});

test.each([
  [
    "a transfer's other half",
    (table, _) => commitKey(table.stream, 2),
    { streams: 3, inFlight: [{ version: 2 }] },
  ],
  ["a new stream's first commit", (_, idle) => commitKey(`wallet/${idle.id}`, 1), { streams: 2 }],
])('%s that shows a moment after the rest of its transaction is no fault', async (_, keyOf, report) => {
  const room = testRoom();
  const [player, idle] = await room.players('A', 'B');
  const key = keyOf(await seatedTable(room, [player]), idle);
  const late = await room.store.get(key);
  await room.store.write([{ delete: key }]);
  let missed = 0;
  const noting = (read) => async (asked) => {
    const answer = await read(asked);
    const isMiss = asked.pk === key.pk && (asked.sk === key.sk || answer?.length === 0);
    if (isMiss && missed++ === 0) await room.store.write([{ put: late }]);
    return answer;
  };
  const store = { get: noting(room.store.get), query: noting(room.store.query) };
  expect(await auditStore(store)).toMatchObject({ faults: [], ...report });
});
