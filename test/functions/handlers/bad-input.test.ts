import { describe, expect, test } from 'vitest';
import { SECOND, testRoom } from '../../support/test-room.ts';
import { accepted, dealtTable, HOLDEM, walletOf } from '../../support/test-table.ts';
import { errorReply, problem } from '../replies.ts';
import { lapsedReceipt, recordWrites } from '../store-probes.ts';

const nested = (depth) => `${'['.repeat(depth)}${']'.repeat(depth)}`;
const raise =
  (to) =>
  ({ turn }) => [turn.player, turn.command({ type: 'raise', to })];
const text =
  (body) =>
  ({ turn }) => [turn.player, body];
const sit =
  (fields) =>
  ({ table, outsider }) => [outsider, { action: 'sit', tableId: table.id, ...fields }];

describe('over the socket, it is refused, changes nothing, restarts no clock and leaves the socket open', () => {
  test.each([
    ['text that is not JSON', 'invalid-message', /not JSON/, text('fold!')],
    ['an empty message', 'invalid-message', /not JSON/, text('')],
    ['JSON that is no object', 'invalid-message', /expected a JSON object/, text('null')],
    ['a command with no id', 'invalid-message', /^id: /, text('{"action":"ping"}')],
    ['an id that is no string', 'invalid-message', /^id: expected string/, text('{"action":"ping","id":7}')],
    ['nesting that could overflow the stack', 'invalid-message', /nested/, text(nested(15_000))],
    ['an unknown action', 'invalid-message', /^action: expected one of .*\bsit\b/, text({ action: 'cheer' })],
    ['an action that every object has', 'invalid-message', /^action: /, text({ action: 'constructor' })],
    ['a missing table id', 'invalid-message', /^tableId: /, text({ action: 'leave' })],
    [
      'a command nested too deep',
      'invalid-message',
      /nested/,
      text({ action: 'ping', extra: JSON.parse(nested(50)) }),
    ],
    ['an amount of the wrong type', 'invalid-message', /^move\.to: .*whole number/, raise('40')],
    ['a fractional amount', 'invalid-message', /^move\.to: .*whole number/, raise(40.5)],
    ['a negative amount', 'invalid-message', /^move\.to: .*whole number of chips from 1 to/, raise(-40)],
    ['an amount beyond exact integers', 'invalid-message', /^move\.to: /, raise(2 ** 60)],
    ['a raise below the least', 'illegal-move', /raise to 15.*between 20 and 200/, raise(15)],
    ['a raise above the stack', 'illegal-move', /raise to 201.*between 20 and 200/, raise(201)],
    [
      'an unknown move',
      'invalid-message',
      /^move\.type: expected a move/,
      ({ turn }) => [turn.player, turn.command({ type: 'shove' })],
    ],
    [
      'acting out of turn',
      'not-your-turn',
      /seat \d's turn/,
      ({ turn }) => [turn.others[0], turn.command({ type: 'fold' })],
    ],
    [
      'a stale turn',
      'stale-turn',
      /not the current turn/,
      ({ earlier }) => [earlier.player, earlier.command({ type: 'fold' })],
    ],
    ...['1.t1', '3.t1', '999999.t1', 'soon'].map((id) => [
      `the made-up turn ${id}`,
      'stale-turn',
      /not the current turn/,
      ({ turn }) => [turn.player, { ...turn.command({ type: 'fold' }), turn: id }],
    ]),
    [
      'acting without a seat',
      'not-seated',
      /not seated/,
      ({ turn, outsider }) => [outsider, turn.command({ type: 'fold' })],
    ],
    ['a buy-in above the balance', 'insufficient-chips', /1601.*1600/, sit({ buyIn: 1601 })],
    ['a buy-in above the balance and the maximum', 'insufficient-chips', /9000.*1600/, sit({ buyIn: 9000 })],
    ['a buy-in below the minimum', 'buy-in-out-of-range', /100 to 2000/, sit({ buyIn: 99 })],
    ['a fractional buy-in', 'invalid-message', /^buyIn: .*whole number/, sit({ buyIn: 100.5 })],
    ['a negative buy-in', 'invalid-message', /^buyIn: /, sit({ buyIn: -200 })],
    ['a negative seat', 'invalid-message', /^seat: .*counting from 0/, sit({ buyIn: 200, seat: -1 })],
    ['a taken seat', 'seat-taken', /Seat 1 is taken/, sit({ buyIn: 200, seat: 1 })],
    ['a seat that the table lacks', 'unknown-seat', /0 to 5/, sit({ buyIn: 200, seat: 6 })],
    ['a table that does not exist', 'unknown-table', /no such table/, sit({ buyIn: 200, tableId: 'none' })],
    [
      'a top-up above the balance',
      'insufficient-chips',
      /1401.*1400/,
      ({ turn, table }) => [turn.player, { action: 'addChips', tableId: table.id, amount: 1401 }],
    ],
  ])('%s', async (_, code, cause, make) => {
    const { room, table, players } = await dealtTable({ players: 3 });
    const outsider = await room.player('D');
    const earlier = await table.turn();
    await table.play('call');
    await room.pass(10 * SECOND);
    const turn = await table.turn();
    const [sender, input] = make({ table, turn, earlier, outsider });
    const isText = typeof input === 'string';
    for (const player of players) player.take();
    const writes = recordWrites(room);

    await sender.sendText(isText ? input : JSON.stringify({ ...input, id: 'bad' }));

    expect([...players, outsider].flatMap((player) => player.take())).toEqual([
      errorReply(code, cause, isText ? {} : { replyTo: 'bad' }),
    ]);
    const takesReceipt = code !== 'invalid-message' && input.action !== 'act';
    expect(writes).toEqual(takesReceipt ? [lapsedReceipt(room, sender, 'bad')] : []);
    expect(await table.view(turn.player)).toEqual(turn.view);
    expect(await sender.send({ action: 'ping', id: 'after' })).toEqual({ type: 'ok', replyTo: 'after' });
  });
});

