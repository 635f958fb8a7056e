import { expect, test } from 'vitest';
import { replayHands } from '../../../domain/history/replay.ts';
import { HISTORY_FORMATS, handHistorySchema } from '../../../domain/protocol/play/hand-history.ts';
import { readPokerStars } from '../../domain/history/write/read-pokerstars.ts';
import { testRoom } from '../../support/test-room.ts';
import { accepted, dealtTable, openTable } from '../../support/test-table.ts';

const hands = (caller, table, rest = '') => caller.http('GET', `/v1/tables/${table.id}/hands${rest}`);
const outcome = ({ status, body }) => [status, body.code];
const numbersIn = ({ body }) => body.items.map(({ number }) => number);
const cardsOf = async (table, player) =>
  (await table.view(player)).seats.find(({ playerId }) => playerId === player.id).cards;

/** In quotes, in brackets, or in a run such as AhKd. */
function cardsIn(body) {
  const runs = JSON.stringify(body).match(/(?<=[\s"[])(?:[2-9TJQKA][cdhs])+(?=[\s"'\]])/g) ?? [];
  return [...new Set(runs.join('').match(/../g))].sort();
}

async function foldHands(table, count) {
  for (let hand = 1; hand <= count; hand++) {
    if (hand > 1) await table.deal();
    await table.play('fold');
  }
}

test('a finished hand is served as JSON, and as plain text that reads back to the same stacks', async () => {
  const { table, players } = await dealtTable({ players: 3, settings: { rakePercent: 5 } });
  await table.checkDown();
  const [json, phh, stars] = await Promise.all(
    ['', '?format=phh', '?format=pokerstars'].map((query) => hands(players[0], table, `/1${query}`)),
  );
  const { seats } = await table.view();
  const stackAt = Object.fromEntries(seats.map(({ seat, stack }) => [seat, stack]));
  const history = handHistorySchema.parse(json.body);
  expect(history).toMatchObject({
    number: 1,
    tableId: table.id,
    rake: 1,
    viewerSeat: 0,
    seesAllCards: false,
  });
  expect([phh, stars].map(({ headers }) => headers['content-type'])).toEqual([
    'text/plain; charset=utf-8',
    'text/plain; charset=utf-8',
  ]);
  expect([...replayHands(phh.body)]).toMatchObject([
    { status: 'ok', stacks: history.players.map(({ seat }) => stackAt[seat]) },
  ]);
  expect(readPokerStars(stars.body).stacks).toEqual(stackAt);
});

test('the list runs from the newest finished hand back, page by page', async () => {
  const { table, players } = await dealtTable();
  await foldHands(table, 5);
  await table.deal();
  const pages = [];
  for (let query = ''; query !== null; ) {
    const page = await hands(players[0], table, `?limit=2${query}`);
    pages.push(numbersIn(page));
    query = page.body.next && `&cursor=${page.body.next}`;
  }
  expect(pages).toEqual([[5, 4], [3, 2], [1]]);
});

test('hands can be read the moment they end, before the stream has delivered any of them', async () => {
  const { room, table, players } = await dealtTable();
  room.delivers.stream = false;
  for (const number of [1, 2, 3]) {
    await table.play('fold');
    if (number === 1) expect((await hands(players[0], table, '/1')).body.number).toBe(1);
    room.now = (await table.view()).nextHandAt;
    await room.fire({ stream: `table/${table.id}`, dueAt: room.now });
  }
  expect((await table.view()).hand.number).toBe(4);
  expect(numbersIn(await hands(players[0], table))).toEqual([3, 2, 1]);
});

test('a hand in progress is refused to every role in every format, and is not listed', async () => {
  const { room, table, players } = await dealtTable();
  const others = [await room.player('C'), await room.operator('admin'), await room.operator('auditor')];
  for (const caller of [...players, ...others]) {
    for (const format of HISTORY_FORMATS) {
      expect(outcome(await hands(caller, table, `/1?format=${format}`))).toEqual([404, 'unknown-hand']);
    }
    expect((await hands(caller, table)).body).toEqual({ items: [], next: null });
  }
});

test("each format holds the caller's own cards and no others, and all of them for the auditor", async () => {
  const { room, table, players } = await dealtTable({ players: 3 });
  const dealt = await Promise.all(players.map((player) => cardsOf(table, player)));
  await table.play('fold', 'fold');
  await table.deal();
  const entitled = [
    ...players.map((player, index) => [player, dealt[index]]),
    [await room.player('D'), []],
    [await room.operator('admin'), []],
    [await room.operator('auditor'), dealt.flat()],
  ];
  for (const [caller, cards] of entitled) {
    for (const format of HISTORY_FORMATS) {
      expect(cardsIn((await hands(caller, table, `/1?format=${format}`)).body)).toEqual(cards.toSorted());
    }
    expect(cardsIn((await hands(caller, table)).body)).toEqual([]);
  }
});

test('a show after the hand joins its history, and stays there when the next hand starts', async () => {
  const { table, players } = await dealtTable();
  const dealt = await Promise.all(players.map((player) => cardsOf(table, player)));
  await table.play('fold');
  accepted(await table.send(players[1], 'show'));
  await table.deal();
  expect(cardsIn((await hands(players[0], table, '/1?format=phh')).body)).toEqual(dealt.flat().sort());
});

test('a hand of more commits than one page of the log is read whole', async () => {
  const { table, players } = await dealtTable({
    table: { stakes: { bigBlind: 2 }, buyIn: { min: 20, max: 200 } },
  });
  await table.play(...Array.from({ length: 60 }, (_, raise) => 4 + 2 * raise), 'fold');
  await table.deal();
  const { body } = await hands(players[0], table, '/1?format=phh');
  expect([body.match(/cbr/g).length, ...[...replayHands(body)].map(({ status }) => status)]).toEqual([
    60,
    'ok',
  ]);
});

test("a private table's hands are closed to outsiders, who cannot even tell which exist", async () => {
  const room = testRoom();
  const [host, guest, outsider] = await room.players('A', 'B', 'C');
  const table = await openTable(room, host, { private: true });
  await guest.http('POST', '/v1/invitations', { code: table.created.invitationCode });
  for (const player of [host, guest]) await table.sit(player);
  await table.deal();
  await table.play('fold');
  for (const rest of ['', '/1', '/1?format=phh', '/1?format=pokerstars']) {
    for (const caller of [outsider, await room.operator('admin')]) {
      expect(outcome(await hands(caller, table, rest))).toEqual([403, 'forbidden']);
    }
    for (const caller of [guest, await room.operator('auditor')]) {
      expect((await hands(caller, table, rest)).status).toBe(200);
    }
  }
  expect(outcome(await hands(outsider, table, '/2'))).toEqual([403, 'forbidden']);
});

test('where spectators are not allowed, a player who has left reads only the hands that they were in', async () => {
  const { room, table, players } = await dealtTable({ table: { spectators: false } });
  const leaver = players[1];
  await table.play('fold');
  accepted(await table.send(leaver, 'leave'));
  await table.sit(await room.player('C'));
  await table.deal();
  await table.play('fold');
  expect(numbersIn(await hands(leaver, table))).toEqual([1]);
  expect((await hands(leaver, table, '/1')).status).toBe(200);
  expect(outcome(await hands(leaver, table, '/2'))).toEqual([403, 'forbidden']);
});

test('a request that cannot be met names its cause', async () => {
  const razz = { variant: 'razz', limit: 'pot-limit', stakes: { ante: 1, bringIn: 2, smallBet: 10 } };
  const { room, table, players } = await dealtTable({ table: razz });
  await table.play('bringIn', 'fold');
  const asked = async (rest) => outcome(await hands(players[0], table, rest));
  expect(await asked('/1?format=pokerstars')).toEqual([409, 'not-available']);
  for (const rest of ['/0', '/2', '/999999999999']) expect(await asked(rest)).toEqual([404, 'unknown-hand']);
  for (const rest of ['/1?format=xml', '/first', '/-1', '/1.0', '?cursor=x', '?limit=0']) {
    expect(await asked(rest)).toEqual([400, 'invalid-message']);
  }
  expect(outcome(await hands(players[0], { id: 'nowhere' }))).toEqual([404, 'unknown-table']);
  expect(outcome(await hands(room, table))).toEqual([401, 'unauthorized']);
});
