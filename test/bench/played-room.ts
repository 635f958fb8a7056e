import assert from 'node:assert/strict';
import { seededRandom } from '../../clients/bots/random.ts';
import { Copies } from '../../clients/sdk/line/copies.ts';
import { clockedRoom, SECOND } from '../support/clocked-room.ts';
import { actCommand, DEEP_STACK, DEEP_TABLE, SEATS } from './deep-table.ts';
import { quickMove } from './quick-move.ts';

/** The real handlers, for filling a store with play. Each hand follows the last at once, with no timer. */
export function roomToFill(store) {
  const room = clockedRoom({ store, settings: { startingChips: DEEP_STACK, handPauseMs: 0 } });
  room.random = seededRandom(1);
  return room;
}

export async function send(player, command) {
  const reply = await player.send(command);
  assert.match(reply.type, /^(snapshot|patch|ok)$/, reply.message);
  return reply;
}

/** Six new guests at a new table, with the sockets that the SDK would open. */
export async function seatSix(room, settings = DEEP_TABLE, ticket = { patches: true }) {
  room.now += SECOND;
  const players = await room.players(...Array.from({ length: SEATS }, (_, seat) => `Guest ${seat + 1}`));
  for (const player of players) {
    await player.disconnect();
    Object.assign(player, await player.connect(ticket), { copies: new Copies() });
  }
  const { id, buyIn } = (await players[0].http('POST', '/v1/tables', settings)).body;
  for (const player of players) await send(player, { action: 'sit', tableId: id, buyIn: buyIn.max });
  return { id, players };
}

/** Who must act, with the table as they were last sent it. */
export function turnAt({ players }) {
  for (const player of players) {
    const updates = player.take().filter(({ type }) => type === 'snapshot' || type === 'patch');
    const snapshots = updates.flatMap((update) => player.copies.take(update));
    assert.ok(
      !updates.some(({ tableId }) => player.copies.latestMissed(tableId)),
      'every patch can be applied',
    );
    player.latest = snapshots.reduce(
      (a, b) => (b.version > a.version ? b : a),
      player.latest ?? snapshots[0],
    );
  }
  const player = players.find(({ latest }) => latest.table.you?.turn);
  return player && { player, view: player.latest.table };
}

export function nextMove(room, table) {
  const { player, view } = turnAt(table);
  const command = actCommand(player.nextId(), table.id, view, quickMove(view.you.turn.moves, room.random));
  return { player, command };
}

export async function playHands(room, table, count) {
  const handNow = () => turnAt(table).view.hand.number;
  for (const last = handNow() + count; handNow() < last; ) {
    const { player, command } = nextMove(room, table);
    await send(player, command);
    room.changes.length = 0;
  }
}
