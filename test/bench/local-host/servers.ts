import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import Database from 'libsql';
import { selectNumber, WRITER_PRAGMAS } from '../../../infra/local/sqlite/database.ts';
import { DEEP_STACK, DEEP_TABLE, SEATS } from '../deep-table.ts';
import { inScratchFolder, startNode, TAPIS } from '../processes.ts';
import { runLoad } from './load.ts';

const FLOOR = fileURLToPath(new URL('floor-server.js', import.meta.url));

/** Starts a server, puts it under load and stops it. `openTable` gives a table's id and its seats' addresses. */
async function underLoad(args, openTable, load) {
  const { child, exited } = startNode(...args);
  const listening = new Promise((resolve) =>
    child.stdout.on('data', (text) => {
      const [url] = /http:\/\/127\.0\.0\.1:\d+/.exec(text) ?? [];
      if (url) resolve(url);
    }),
  );
  try {
    const url = await Promise.race([listening, exited]);
    const result = await runLoad({ ...load, openTable: (number) => openTable(url, number) });
    child.kill('SIGTERM');
    const { peakMb, stderr } = await exited;
    if (stderr) throw new Error(`The server reported:\n${stderr}`);
    return { ...result, peakMb };
  } finally {
    child.kill('SIGTERM');
  }
}

async function post(url, token, body) {
  const headers = token ? { authorization: `Bearer ${token}` } : {};
  const response = await fetch(url, { method: 'POST', headers, body: body && JSON.stringify(body) });
  if (!response.ok) throw new Error(`${url} answered: ${await response.text()}`);
  return response.json();
}

async function openTapisTable(url, number) {
  const guests = await Promise.all(
    Array.from({ length: SEATS }, (_, seat) =>
      post(`${url}/v1/guests`, '', { name: `Guest ${number}.${seat}` }),
    ),
  );
  const { id } = await post(`${url}/v1/tables`, guests[0].token, DEEP_TABLE);
  const tickets = await Promise.all(
    guests.map(({ token }) => post(`${url}/v1/tickets`, token, { patches: true })),
  );
  return { id, addresses: tickets.map((ticket) => ticket.url) };
}

const MEAN_ACTION_BYTES = `SELECT round(avg(length(json))) FROM items
  WHERE json_extract(json ->> 'body', '$.command.type') = 'act'`;
const STREAM_BACKLOG = 'SELECT count(*) FROM items WHERE sequence > (SELECT position FROM feed)';

function selectNumbers(folder, ...queries) {
  const db = new Database(join(folder, 'tapis.db'));
  const numbers = queries.map((sql) => selectNumber(db, sql));
  db.close();
  return numbers;
}

function loadTapis(load) {
  return inScratchFolder(async (folder) => {
    const settings = join(folder, 'settings.json');
    writeFileSync(
      settings,
      JSON.stringify({ startingChips: DEEP_STACK, handPauseMs: 0, guestsPerAddressPerMinute: 100_000 }),
    );
    const args = [TAPIS, 'serve', '--no-bots', '--port', '0', '--data', folder, '--settings', settings];
    const result = await underLoad(args, openTapisTable, load);
    const [itemBytes, backlog] = selectNumbers(folder, MEAN_ACTION_BYTES, STREAM_BACKLOG);
    // Work that was only put off would pass for speed.
    assert.ok(backlog < result.perSecond, `The stream fell ${backlog} records behind.`);
    return { ...result, itemBytes };
  });
}

/** Writes and pushes the sizes that Tapis did. */
function loadFloor(load, { itemBytes, sentBytes }) {
  const openTable = async (url, number) => ({ id: `table-${number}`, addresses: Array(SEATS).fill(url) });
  return inScratchFolder((folder) =>
    underLoad(
      [FLOOR, JSON.stringify({ folder, pragmas: WRITER_PRAGMAS, itemBytes, sentBytes })],
      openTable,
      load,
    ),
  );
}

/** For `alternate`, which runs Tapis first, and so has its sizes in time for the floor. */
export function sidesUnder(load) {
  let sizes = null;
  return {
    async tapis() {
      sizes = await loadTapis(load);
      return sizes;
    },
    floor: () => loadFloor(load, sizes),
  };
}
