import assert from 'node:assert/strict';
import { join } from 'node:path';
import { openSqliteStore } from '../../infra/local/sqlite/store.ts';
import { alternate, median, verdict } from './pairs.ts';
import { nextMove, playHands, roomToFill, seatSix, send } from './played-room.ts';
import { inScratchFolder } from './processes.ts';

const ACTIONS_A_ROUND = 100;

/** The median of some actions, each served by handlers that have seen nothing before. */
async function timeColdActions(room, table) {
  const timesMs = [];
  while (timesMs.length < ACTIONS_A_ROUND) {
    const { player, command } = nextMove(room, table);
    room.restart();
    const startedMs = performance.now();
    await send(player, command);
    timesMs.push(performance.now() - startedMs);
  }
  return median(timesMs);
}

export function bench({ quick }) {
  const hands = quick ? 500 : 10_000;
  return inScratchFolder(async (folder) => {
    // Each has a file of its own, so that a deeper index counts against the old table.
    const [old, fresh] = ['old', 'new'].map((name) =>
      roomToFill(openSqliteStore(join(folder, `${name}.db`))),
    );
    const oldTable = await seatSix(old);
    await playHands(old, oldTable, hands);
    const samples = await alternate(quick ? 5 : 15, {
      old: () => timeColdActions(old, oldTable),
      fresh: async () => timeColdActions(fresh, await seatSix(fresh)),
    });
    assert.deepEqual([...old.errors, ...fresh.errors], []);
    await Promise.all([old.store.close(), fresh.store.close()]);
    return [
      verdict({
        name: 'old-table',
        unit: 'ms an action',
        ours: [`After ${hands} hands`, samples.old],
        theirs: ['A new table', samples.fresh],
        atMost: 1.1,
      }),
    ];
  });
}
