import { parse } from 'smol-toml';
import { expect, test } from 'vitest';
import { verifyHistory } from '../../../../domain/fairness/verify-history.ts';
import { replayHands } from '../../../../domain/history/replay.ts';
import { handHistorySchema } from '../../../../domain/protocol/play/hand-history.ts';
import { sum } from '../../../../domain/sum.ts';
import { testRoom } from '../../../support/test-room.ts';
import { answered } from '../../../support/test-tournament.ts';
import { EVERY_OPTION, playedTournament } from './played-tournament.ts';
import { readPokerStars } from './read-pokerstars.ts';
import { rakedSidePot, textOf } from './scenes.ts';

/** Every hand of every table, in all three forms, as the routes give them to one player. */
async function handsOf({ event, players: [viewer] }) {
  const hands = [];
  for (let table = 1; ; table++) {
    const path = `/v1/tables/${event.id}t${table}/hands`;
    const listed = await viewer.http('GET', `${path}?limit=100`);
    if (listed.status === 404) return hands;
    for (const { number } of answered(listed).items.toReversed()) {
      const get = async (rest) => answered(await viewer.http('GET', `${path}/${number}${rest}`));
      const [phh, text] = [await get('/text?format=phh'), await get('/text?format=pokerstars')];
      hands.push({ history: handHistorySchema.parse(await get('')), phh, text, fields: parse(phh) });
    }
  }
}

function checkHand({ history, phh, text }) {
  const { players, tournament } = history;
  const stacks = players.map(({ finishingStack }) => finishingStack);
  expect([...replayHands(phh)], phh).toMatchObject([{ status: 'ok', message: null, stacks }]);
  const read = readPokerStars(text);
  expect(read.stacks, text).toEqual(
    Object.fromEntries(players.map(({ seat }, place) => [seat, stacks[place]])),
  );
  for (const { name } of tournament.finishers.filter(({ place }) => place > 1))
    expect(read.bounties[name], text).toBe(0);
  expect(verifyHistory(history)).toMatchObject({ ok: true });
}

function bigBlindCase({ history: { stakes, events, players } }) {
  const paid = (type) => events.findLast((event) => event.type === type)?.amount ?? 0;
  if (paid('blindPosted') < stakes.bigBlind) return 'part of the blind';
  if (paid('antePosted') < stakes.bigBlindAnte) return 'the blind and part of the ante';
  return players.length === 2 ? 'both, heads-up' : 'both';
}

const totalIn = (texts, pattern) =>
  sum([...texts.join('').matchAll(pattern)], ([, amount]) => Number(amount));

test("a tournament's hands read back to the same stacks, and tell of every bounty and finish", async () => {
  const played = await playedTournament(testRoom(), 8, EVERY_OPTION);
  const { view, standings } = played;
  const hands = await handsOf(played);
  for (const hand of hands) checkHand(hand);

  const number = hands[0].fields._tournament_number;
  for (const { history, fields, text } of hands) {
    const [, table] = history.tableId.split(view.id).map((part) => Number(part.slice(1)));
    expect(fields).toMatchObject({
      event: "Friday 'night'",
      _tournament_id: view.id,
      _tournament_number: number,
      _table_number: table,
      _entry: 100,
      _bounty: 25,
      _progressive: true,
    });
    expect(fields.level).toBe([20, 40, 200, 300, 450, 700, 1050].indexOf(history.stakes.bigBlind) + 1);
    const level = ['I', 'II', 'III', 'IV', 'V', 'VI', 'VII'][fields.level - 1];
    expect(text).toContain(`: Tournament #${number}, 100+25+0 Hold'em No Limit - Level ${level} (`);
    expect(text).toContain(`\nTable '${number} ${table}' 3-max Seat #`);
  }

  const ownIn = (field, id) =>
    hands.flatMap(({ fields }) =>
      (fields[field] ?? []).filter(({ player }) => fields._player_ids[player.slice(1) - 1] === id),
    );
  for (const { playerId, name, bounties } of standings.slice(1)) {
    expect(sum(ownIn('_knockouts', playerId), ({ paid }) => paid)).toBe(bounties);
    expect(
      totalIn(
        hands.map(({ text }) => text),
        new RegExp(`^${name} wins (\\d+) for`, 'gm'),
      ),
    ).toBe(bounties);
  }
  // Third place was decided before the prizes were fixed, and so is written without one.
  expect(standings.slice(0, 3).map(({ playerId }) => ownIn('_finishes', playerId).at(-1))).toMatchObject([
    { place: 1, prize: standings[0].prize },
    { place: 2, prize: standings[1].prize },
    { place: 3, prize: 0 },
  ]);
  expect(hands.flatMap(({ fields }) => fields._finishes ?? [])).toHaveLength(view.entries);
  expect(hands.at(-1).text).toContain(
    `\n${standings[0].name} wins the tournament and receives ${standings[0].prize} - congratulations!\n`,
  );
});

