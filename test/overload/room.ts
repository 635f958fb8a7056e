import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'libsql';
import { playerActor } from '../../domain/log/actor.ts';
import { roomSettingsSchema } from '../../domain/room-settings.ts';
import { systemRuntime } from '../../functions/ports/runtime.ts';
import { createGuest } from '../../functions/services/identity/accounts.ts';
import { withToken } from '../../functions/services/identity/tokens.ts';
import { transact } from '../../functions/services/log/transact.ts';
import { markRebuilt } from '../../functions/services/projections/rebuild.ts';
import { openRoom } from '../../functions/services/room.ts';
import { loadPair, planTable, planTransfer } from '../../functions/services/tables/plans.ts';
import { createTable } from '../../functions/services/tables/tables.ts';
import { ensureSigningSecret, tokensOf } from '../../infra/local/signing-keys.ts';
import { openSqliteStore } from '../../infra/local/sqlite/store.ts';
import { stderrLog } from '../../infra/local/stderr-log.ts';
import { startNode, TAPIS } from '../bench/processes.ts';

/** The server dies if its heap passes this. */
const HEAP_CAP_MB = 2048;
/** A pair of players shares this many heads-up tables, so that 10,000 tables need only 800 sockets. */
const TABLES_EACH = 25;
const STACK = 1_000_000;
const SETTINGS = {
  startingChips: TABLES_EACH * STACK,
  handPauseMs: 0,
  guestsPerAddressPerMinute: 100_000,
  commandsPerSecond: 10_000,
};

/**
 * Stores paused tables with two players each, by the room's own services, and subscribes nobody. Opening them
 * through the server would take most of a case's minute.
 */
export async function prepare(folder, count, { isEmpty = false, ...settings } = {}) {
  const store = openSqliteStore(join(folder, 'tapis.db'));
  await ensureSigningSecret(store);
  const tokens = await tokensOf(store);
  const room = openRoom({
    ...systemRuntime,
    store,
    log: stderrLog,
    settings: roomSettingsSchema.parse(SETTINGS),
  });
  const table = {
    variant: 'holdem',
    limit: 'no-limit',
    seats: 2,
    stakes: { bigBlind: 10 },
    buyIn: { min: STACK, max: STACK },
    ...settings,
  };

  async function pair(_, index) {
    const players = await Promise.all(
      ['A', 'B'].map(async (name) => withToken(room, tokens, await createGuest(room, name))),
    );
    const tableIds = [];
    for (let number = index * TABLES_EACH; number < Math.min(count, (index + 1) * TABLES_EACH); number++) {
      const { id } = await createTable(room, { ...players[0].player, protocol: 2 }, table);
      tableIds.push(id);
      if (isEmpty) continue;
      const host = { actor: playerActor(players[0].player.id) };
      await transact(room, async () => planTable(room, await room.tables.load(id), host, { type: 'pause' }));
      for (const { player } of players) {
        await transact(room, async () => {
          const heads = await loadPair(room, id, player.id);
          const command = {
            type: 'sit',

            buyIn: STACK,
            walletVersion: heads[1].version + 1,
          };
          return planTransfer(room, heads, { actor: playerActor(player.id) }, command);
        });
      }
    }
    return { players, tableIds };
  }

  const pairs = await Promise.all(Array.from({ length: Math.ceil(count / TABLES_EACH) }, pair));
  // The server need not follow or index what it did not write.
  await markRebuilt(store);

  await store.close();
  const db = new Database(join(folder, 'tapis.db'));
  db.exec('UPDATE feed SET position = (SELECT max(sequence) FROM items)');
  db.close();
  writeFileSync(join(folder, 'settings.json'), JSON.stringify(SETTINGS));
  return pairs;
}

/** The server as the package ships it. */
export async function serve(folder, port = 0) {
  const flags = [
    '--no-bots',
    '--port',
    String(port),
    '--data',
    folder,
    '--settings',
    join(folder, 'settings.json'),
  ];
  const { child, exited } = startNode(`--max-old-space-size=${HEAP_CAP_MB}`, TAPIS, 'serve', ...flags);
  const opened = new Promise((resolve) =>
    child.stdout.on('data', (text) => resolve(/http:\S+/.exec(text)?.[0])),
  );
  const url = await Promise.race([opened, exited]);
  async function stop() {
    child.kill('SIGTERM');
    const { peakMb, stderr } = await exited;
    if (stderr) throw new Error(`The server reported:\n${stderr.slice(0, 2000)}`);
    return Math.round(peakMb);
  }
  return { url, stop };
}
