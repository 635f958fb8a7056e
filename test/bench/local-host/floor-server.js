// The least that a server could do for a move: one durable insert, and a push to each of six seats. Moves that
// arrive together share a transaction, as they do in Tapis.
import { join } from 'node:path';
import Database from 'libsql';
import { WebSocketServer } from 'ws';

const { folder, pragmas, itemBytes, sentBytes } = JSON.parse(process.argv[2]);
const SEATS = 6;
const MOVES = '[{"type":"check"}]';

const db = new Database(join(folder, 'floor.db'));
db.exec(pragmas);
db.exec('CREATE TABLE log (item TEXT NOT NULL)');
const insert = db.prepare('INSERT INTO log VALUES (?)');

/** Only what the load reads of a patch, padded so that a move sends as many bytes as a real one. */
function patch(version, replyTo, isToAct) {
  const start = `{"type":"patch","version":${version},${replyTo ? `"replyTo":"${replyTo}",` : ''}"pad":"`;
  const turn = isToAct ? `[{"id":"${version}","m":${MOVES}}]` : 'null';
  const end = `","changes":{"y":{"t":${turn}}}}`;
  return start.padEnd(Math.round(sentBytes / SEATS) - end.length, 'x') + end;
}

function push({ table, asker, id }) {
  table.version++;
  for (const [seat, socket] of table.sockets.entries()) {
    socket.send(patch(table.version, socket === asker && id, seat === table.version % SEATS));
  }
}

const group = [];

function commitGroup() {
  db.exec('BEGIN');
  for (const { item } of group) insert.run(item);
  db.exec('COMMIT');
  for (const move of group.splice(0)) push(move);
}

function commit(move) {
  if (group.push(move) === 1) setImmediate(commitGroup);
}

const tables = new Map();
const server = new WebSocketServer({ host: '127.0.0.1', port: 0 });
server.on('listening', () => console.log(`Open at http://127.0.0.1:${server.address().port}`));
server.on('connection', (asker) => {
  asker.on('message', (data) => {
    const text = data.toString();
    const { action, id, tableId } = JSON.parse(text);
    const table = tables.get(tableId) ?? tables.set(tableId, { version: 0, sockets: [] }).get(tableId);
    if (action === 'act') commit({ table, asker, id, item: text.padEnd(itemBytes) });
    else if (action === 'resume') push({ table, asker, id });
    else asker.send(JSON.stringify({ type: 'ok', replyTo: id }));
    if (action === 'sit') table.sockets.push(asker);
  });
});
process.on('SIGTERM', () => process.exit(0));
