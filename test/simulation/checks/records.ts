import { isDeepStrictEqual } from 'node:util';
import { CHIPS, ensure, NAMELESS, ONCE } from './violation.ts';

/** Each table's results and each player's statistics, and what a webhook must hear, from the commits alone. */
export function recordsCheck() {
  const tables = new Map();
  const hands = new Map();
  const news = new Set();
  let hookedAt = Number.POSITIVE_INFINITY;

  function rowOf(stream, playerId) {
    if (!tables.has(stream)) tables.set(stream, { rows: new Map(), dealt: [] });
    const { rows } = tables.get(stream);
    if (!rows.has(playerId)) rows.set(playerId, { playerId, hands: 0, boughtIn: 0, cashedOut: 0 });
    return rows.get(playerId);
  }

  return {
    tables,
    news,
    /** A webhook is owed what is decided from then on. An earlier write can still land later. */
    hook(time) {
      hookedAt = time;
    },
    committed({ stream, version, time, events }, { body, checkpoint }) {
      ensure(
        !/Player \d|Passer-by/.test(body + checkpoint),
        NAMELESS,
        () => `${stream}@${version} names a player.`,
      );
      const owe = (what) => time >= hookedAt && news.add(what);
      const [kind, id] = stream.split('/');
      for (const event of events) {
        const { type, playerId, transfer } = event;
        if (kind === 'wallet' && 'balance' in event) owe(`wallet.changed ${id} ${version} ${event.balance}`);
        if (type === 'playStarted') owe(`tournament.finished ${id}`);
        if (kind !== 'table') continue;
        if (type === 'chipsReceived') rowOf(stream, playerId).boughtIn += transfer.amount;
        if (type === 'chipsSent') rowOf(stream, playerId).cashedOut += transfer.amount;
        if (type === 'handStarted') hands.set(stream, event);
        if (type !== 'handEnded') continue;
        const { players, number } = hands.get(stream);
        for (const player of players) rowOf(stream, player.playerId).hands++;
        owe(`hand.finished ${id} ${number}`);
      }
    },
  };
}

export async function checkRecords({ observe: { records }, counts, webhooks }, { admin }) {
  for (const [stream, { rows }] of records.tables) {
    const { items } = await admin.get(`/v1/tables/${stream.slice('table/'.length)}/results?limit=100`);
    const told = items.map(({ name: _, ...row }) => row);
    const booked = [...rows.values()]
      .map((row) => ({ ...row, stack: 0, net: row.cashedOut - row.boughtIn }))
      .sort((a, b) => (a.playerId < b.playerId ? -1 : 1));
    ensure(
      isDeepStrictEqual(told, booked.slice(0, 100)),
      CHIPS,
      () => `The results of ${stream} are ${JSON.stringify(told)}, and not ${JSON.stringify(booked)}.`,
    );
  }

  // Either of these raises an alarm.
  if (counts.of('stream batch given up') + counts.of('webhook given up') > 0) return;
  const missed = [...records.news].find((each) => !webhooks.heard.has(each));
  ensure(webhooks.heard.size > 0 && !missed, ONCE, () => `The webhook never heard of ${missed}.`);
}

export function checkForgotten({ table }, erased) {
  const stored = JSON.stringify(table.all());
  const kept = erased.find((text) => stored.includes(text));
  ensure(!kept, NAMELESS, () => `"${kept}" is still stored after its erasure.`);
}
