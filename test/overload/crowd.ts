import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { WebSocket } from 'ws';
import { seededRandom } from '../../clients/bots/random.ts';
import { quickMove } from '../bench/quick-move.ts';

const TURN = /"turn":\{"id":"([^"]+)","moves":(.*)\}\}\}\}$/;
const HEAD = /^\{"type":"(\w+)"(?:,"tableId":"(\w+)","version":\d+,"serverTime":\d+)?(?:,"replyTo":"(\w+)")?/;
const RETRY_MS = 1000;

export async function ticketFor(url, token) {
  const response = await fetch(`${url}/v1/tickets`, {
    method: 'POST',
    headers: { authorization: `Bearer ${token}` },
  });
  return (await response.json()).url;
}

/** Players who answer every turn at once, and parse no more than they must. They ask again after a 503. */
export async function gather(url, pairs, { isActing = true } = {}) {
  const crowd = { latenciesMs: [], refused: 0, timeOuts: 0, isOver: false };
  const random = seededRandom(1);
  let ids = 0;

  async function connect({ token }, tableIds) {
    let address = await ticketFor(url, token);
    while (!address) address = await sleep(RETRY_MS).then(() => ticketFor(url, token));
    const socket = new WebSocket(address, { skipUTF8Validation: true });
    const [awaited, taken] = [new Map(), new Map()];
    const ask = (command) =>
      new Promise((resolve) => {
        const id = `c${process.pid}x${Date.now()}x${++ids}`;
        awaited.set(id, resolve);
        socket.send(JSON.stringify({ ...command, id }));
      });
    async function insist(command) {
      while (!crowd.isOver && (await ask(command)) === 'error') await sleep(RETRY_MS);
    }
    async function act(tableId, turn, moves) {
      const sentAt = performance.now();
      taken.set(tableId, turn);
      if ((await ask({ action: 'act', tableId, turn, move: quickMove(moves, random) })) === 'error')
        crowd.refused++;
      else crowd.latenciesMs.push(performance.now() - sentAt);
    }
    socket
      .on('error', () => {})
      .on('message', (data) => {
        const text = data.latin1Slice();
        const [, type, tableId, replyTo] = HEAD.exec(text) ?? [];
        awaited.get(replyTo)?.(type);
        awaited.delete(replyTo);
        if (text.includes('"timedOut"')) crowd.timeOuts++;
        const [, turn, moves] = TURN.exec(text.slice(-300)) ?? [];
        if (turn && isActing && !crowd.isOver && taken.get(tableId) !== turn)
          act(tableId, turn, JSON.parse(moves));
      });
    await once(socket, 'open');
    for (const tableId of tableIds) await insist({ action: 'watch', tableId });
    return {
      socket,
      resume: () => Promise.all(tableIds.map((tableId) => insist({ action: 'resume', tableId }))),
    };
  }

  const seats = [];
  for (let first = 0; first < pairs.length; first += 16) {
    const some = pairs.slice(first, first + 16);
    seats.push(
      ...(await Promise.all(
        some.map(({ players, tableIds }) => Promise.all(players.map((player) => connect(player, tableIds)))),
      )),
    );
  }
  return Object.assign(crowd, {
    start: () => Promise.all(seats.map(([host]) => host.resume())),
    leave() {
      crowd.isOver = true;
      for (const { socket } of seats.flat()) socket.terminate();
    },
  });
}

/** How long each newcomer waits for any answer to a handshake, and how many were told to come back. */
export async function knock(address, count) {
  const outcomes = await Promise.all(
    Array.from({ length: count }, async () => {
      const startedAt = performance.now();
      const socket = new WebSocket(address).on('error', () => {});
      const status = await new Promise((resolve) => {
        socket
          .on('open', () => resolve(101))
          .on('unexpected-response', (_, { statusCode }) => resolve(statusCode));
      });
      socket.terminate();
      return { ms: performance.now() - startedAt, status };
    }),
  );
  return {
    slowestConnectionMs: Math.round(Math.max(...outcomes.map(({ ms }) => ms))),
    connectionsRefused: outcomes.filter(({ status }) => status === 503).length,
  };
}

export function percentile(values, share) {
  return Math.round(values.toSorted((a, b) => a - b)[Math.floor((values.length - 1) * share)] * 10) / 10;
}
