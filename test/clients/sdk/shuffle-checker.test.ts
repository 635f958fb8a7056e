import { expect, test } from 'vitest';
import { TapisClient } from '../../../clients/sdk/index.ts';
import { eventually } from '../../support/eventually.ts';
import { localRoom } from '../../support/local-room.ts';
import { passiveMove } from '../../support/offline-table.ts';
import { signalOf } from '../../support/recorded-guest.ts';
import { cheatingRoom } from './cheating-room.ts';

/** Two players check down three hands. The first is connected through the cheat, and its findings are returned. */
async function playThrough(
  { patches = true, ...cheat },
  context,
  game = { variant: 'holdem', limit: 'no-limit' },
) {
  const room = await localRoom();
  const signal = signalOf(context);
  const findings = { checks: [], errors: [], histories: 0 };
  const onTraffic = ({ type, path }) => {
    if (type === 'http' && path.includes('/hands/')) findings.histories++;
  };
  const victim = await TapisClient.guest(await cheatingRoom(room, cheat), 'A', { signal, onTraffic });
  const other = await TapisClient.guest(room.url, 'B', { signal });
  const { id } = await other.createTable({
    ...game,
    seats: 2,
    stakes: { bigBlind: 2 },
  });
  for (const client of [victim, other]) {
    const connection = await client.connect({ patches });
    connection.on('turn', (turn) => turn.table.hand.number <= 3 && turn.act(passiveMove(turn)));
    connection.on(
      'error',
      (error) => client === victim && error.code !== 'closed' && findings.errors.push(error),
    );
    connection.on('handChecked', (check) => client === victim && findings.checks.push(check));
    await connection.watch(id);
    await connection.sit(id, { buyIn: 200 });
  }
  await eventually(() => expect(new Set(findings.checks.map(({ hand }) => hand)).size).toBe(3));
  return { ...findings, checks: findings.checks.toSorted((a, b) => a.hand - b.hand), tableId: id };
}

const rewriting = (change) => (sent) => JSON.stringify(JSON.parse(sent, change));
const verdictsOf = ({ checks }) => checks.map(({ status, reason }) => [status, reason]);
const thrice = (each) => [each, each, each];

test('an honest room passes every hand, each cut by the player', async (context) => {
  const { checks, errors, tableId } = await playThrough({}, context);
  expect(checks).toEqual([1, 2, 3].map((hand) => ({ tableId, hand, status: 'fair', cutByYou: true })));
  expect(errors).toEqual([]);
});

test('a server that swaps a card, everywhere and consistently, is caught', async (context) => {
  const otherSuit = (card) => `${card[0]}${card[1] === 's' ? 'h' : 's'}`;
  const toClient = rewriting((key, value) => {
    if (key === 'board' && value.length > 0) return value.with(0, otherSuit(value[0]));
    const isFlop = value?.type === 'boardDealt' && value.cards.length === 3;
    return isFlop ? { ...value, cards: value.cards.with(0, otherSuit(value.cards[0])) } : value;
  });
  const findings = await playThrough({ toClient, patches: false }, context);
  expect(verdictsOf(findings)).toEqual(
    thrice(['unfair', expect.stringMatching(/is not the card committed at position/)]),
  );
  expect(findings.errors.map(({ code }) => code)).toEqual(thrice('unfair-hand'));
});

test('a server that shows one card at the table and proves another is caught', async (context) => {
  const toClient = rewriting((key, value) =>
    key === 'seats' && value[0]?.cards?.[0]
      ? [{ ...value[0], cards: ['2c', '2d', '2h'] }, ...value.slice(1)]
      : value,
  );
  const findings = await playThrough({ toClient, patches: false }, context);
  expect(verdictsOf(findings)).toEqual(thrice(['unfair', expect.stringMatching(/no proof puts it there/)]));
});

test("a server that drops the player's entropy is caught", async (context) => {
  const toRoom = rewriting((key, value) => (key === 'entropy' ? undefined : value));
  const findings = await playThrough({ toRoom }, context);
  expect(verdictsOf(findings)).toEqual(thrice(['unfair', "The player's entropy was left out of the cut."]));
});

test("a server that puts its own entropy in place of the player's is caught", async (context) => {
  const toRoom = rewriting((key, value) => (key === 'entropy' ? { ...value, value: '0'.repeat(32) } : value));
  const findings = await playThrough({ toRoom }, context);
  expect(verdictsOf(findings)).toEqual(thrice(['unfair', "The player's entropy was left out of the cut."]));
});

test('a server that deals from another deck than it committed to is caught', async (context) => {
  const toClient = rewriting((key, value) =>
    key === 'nextDeck' ? { ...value, commitment: '0'.repeat(64) } : value,
  );
  const findings = await playThrough({ toClient, patches: false }, context);
  expect(verdictsOf(findings)).toEqual(
    thrice(['unfair', 'The deck is not the one that was committed to before the cut.']),
  );
});

const withoutLiveEvents = (sent) =>
  sent.includes('"serverTime"') ? JSON.stringify({ ...JSON.parse(sent), events: [] }) : sent;

test("events that were missed are made up for from the hand's history", async (context) => {
  const findings = await playThrough({ toClient: withoutLiveEvents }, context);
  expect([verdictsOf(findings), findings.histories]).toEqual([thrice(['fair', undefined]), 3]);
});

test('a server that withholds the proofs and the history does not pass', async (context) => {
  const toClient = (sent) => (sent.includes('"viewerSeat"') ? undefined : withoutLiveEvents(sent));
  const findings = await playThrough({ toClient }, context);
  expect(verdictsOf(findings)).toEqual(
    thrice(['unchecked', expect.stringMatching(/history could not be read/)]),
  );
  expect(findings.errors.map(({ code }) => code)).toEqual(thrice('unchecked-hand'));
});

const MIX = {
  mix: {
    games: ['omaha', 'short-deck', 'five-card-omaha'].map((variant) => ({ variant, limit: 'pot-limit' })),
    handsEach: 1,
  },
  boards: 2,
};

test('each hand of a mix on two boards is checked as its own game, from the live events alone', async (context) => {
  const findings = await playThrough({}, context, MIX);
  expect([verdictsOf(findings), findings.histories]).toEqual([thrice(['fair', undefined]), 0]);
});

test('a server that shows other cards on the second board than it proves is caught', async (context) => {
  const toClient = rewriting((key, value) =>
    key === 'boards' && Array.isArray(value) ? [value[0], value[0]] : value,
  );
  const findings = await playThrough({ toClient, patches: false }, context, MIX);
  expect(verdictsOf(findings)).toEqual(thrice(['unfair', expect.stringMatching(/no proof puts it there/)]));
});
