import {
  ConditionalCheckFailedException,
  DynamoDBClient,
  PutItemCommand,
  TransactionCanceledException,
  TransactWriteItemsCommand,
} from '@aws-sdk/client-dynamodb';
import { mockClient } from 'aws-sdk-client-mock';
import { describe, expect, test } from 'vitest';
import { dynamoStore } from '../../../../functions/aws/dynamo-store.ts';
import { fromAttributes } from '../../../../functions/ports/attribute-values.ts';
import { StoreUnavailable, WriteConflict } from '../../../../functions/ports/store.ts';
import { accepted, dealtTable, walletOf } from '../../../support/test-table.ts';
import { errorReply, messagesOf, problem, typesOf } from '../../replies.ts';
import { failWritesTo, onNextWrite } from '../../store-probes.ts';

/** The next write goes through the deployed adapter. It lands, and the SDK's retry then collides with it. */
function loseAnswerInSdk(room) {
  const client = new DynamoDBClient({ endpoint: 'http://127.0.0.1:1' });
  const $metadata = { httpStatusCode: 400, attempts: 2 };
  const undo = room.wrapStore((inner) => {
    const land = (puts) => {
      undo();
      return inner.write(puts.map(({ Item }) => ({ put: fromAttributes(Item) })));
    };
    const dynamo = mockClient(client);
    dynamo.on(PutItemCommand).callsFake(async (put) => {
      await land([put]);
      throw new ConditionalCheckFailedException({ $metadata, Item: put.Item });
    });
    dynamo.on(TransactWriteItemsCommand).callsFake(async ({ TransactItems }) => {
      const puts = TransactItems.map(({ Put }) => Put);
      await land(puts);
      const CancellationReasons = puts.map(({ ConditionExpression, Item }) =>
        ConditionExpression ? { Code: 'ConditionalCheckFailed', Item } : { Code: 'None' },
      );
      throw new TransactionCanceledException({ $metadata, CancellationReasons });
    });
    return { write: dynamoStore(client, 'room').write };
  });
}

function loseAnswerInStore(room) {
  onNextWrite(room, (write) => write().then(write));
}

describe.each([
  ['SQLite', loseAnswerInStore],
  ['the DynamoDB adapter', loseAnswerInSdk],
])('a write that lands, loses its answer and is sent again by %s', (_, loseAnswer) => {
  test('is one action, answered and pushed with its events', async () => {
    const { room, table } = await dealtTable();
    const { player, others, command, view } = await table.turn();
    loseAnswer(room);
    expect(typesOf((await player.send(command({ type: 'call' }))).events)).toEqual(['called']);
    expect(others[0].take().map(({ version }) => version)).toEqual([view.version + 1]);
    expect(await table.version()).toBe(view.version + 1);
  });

  test('is one top-up', async () => {
    const { room, table, players } = await dealtTable();
    loseAnswer(room);
    expect((await table.send(players[0], 'addChips', { amount: 50 })).table.you.topUp).toBe(50);
    expect(await walletOf(players[0])).toMatchObject({ balance: 1350, inPlay: 250 });
  });

  test('is one chat line, which is passed on', async () => {
    const { room, table, players } = await dealtTable();
    loseAnswer(room);
    accepted(await table.send(players[0], 'chat', { text: 'hello' }));
    expect(players[1].take().map(({ text }) => text)).toEqual(['hello']);
  });

  test('is one adjustment, even with no Idempotency-Key', async () => {
    const { room, players } = await dealtTable();
    const admin = await room.operator('admin');
    loseAnswer(room);
    await admin.http('POST', `/v1/players/${players[0].id}/adjustments`, { amount: 7, reason: 'Prize' });
    expect((await walletOf(players[0])).balance).toBe(1407);
  });
});

describe.each([
  ['landed', (write) => write()],
  ['did not land', () => {}],
])('when the store fails on a write that %s, the client is told to retry', (_, attempt) => {
  test.each([
    ['act', (turn) => turn.command({ type: 'call' })],
    ['addChips', () => ({ action: 'addChips', id: 'top-up', amount: 50 })],
  ])('and the retried %s takes effect once', async (_, make) => {
    const { room, table } = await dealtTable();
    const turn = await table.turn();
    const command = { ...make(turn), tableId: table.id };
    onNextWrite(room, async (write) => {
      await attempt(write);
      throw new StoreUnavailable('Timed out.');
    });
    expect(await turn.player.send(command)).toEqual(errorReply('unavailable', /Retry with the same id/));
    expect(messagesOf(room.takeErrors())).toEqual(['Failed to serve a request.']);
    expect(accepted(await turn.player.send(command)).version).toBe(turn.view.version + 1);
    expect(await table.version()).toBe(turn.view.version + 1);
  });
});

test('a transaction conflict is retried without troubling the client', async () => {
  const { room, table, players } = await dealtTable();
  onNextWrite(room, () => Promise.reject(new WriteConflict([])));
  accepted(await table.send(players[0], 'addChips', { amount: 50 }));
  expect((await walletOf(players[0])).balance).toBe(1350);
});

test('a command that loses every race gives up, and is told to retry', async () => {
  const { room, table } = await dealtTable();
  const { player, command } = await table.turn();
  failWritesTo(room, `table/${table.id}`, new WriteConflict([]));
  expect(await player.send(command({ type: 'call' }))).toEqual(errorReply('unavailable', /Retry/));
  expect(messagesOf(room.takeErrors())).toEqual(['Failed to serve a request.']);
});

test('nothing is pushed for a move that was not saved', async () => {
  const { room, table } = await dealtTable();
  const { player, others, command } = await table.turn();
  failWritesTo(room, `table/${table.id}`);
  await player.send(command({ type: 'call' }));
  expect([typesOf(player.take()), others[0].take()]).toEqual([['error'], []]);
  expect(room.takeErrors()).toHaveLength(1);
});

test.each([
  ['an unavailable store', new StoreUnavailable('Host db-7 is down.'), 503, 'unavailable'],
  ['an unforeseen fault', new Error('Host db-7 is down.'), 500, 'internal-error'],
])('%s is logged, and the client gets only its code', async (_, error, status, code) => {
  const { room, table, players } = await dealtTable();
  room.wrapStore(() => ({ query: () => Promise.reject(error) }));
  const withoutDetail = /^(?!.*db-7).*retry/i;
  expect(await players[0].http('GET', '/v1/wallet')).toEqual(problem(status, code, withoutDetail));
  expect(await table.send(players[0], 'watch')).toEqual(errorReply(code, withoutDetail));
  expect(room.takeErrors().map((logged) => logged.error)).toEqual([error, error]);
});
