import { randomUUID } from 'node:crypto';
import { on, once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { WebSocket } from 'ws';
import { seededRandom } from '../../../clients/bots/random.ts';
import { applyChange } from '../../../domain/protocol/patches/changes.ts';
import { withLongNames } from '../../../domain/protocol/patches/short-names.ts';
import { actCommand, DEEP_STACK } from '../deep-table.ts';
import { quickMove } from '../quick-move.ts';

// A load that costs more than the floor would measure itself, so only a message that brings a turn is parsed.
const VERSION = /^\{"type":"(?:snapshot|patch)".*?"version":(\d+)/;
const OWN_TURN = /"(?:t|turn)":\[?\{"id"/;
const NEXT_DECK = /"(?:D|nextDeck)":\{"(?:h|hand)":(\d+)/;

const OPENED_AT_ONCE = 10;
const SET_UP = 'set-up-';

/**
 * Plays at each table for `warmUpMs` and then, counting, for `durationMs`. A table acts every `intervalMs`, or
 * without one as soon as all six seats have seen the last move. A refused move fails the run.
 */
export async function runLoad({ openTable, tables: count, warmUpMs, durationMs, intervalMs = 0 }) {
  const run = { intervalMs, random: seededRandom(1), isOver: false, latenciesMs: [], bytes: 0 };
  const failed = new Promise((_, reject) => {
    run.fail = reject;
  });
  const tables = [];
  try {
    for (let first = 0; first < count; first += OPENED_AT_ONCE) {
      const numbers = Array.from(
        { length: Math.min(OPENED_AT_ONCE, count - first) },
        (_, index) => first + index,
      );
      tables.push(
        ...(await Promise.all(numbers.map(async (number) => connect(run, await openTable(number))))),
      );
    }
    const play = async () => {
      await Promise.all(tables.map((table) => table.start()));
      await sleep(warmUpMs);
      Object.assign(run, { latenciesMs: [], bytes: 0 });
      const startedMs = performance.now();
      await sleep(durationMs);
      return (performance.now() - startedMs) / 1000;
    };
    const seconds = await Promise.race([play(), failed]);
    const { latenciesMs, bytes } = run;
    return {
      perSecond: latenciesMs.length / seconds,
      latenciesMs,
      sentBytes: Math.round(bytes / latenciesMs.length),
    };
  } finally {
    run.isOver = true;
    for (const socket of tables.flatMap(({ sockets }) => sockets)) socket.terminate();
  }
}

/** Seats six players at a paused table, so that no clock runs until all the tables are ready. */
async function connect(run, { id: tableId, addresses }) {
  const sockets = addresses.map((address) => new WebSocket(address, { skipUTF8Validation: true }));
  const seen = sockets.map(() => 0);
  /** The next move to make, and the one that some seat has yet to see. */
  let [turn, move] = [undefined, undefined];
  let [latestTurnId, latestVersion] = ['', 0];
  let [dueMs, nextHand] = [null, 1];
  /** Each seat's last turn, which a patch may change, and the last deck that it cut. */
  const [turns, cut] = [[], []];

  function act() {
    if (run.isOver) return;
    const { seat, ...own } = turn;
    const view = {
      you: { turn: own, entropy: cut[seat] === nextHand ? '' : null },
      nextDeck: { hand: nextHand },
    };
    const command = actCommand(randomUUID(), tableId, view, quickMove(own.moves, run.random));
    cut[seat] = nextHand;
    move = { version: latestVersion + 1, sentMs: performance.now() };
    turn = undefined;
    sockets[seat].send(JSON.stringify(command));
  }

  function actWhenDue() {
    if (run.intervalMs === 0) return act();
    // A table that falls behind catches up, so a slow server is not sent less.
    dueMs = (dueMs ?? performance.now() - run.random() * run.intervalMs) + run.intervalMs;
    setTimeout(act, Math.max(0, dueMs - performance.now()));
  }

  function receive(seat, data) {
    const text = data.latin1Slice();
    const version = Number(VERSION.exec(text)?.[1]);
    if (text.startsWith('{"type":"error"') && !isSetUpToRepeat(JSON.parse(text)))
      run.fail(new Error(`A command was refused: ${text}`));
    run.bytes += data.length;
    if (!(version > seen[seat])) return;
    seen[seat] = version;
    if (version > latestVersion) nextHand = Number(NEXT_DECK.exec(text)?.[1] ?? nextHand);
    latestVersion = Math.max(latestVersion, version);
    const wasReady = turn && !move;
    if (OWN_TURN.test(text)) {
      const { table, changes } = JSON.parse(text);
      const own = table ? table.you.turn : applyChange(turns[seat], withLongNames(changes.y.t));
      turns[seat] = own;
      if (own.id !== latestTurnId) [turn, latestTurnId] = [{ seat, ...own }, own.id];
    }
    if (move && seen.every((each) => each >= move.version)) {
      run.latenciesMs.push(performance.now() - move.sentMs);
      move = undefined;
    }
    if (turn && !move && !wasReady) actWhenDue();
  }

  for (const [seat, socket] of sockets.entries()) {
    socket.on('message', (data) => receive(seat, data));
    socket.on('error', run.fail).on('close', () => run.isOver || run.fail(new Error('A socket was closed.')));
  }
  await Promise.all(sockets.map((socket) => once(socket, 'open')));

  await ask(sockets[0], { action: 'pause', tableId });
  for (const socket of sockets) await ask(socket, { action: 'sit', tableId, buyIn: DEEP_STACK });
  return { sockets, start: () => ask(sockets[0], { action: 'resume', tableId }) };
}

/** A busy room tells anything but a move to come back, and the SDK would. */
const isSetUpToRepeat = ({ code, replyTo }) => code === 'unavailable' && replyTo.startsWith(SET_UP);

async function ask(socket, command) {
  const id = `${SET_UP}${randomUUID()}`;
  const send = () => socket.send(JSON.stringify({ ...command, id }));
  send();
  for await (const [data] of on(socket, 'message')) {
    if (!data.includes(id)) continue;
    if (!isSetUpToRepeat(JSON.parse(data))) return;
    send();
  }
}
