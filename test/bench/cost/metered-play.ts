import assert from 'node:assert/strict';
import { seededRandom } from '../../../clients/bots/random.ts';
import { chooseMove } from '../../../clients/bots/strategy.ts';
import { unspokenMs } from '../../../clients/sdk/heartbeat.ts';
import { withDefaults } from '../../../clients/sdk/options.ts';
import { sum } from '../../../domain/sum.ts';
import { openSqliteStore } from '../../../infra/local/sqlite/store.ts';
import { clockedRoom, SECOND } from '../../support/clocked-room.ts';
import { actCommand, DEEP_STACK, SEATS } from '../deep-table.ts';
import { seatSix, send, turnAt } from '../played-room.ts';
import { meterOn } from './meter.ts';

const TABLE = { variant: 'holdem', limit: 'no-limit', seats: SEATS, stakes: { bigBlind: 10 } };
const TABLES = 10;
const MEAN_THINKING_SECONDS = 5;
const HEARTBEAT_MS = withDefaults({}).heartbeatMs;

/** One second of a table of bots. Returns whether one of them moved. */
async function playSecond(room, table, random) {
  const turn = turnAt(table);
  const say = (player, command) => {
    player.spokeAt = room.now;
    return send(player, { tableId: table.id, ...command });
  };
  for (const player of table.players) {
    const { seats, settings } = player.latest.table;
    const { stack, status } = seats.find(({ playerId }) => playerId === player.id);
    player.spokeAt ??= room.now;
    const isIdle =
      room.now - Math.max(player.spokeAt, player.latest.serverTime) >= HEARTBEAT_MS ||
      room.now - player.spokeAt >= unspokenMs(HEARTBEAT_MS);
    if (status === 'sittingOut' && stack === 0)
      await say(player, { action: 'addChips', amount: settings.buyIn.max });
    else if (isIdle) await say(player, { action: 'ping' });
  }
  if (!turn || random() > 1 / MEAN_THINKING_SECONDS) return false;
  const { player, view } = turn;
  const move = chooseMove({ table: view, moves: view.you.turn.moves }, random);
  await say(player, actCommand(player.nextId(), table.id, view, move));
  return true;
}

/** What the mean action uses, with all that goes on around it, at the room's default settings. */
export async function usageOfAction({ seed, minutes, isCached = true, patches = true }) {
  const store = openSqliteStore(':memory:');
  const room = clockedRoom({ store, seed: String(seed), settings: { startingChips: DEEP_STACK } });
  const random = seededRandom(seed);
  const tables = [];
  while (tables.length < TABLES) tables.push(await seatSix(room, TABLE, { patches }));
  await room.pass();
  const usage = meterOn(room, { isCached });
  let actions = 0;
  for (let second = 0; second < minutes * 60; second++) {
    for (const table of tables) if (await playSecond(room, table, random)) actions++;
    await room.pass(SECOND);
  }
  // Results and statistics are counted every twentieth hand. Reading them counts the hands that are left.
  for (const { id, players } of tables)
    assert.equal((await players[0].http('GET', `/v1/tables/${id}/results`)).status, 200);
  usage.connectionMinutes = TABLES * SEATS * minutes;
  assert.deepEqual(room.errors, []);
  await store.close();
  const hands = sum(tables, ({ players }) => players[0].latest.table.lastHand.number);
  return Object.fromEntries(
    Object.entries({ ...usage, hands }).map(([name, count]) => [name, count / actions]),
  );
}
