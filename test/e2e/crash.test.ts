import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { sum } from '../../domain/sum.ts';
import { auditCards } from '../support/card-leaks.ts';
import { dynamoDbLocalMissing, startDynamoDbLocal } from '../support/dynamodb-local.ts';
import { eventually } from '../support/eventually.ts';
import { describeNeeding } from '../support/needs.ts';
import { ledgerOf, snapshotsOf } from '../support/recorded-guest.ts';
import { startServerProcess } from '../support/server-process.ts';
import { playThroughCrashes } from './crashing-game.ts';

const STARTING_CHIPS = 1600;

/** `npm run crash` plays the long game. */
const GAME =
  process.env.npm_lifecycle_event === 'crash'
    ? { hands: 200, firstCrash: 67, secondCrash: 137 }
    : { hands: 40, firstCrash: 17, secondCrash: 27 };

function acceptedCommands({ sent, received }, action) {
  const replies = received.filter((text) => text.includes('replyTo')).map((text) => JSON.parse(text));
  const accepted = new Set(replies.filter(({ type }) => type !== 'error').map(({ replyTo }) => replyTo));
  const commands = [...new Set(sent)].map((text) => JSON.parse(text));
  return commands.filter((command) => command.action === action && accepted.has(command.id));
}

function survivesCrashes({ hands, crashes, flags = () => [] }) {
  const finished = new AbortController();
  const game = {};

  beforeAll(async () => {
    game.server = await startServerProcess(...flags());
    const { players, spectator } = await playThroughCrashes(game.server, {
      hands,
      crashes,
      signal: finished.signal,
    });
    const viewers = [...players, spectator];
    const snapshots = viewers.flatMap(snapshotsOf);
    const lastHands = snapshots.flatMap(({ table }) => table.lastHand ?? []);
    const results = [...new Map(lastHands.map((result) => [result.number, result])).values()];
    Object.assign(game, { players, viewers, snapshots, results });
  }, 240_000);

  afterAll(async () => {
    finished.abort();
    await game.server?.stop();
  });

  test('every hand is finished, with all-ins and side pots among them', () => {
    const numbers = game.results.map(({ number }) => number).sort((a, b) => a - b);
    expect(numbers.slice(0, hands)).toEqual(Array.from({ length: hands }, (_, index) => index + 1));
    expect(game.snapshots.some(({ table }) => table.seats.some(({ status }) => status === 'allIn'))).toBe(
      true,
    );
    expect(game.results.some(({ awards }) => awards.some(({ pot }) => pot > 0))).toBe(true);
  });

  test('a version that anybody was told of is never written again', () => {
    const states = new Map();
    for (const { version, table } of game.snapshots) {
      const chips = table.seats.map(({ playerId, stack, bet, lastAction }) => [
        playerId,
        stack,
        bet,
        lastAction,
      ]);
      const state = JSON.stringify([chips, table.hand]);
      states.set(version, (states.get(version) ?? new Set()).add(state));
    }
    expect([...states].filter(([, told]) => told.size > 1)).toEqual([]);
  });

  test('each buy-in that was answered is in the ledger once', async () => {
    for (const player of game.players) {
      const entries = await ledgerOf(player);
      const count = (wanted) => entries.filter(({ kind }) => kind === wanted).length;
      expect(count('buyIn')).toBe(acceptedCommands(player, 'sit').length);
      expect(count('topUp')).toBe(acceptedCommands(player, 'addChips').length);
    }
  });

  test('once all have left, the chips granted are the wallets plus the rake', async () => {
    const rake = sum(game.results, (result) => result.rake);
    expect(rake).toBeGreaterThan(0);
    await eventually(async () => {
      const wallets = await Promise.all(game.players.map(({ client }) => client.wallet()));
      expect(sum(wallets, ({ inPlay }) => inPlay)).toBe(0);
      expect(sum(wallets, ({ balance }) => balance) + rake).toBe(game.players.length * STARTING_CHIPS);
    });
  });

  test('no player or spectator is sent a card that they may not see', () => {
    const { leaks, secrets } = auditCards(game.viewers);
    expect(leaks).toEqual([]);
    expect(secrets).toBeGreaterThanOrEqual(4 * hands);
  });

  test('the server reports no fault', () => {
    expect(game.server.stderr()).toBe('');
  });
}

describe(`${GAME.hands} hands on SQLite, resumed with the same cards after two SIGKILLs`, () => {
  const crashes = [
    { hand: GAME.firstCrash, moment: 'answered' },
    { hand: GAME.secondCrash, moment: 'sent' },
  ];
  survivesCrashes({ hands: GAME.hands, crashes });
});

describeNeeding('20 hands on DynamoDB Local, resumed after a SIGKILL', dynamoDbLocalMissing, () => {
  const local = {};
  beforeAll(async () => {
    Object.assign(local, await startDynamoDbLocal());
    return local.stop;
  });
  survivesCrashes({
    hands: 20,
    crashes: [{ hand: 7, moment: 'answered' }],
    flags: () => ['--dynamodb', local.url],
  });
});
