import assert from 'node:assert/strict';
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { openSqliteStore } from '../../infra/local/sqlite/store.ts';
import { alternate, median, verdict } from './pairs.ts';
import { playHands, roomToFill, seatSix, send } from './played-room.ts';
import { inScratchFolder, startNode, TAPIS } from './processes.ts';

const HANDS_A_SITTING = 30;
const SITTINGS_AT_ONCE = 4;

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
  async function sitting(table) {
    await playHands(room, table, HANDS_A_SITTING);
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
