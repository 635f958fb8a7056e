import assert from 'node:assert/strict';
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { actorOf } from '../../domain/log/actor.ts';
import { NO_NAMES } from '../../domain/protocol/names.ts';
import { viewFor } from '../../domain/table/view/table.ts';
import { playerToAct } from '../../functions/services/delivery/snapshots.ts';
import { transact } from '../../functions/services/log/transact.ts';
import { openRoom } from '../../functions/services/room.ts';
import { doDueWork } from '../../functions/services/tables/due-work.ts';
import { planTable } from '../../functions/services/tables/plans.ts';
import { openSqliteStore } from '../../infra/local/sqlite/store.ts';
import { actCommand } from './deep-table.ts';
import { alternate, median, verdict } from './pairs.ts';
import { roomToFill, seatSix, send } from './played-room.ts';
import { inScratchFolder, startNode, TAPIS } from './processes.ts';
import { quickMove } from './quick-move.ts';

const HANDS_A_SITTING = 30;
const SITTINGS_AT_ONCE = 8;

/** Commits what a socket's moves would, and pushes none of them, which would take most of the time. */
async function playUnwatched(room, services, table) {
  let { state } = await services.tables.load(table.id);
  while (state.hand.number <= HANDS_A_SITTING) {
    const player = table.players.find(({ id }) => id === playerToAct(state));
    const view = viewFor(player.id, state, NO_NAMES);
    const chosen = quickMove(view.you.turn.moves, room.random);
    const { id, turn, move, entropy } = actCommand(player.nextId(), table.id, view, chosen);
    const origin = { actor: actorOf(player.id), id };
    const { after } = await transact(services, async () =>
      planTable(services, await services.tables.load(table.id), origin, { type: 'act', turn, move, entropy }),
    );
    state = await doDueWork(services, after.state);
    room.changes.length = 0;
  }
}

/** A log grows as a room's does, in tables, wallets and transfers as well as in hands. */
async function fill(folder, commits) {
  mkdirSync(folder);
  const room = roomToFill(openSqliteStore(join(folder, 'tapis.db')));
  let written = 0;
  room.wrapStore((inner) => ({
    async write(writes) {
      await inner.write(writes);
      written += writes.filter(({ put }) => put?.body).length;
    },
  }));
  const services = openRoom(room.ports);
  async function sitting(table) {
    await playUnwatched(room, services, table);
    for (const player of table.players) await send(player, { action: 'leave', tableId: table.id });
  }
  while (written < commits) {
    const tables = [];
    while (tables.length < SITTINGS_AT_ONCE) tables.push(await seatSix(room));
    await Promise.all(tables.map(sitting));
    for (const socket of room.sockets.values()) socket.inbox.length = 0;
  }
  assert.deepEqual(room.errors, []);
  await room.store.close();
}

async function audit(folder) {
  const startedMs = performance.now();
  const { stdout, peakMb } = await startNode(TAPIS, 'audit', '--data', folder, '--json').exited;
  const { ok, commits } = JSON.parse(stdout);
  assert.equal(ok, true);
  return { elapsedMs: performance.now() - startedMs, commits, peakMb };
}

export function bench({ quick }) {
  const size = quick ? 4000 : 100_000;
  return inScratchFolder(async (scratch) => {
    const [empty, small, large] = ['empty', 'small', 'large'].map((name) => join(scratch, name));
    await fill(empty, 0);
    await fill(small, size);
    await fill(large, 10 * size);
    const runs = await alternate(3, {
      empty: () => audit(empty),
      small: () => audit(small),
      large: () => audit(large),
    });
    // Left in, the time to start would be spread thinner over the larger log and hide a slowdown.
    const startMs = median(runs.empty.map(({ elapsedMs }) => elapsedMs));
    const sides = (measure) => ({
      ours: [`${runs.large[0].commits} commits`, runs.large.map(measure)],
      theirs: [`${runs.small[0].commits} commits`, runs.small.map(measure)],
    });
    const microsecondsEach = ({ elapsedMs, commits }) => (1000 * (elapsedMs - startMs)) / commits;
    return [
      verdict({ name: 'audit-time', unit: 'µs a commit', ...sides(microsecondsEach), atMost: 1.1 }),
      verdict({
        name: 'audit-memory',
        unit: 'MB at the peak',
        ...sides(({ peakMb }) => peakMb),
        atMost: 1.2,
      }),
    ];
  });
}