test('a big-blind ante is dead money in both forms, and a short big blind pays the blind first', async () => {
  const levels = [
    { stakes: { bigBlind: 60, bigBlindAnte: 60 }, minutes: 0.1 },
    { stakes: { bigBlind: 400, bigBlindAnte: 400 }, minutes: 5 },
  ];
  const hands = await handsOf(
    await playedTournament(testRoom(), 9, { entry: 0, seats: 3, startingStack: 500, levels }),
  );
  for (const hand of hands) checkHand(hand);
  expect(new Set(hands.map(bigBlindCase))).toEqual(
    new Set(['both', 'both, heads-up', 'the blind and part of the ante', 'part of the blind']),
  );
  expect(hands[0].phh).toContain('ante_trimming_status = false\nantes = [0, 60, 0]\n');
  expect(hands[0].text).toMatch(
    /^PokerStars Hand #\d+: Tournament #\d+, Freeroll {2}Hold'em No Limit - Level I /,
  );
  expect(hands.map(({ phh, text }) => phh + text).join('')).not.toMatch(/bount/);
});

test.each([
  [
    'stud hi-lo',
    { variant: 'stud-hi-lo', limit: 'fixed-limit', stakes: { ante: 20, bringIn: 30, smallBet: 100 } },
  ],
  [
    'short deck with a button blind',
    {
      variant: 'short-deck',
      buttonBlind: true,
      levels: [{ stakes: { bigBlind: 50, bigBlindAnte: 50 }, minutes: 5 }],
    },
  ],
])('in %s, every plain bounty but the champion’s is won in some hand', async (_, game) => {
  const settings = { seats: 3, startingStack: 200, bounty: { amount: 7 }, ...game };
  const hands = await handsOf(await playedTournament(testRoom(), 4, settings));
  for (const hand of hands) checkHand(hand);
  expect(
    totalIn(
      hands.map(({ text }) => text),
      / the (\d+) bounty for eliminating /g,
    ),
  ).toBe(3 * 7);
});

/** B is dealt first. The cards are beside the point: the text takes the result as it is told. */
function closingLines(progressive, knockouts, finishers = []) {
  const tournament = {
    ...{ id: 'night', name: 'Night', tableNumber: 12, level: 3, entry: 100 },
    ...{ bounty: { amount: 25, progressive }, bounties: [25, 25, 25, 40], finishers },
    knockouts: knockouts.map(([playerId, loserId, paid, added]) => ({ playerId, loserId, paid, added })),
  };
  const lines = textOf('pokerstars', rakedSidePot(), 'spectator', { tournament }).split('\n');
  return lines.filter((line) => /eliminat|finished/.test(line));
}

test('those who split a plain bounty share a line', () => {
  expect(
    closingLines(false, [
      ['A', 'C', 13, 0],
      ['B', 'C', 12, 0],
      ['A', 'D', 25, 0],
    ]),
  ).toEqual(['A, B split the 25 bounty for eliminating C', 'A wins the 25 bounty for eliminating D']);
});

test('a progressive bounty grows with each knockout of a hand', () => {
  expect(
    closingLines(true, [
      ['A', 'C', 7, 6],
      ['B', 'C', 6, 6],
      ['A', 'D', 13, 12],
    ]),
  ).toEqual([
    'A wins 7 for splitting the elimination of C and their own bounty increases by 6 to 46',
    'B wins 6 for splitting the elimination of C and their own bounty increases by 6 to 31',
    'A wins 13 for eliminating D and their own bounty increases by 12 to 58',
  ]);
});

test.each(['11th', '12th', '21st', '22nd', '103rd', '113th', '10000th'])('a place is written %s', (nth) => {
  const finisher = { playerId: 'C', name: 'C', place: Number.parseInt(nth, 10), prize: 0 };
  expect(closingLines(false, [], [finisher])).toEqual([`C finished the tournament in ${nth} place`]);
});
