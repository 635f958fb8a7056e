// A studio's backend: it signs its own users in, seats them, and keeps their balances from webhooks alone.
//
//   TAPIS_URL=… TAPIS_TOKEN=… WEBHOOK_SECRET=… STATE_FILE=studio.json PORT=5000 node backend.js
//
//   POST /users/ID/seat {"name"}  → {tableId, token}, for the user's own client
//   GET  /users/ID                → {balance}
//   POST /webhook                 ← the room's "wallet.changed"
//
// It takes a user's id on trust, so it listens on loopback only. Yours would check its own session first.

import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { json, text } from 'node:stream/consumers';
import { Webhook, WebhookVerificationError } from 'standardwebhooks';
import { hasCode, TapisClient, TapisError } from 'tapis-poker/client';

const {
  TAPIS_URL = '',
  TAPIS_TOKEN = '',
  WEBHOOK_SECRET = '',
  STATE_FILE = 'studio.json',
  PORT,
} = process.env;
const room = new TapisClient(TAPIS_URL, TAPIS_TOKEN);
const signatures = new Webhook(WEBHOOK_SECRET);

/**
 * Wallets are kept by the room's id, since a wallet's first message can arrive before its user's sign-in is answered.
 * @type {{ players: [userId: string, playerId: string][], wallets: [playerId: string, { version: number, balance: number }][], tableId?: string }}
 */
const saved = existsSync(STATE_FILE)
  ? JSON.parse(readFileSync(STATE_FILE, 'utf8'))
  : { players: [], wallets: [] };
const [players, wallets] = [new Map(saved.players), new Map(saved.wallets)];
let { tableId } = saved;

function save() {
  writeFileSync(
    `${STATE_FILE}.new`,
    JSON.stringify({ players: [...players], wallets: [...wallets], tableId }),
    { flush: true },
  );
  renameSync(`${STATE_FILE}.new`, STATE_FILE);
}

/** @param {import('tapis-poker/client').WebhookEvent} event */
function hear({ type, data }) {
  // Messages come at least once and in any order, so only a later version counts.
  if (type !== 'wallet.changed' || data.version <= (wallets.get(data.playerId)?.version ?? 0)) return;
  wallets.set(data.playerId, { version: data.version, balance: data.balance });
  // Before the answer: the room stops sending what has been answered.
  save();
}

/** @param {string} userId @param {string} name */
async function seat(userId, name) {
  const { player, token } = await room.admin.signIn(userId, name);
  players.set(userId, player.id);
  save();
  const line = await new TapisClient(TAPIS_URL, token).connect();
  try {
    for (;;) {
      tableId ??= (
        await room.createTable({ variant: 'holdem', limit: 'no-limit', seats: 6, stakes: { bigBlind: 10 } })
      ).id;
      save();
      const tried = tableId;
      try {
        await line.sit(tried, { buyIn: 500 });
        return { tableId: tried, token };
      } catch (error) {
        if (hasCode(error, 'already-seated')) return { tableId: tried, token };
        if (!hasCode(error, 'table-full', 'table-closed')) throw error;
        if (tableId === tried) tableId = undefined;
      }
    }
  } finally {
    line.close();
  }
}

/** @param {import('node:http').IncomingMessage} request */
async function answer(request) {
  if (request.url === '/webhook') {
    const headers = Object.fromEntries(
      Object.entries(request.headers).map(([name, value]) => [name, String(value)]),
    );
    const body = await text(request);
    signatures.verify(body, headers);
    hear(JSON.parse(body));
    return {};
  }
  const [, userId = '', action] = /^\/users\/([\w-]+)(\/seat)?$/.exec(request.url ?? '') ?? [];
  if (action && request.method === 'POST') return seat(userId, Object(await json(request)).name);
  const wallet = wallets.get(players.get(userId) ?? '');
  return wallet && { balance: wallet.balance };
}

createServer(async (request, response) => {
  try {
    const body = await answer(request);
    response
      .writeHead(body ? 200 : 404, { 'content-type': 'application/json' })
      .end(JSON.stringify(body ?? {}));
  } catch (error) {
    const isRefusal = error instanceof TapisError || error instanceof WebhookVerificationError;
    if (!isRefusal) console.error(error);
    response.writeHead(isRefusal ? 400 : 500).end(isRefusal ? error.message : '');
  }
}).listen(Number(PORT ?? 5000), '127.0.0.1', () => console.log('The backend is listening.'));
