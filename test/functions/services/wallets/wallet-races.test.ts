import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { openDynamoLocal } from '../../../../infra/local/dynamodb/store.ts';
import { dynamoDbLocalMissing, startDynamoDbLocal } from '../../../support/dynamodb-local.ts';
import { describeNeeding } from '../../../support/needs.ts';
import { testRoom } from '../../../support/test-room.ts';
import { accepted, openTable, walletOf } from '../../../support/test-table.ts';
import { collideNextWrites, onNextWrite, overtakeNextWrite } from '../../store-probes.ts';

describe('SQLite', () => races(() => undefined));

describeNeeding('DynamoDB Local', dynamoDbLocalMissing, () => {
  const running = {};
  beforeAll(async () => {
    running.emulator = await startDynamoDbLocal();
    running.store = await openDynamoLocal(running.emulator.url);
  });
  afterAll(async () => {
    await running.store?.close();
    await running.emulator?.stop();
  });
  races(() => running.store);
});

function races(storeOf) {
  const roomWith = (settings = {}) =>
    testRoom({ store: storeOf(), seed: expect.getState().currentTestName, settings });
  const ledgerOf = async (player) =>
    (await player.http('GET', '/v1/wallet/entries')).body.items.map(
      ({ kind, amount }) => `${kind} ${amount}`,
    );

  async function seated() {
    const room = roomWith();
    const a = await room.player('A');
    const table = await openTable(room, a);
    await table.sit(a);
    const topUp = () => table.send(a, 'addChips', { amount: 300 });
    return { room, a, table, topUp, leave: async () => accepted(await table.send(a, 'leave')) };
  }

  test('twenty refills sent at once grant one', async () => {
    const room = roomWith({ startingChips: 10 });
    const a = await room.player('A');
    collideNextWrites(room, 20);
    const answers = await Promise.all(Array.from({ length: 20 }, () => a.http('POST', '/v1/wallet/refill')));
    expect(answers.map(({ status }) => status).sort()).toEqual([200, ...Array(19).fill(409)]);
    expect(await ledgerOf(a)).toEqual(['refill 1590', 'welcome 10']);
  });

  test('one player sitting at several tables at once cannot spend the same chips twice', async () => {
    const room = roomWith();
    const a = await room.player('A');
    const tables = await Promise.all(Array.from({ length: 5 }, () => openTable(room, a)));
    collideNextWrites(room, 5);
    const replies = await Promise.all(tables.map((table) => table.send(a, 'sit', { buyIn: 700 })));
    expect(replies.map(({ type, code }) => code ?? type).sort()).toEqual([
      ...Array(3).fill('insufficient-chips'),
      ...Array(2).fill('snapshot'),
    ]);
    expect(await walletOf(a)).toMatchObject({ balance: 200, inPlay: 1400 });
    const views = await Promise.all(tables.map((table) => table.view()));
    expect(views.flatMap(({ seats }) => seats.map(({ stack }) => stack))).toEqual([700, 700]);
  });

  test('a top-up that a cash-out overtakes is refused, and loses nothing', async () => {
    const { room, a, topUp, leave } = await seated();
    overtakeNextWrite(room, leave);
    expect((await topUp()).code).toBe('not-seated');
    expect(await ledgerOf(a)).toEqual(['cashOut 200', 'buyIn -200', 'welcome 1600']);
    expect(await walletOf(a)).toMatchObject({ balance: 1600, inPlay: 0 });
  });

  test('a top-up that overtakes a cash-out comes back with it', async () => {
    const { room, a, topUp, leave } = await seated();
    overtakeNextWrite(room, async () => accepted(await topUp()));
    await leave();
    expect(await ledgerOf(a)).toEqual(['cashOut 500', 'topUp -300', 'buyIn -200', 'welcome 1600']);
    expect(await walletOf(a)).toMatchObject({ balance: 1600, inPlay: 0 });
  });

  test("a top-up at one table that overtakes another table's payout loses neither", async () => {
    const { room, a, topUp } = await seated();
    const other = await openTable(room, a);
    await other.sit(a, { buyIn: 400 });
    onNextWrite(room, async (write) => {
      await write();
      overtakeNextWrite(room, async () => accepted(await topUp()));
    });
    accepted(await other.send(a, 'leave'));
    expect((await ledgerOf(a)).slice(0, 2)).toEqual(['cashOut 400', 'topUp -300']);
    expect(await walletOf(a)).toMatchObject({ balance: 1100, inPlay: 500 });
  });

  test('a transfer whose answer was lost is made once', async () => {
    const { room, a, topUp } = await seated();
    onNextWrite(room, (write) => write().then(write));
    accepted(await topUp());
    expect(await ledgerOf(a)).toEqual(['topUp -300', 'buyIn -200', 'welcome 1600']);
  });
}
