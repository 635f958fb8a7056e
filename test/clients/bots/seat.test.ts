import { expect, test } from 'vitest';
import { playMatch } from '../../../clients/bots/match.ts';
import { playSeat } from '../../../clients/bots/seat.ts';
import { botTable } from '../../../clients/bots/tables.ts';
import { TapisClient } from '../../../clients/sdk/index.ts';
import { localRoom } from '../../support/local-room.ts';
import { ledgerOf, recordedGuests, signalOf } from '../../support/recorded-guest.ts';
import { shove } from './quick-tournament.ts';

const HEADS_UP = { ...botTable('holdem', 'no-limit'), seats: 2 };

test('a bust bot refills and buys in again, and gives up its seat when it cannot', async (context) => {
  const room = await localRoom({ startingChips: 100, refillTo: 100, rakePercent: 0 });
  const players = await recordedGuests(room.url, 2, { signal: signalOf(context) });
  const { id } = await players[0].client.createTable(HEADS_UP);
  const plan = { decide: shove, isDone: ({ lastHand, seats }) => lastHand !== null && seats.length < 2 };

  const outcomes = await Promise.all(players.map(({ client }) => playSeat(client, id, plan)));

  expect(outcomes.toSorted()).toEqual(['broke', 'done']);
  const kinds = (await ledgerOf(players[outcomes.indexOf('broke')])).map(({ kind }) => kind).reverse();
  expect(kinds.slice(0, 6)).toEqual(['welcome', 'buyIn', 'bust', 'refill', 'topUp', 'bust']);
});

test('a match replaces its broke bots and plays on', async (context) => {
  const room = await localRoom({ startingChips: 20, refillTo: 1, rakePercent: 0 });
  const signal = signalOf(context);
  const recruit = (name) => TapisClient.guest(room.url, name, { signal });
  // The antes put everybody all-in, so every hand that is not tied leaves somebody broke.
  const table = { ...HEADS_UP, stakes: { bigBlind: 2, ante: 1000 } };
  expect((await playMatch({ table, hands: 8, recruit })).replaced).toBeGreaterThan(0);
});

test('a bot that was timed out sits in again', async (context) => {
  const room = await localRoom();
  const players = await recordedGuests(room.url, 2, { signal: signalOf(context) });
  const { id } = await players[0].client.createTable({ ...HEADS_UP, turnSeconds: 1 });
  const plan = {
    decide: (turn) => (turn.table.hand.number === 1 ? new Promise(() => {}) : shove(turn)),
    isDone: ({ lastHand }) => lastHand?.number >= 2,
  };
  expect(await Promise.all(players.map(({ client }) => playSeat(client, id, plan)))).toEqual([
    'done',
    'done',
  ]);
});

test("a table beyond any new player's means is an error, not an endless hunt for a richer bot", async () => {
  const room = await localRoom({ startingChips: 50 });
  const client = await TapisClient.guest(room.url, 'Bot');
  const { id } = await client.createTable(HEADS_UP);
  await expect(playSeat(client, id, { decide: shove })).rejects.toThrow('do not cover the buy-in of 100');
});