test('the id of a refused command is free for a corrected one', async () => {
  const { room, table } = await dealtTable();
  const c = await room.player('C');
  expect((await table.send(c, 'sit', { id: 'x', buyIn: 200, seat: 0 })).code).toBe('seat-taken');
  accepted(await table.send(c, 'sit', { id: 'x', buyIn: 200, seat: 2 }));
  expect(await walletOf(c)).toMatchObject({ balance: 1400, inPlay: 200 });
});

describe('over HTTP, it gets a problem document and writes nothing', () => {
  const create = (body, headers = {}) => ['POST', '/v1/tables', body, headers];
  const stakes = (bigBlind) => create({ ...HOLDEM, stakes: { bigBlind } });

  test.each([
    ['a body that is not JSON', create('seats=6'), 400, 'invalid-message', /not JSON/],
    ['no body', create(''), 400, 'invalid-message', /not JSON/],
    ['a body that is not UTF-8', create(Buffer.from([0x22, 0xe9, 0x22])), 400, 'invalid-message', /UTF-8/],
    ['a body nested too deep', create(nested(30_000)), 400, 'invalid-message', /nested/],
    ['a wrong type', create({ ...HOLDEM, seats: 'six' }), 400, 'invalid-message', /^seats: /],
    ['fractional stakes', stakes(2.5), 400, 'invalid-message', /^stakes\.bigBlind: /],
    ['negative stakes', stakes(-10), 400, 'invalid-message', /^stakes\.bigBlind: /],
    ['a misspelt option', create({ ...HOLDEM, privat: true }), 400, 'invalid-message', /"privat"/],
    ['too many seats', create({ ...HOLDEM, seats: 11 }), 400, 'invalid-settings', /2 to 10/],
    [
      'an overlong Idempotency-Key',
      create(HOLDEM, { 'idempotency-key': 'k'.repeat(2000) }),
      400,
      'invalid-message',
      /^idempotency-key: /,
    ],
    ['an unknown game', ['GET', '/v1/tables?variant=snap'], 400, 'invalid-message', /^variant: .*holdem/],
    ['a made-up lobby cursor', ['GET', '/v1/tables?cursor=%23'], 400, 'invalid-message', /^cursor: /],
    ['a made-up ledger cursor', ['GET', '/v1/wallet/entries?cursor=x'], 400, 'invalid-message', /^cursor: /],
    ['a page of nothing', ['GET', '/v1/tables?limit=0'], 400, 'invalid-message', /^limit: /],
    ['an unknown table', ['GET', '/v1/tables/none'], 404, 'unknown-table', /no such table/],
    [
      'a table id too long for a key',
      ['GET', `/v1/tables/${'x'.repeat(3000)}`],
      404,
      'unknown-table',
      /table/,
    ],
    ['a broken escape in the path', ['GET', '/v1/tables/%E0%A4%A'], 404, 'unknown-table', /no such table/],
    ['an unknown route', ['GET', '/v1/jackpot'], 404, 'not-found', /no such route/],
    ['an unknown method', ['PROPFIND', '/v1/wallet'], 404, 'not-found', /no such route/],
  ])('%s', async (_, request, status, code, cause) => {
    const room = testRoom();
    const a = await room.player('A');
    const writes = recordWrites(room);
    expect(await a.http(...request)).toEqual(problem(status, code, cause));
    expect(writes).toEqual([]);
  });
});

test('a query parameter that is left empty counts as not given', async () => {
  const { table, players } = await dealtTable();
  const [a] = players;
  for (const path of ['/v1/tables', '/v1/wallet/entries', `/v1/tables/${table.id}/hands`]) {
    const { body } = await a.http('GET', path);
    expect(await a.http('GET', `${path}?cursor=&limit=`)).toMatchObject({ status: 200, body });
  }
});
