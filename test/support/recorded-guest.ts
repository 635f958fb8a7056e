import { setMaxListeners } from 'node:events';
import { TapisClient } from '../../clients/sdk/index.ts';
import { Copies } from '../../clients/sdk/line/copies.ts';

/** A guest that keeps the text of all that it sends and is sent, with patches made whole, and waits out a slow restart. */
async function recordedGuest(url, name, { signal, onTraffic = () => {} } = {}) {
  const sent = [];
  const received = [];
  const copies = new Copies();
  function receive(text) {
    const message = /^\{"type":"(snapshot|patch)"/.test(text) && JSON.parse(text);
    received.push(...(message ? copies.take(message).map((whole) => JSON.stringify(whole)) : [text]));
  }
  const client = await TapisClient.guest(url, name, {
    signal,
    retryForMs: 90_000,
    onTraffic(traffic) {
      if (traffic.type === 'sent') sent.push(traffic.text);
      else receive(traffic.text);
      onTraffic(traffic);
    },
  });
  const { player } = await client.me();
  return { client, playerId: player.id, sent, received };
}

export function recordedGuests(url, count, options) {
  return Promise.all(
    Array.from({ length: count }, (_, index) => recordedGuest(url, `Bot ${index}`, options)),
  );
}

export async function recordedSpectator(url, tableId, options) {
  const spectator = await recordedGuest(url, 'Spectator', options);
  const connection = await spectator.client.connect();
  await connection.watch(tableId);
  return { ...spectator, connection };
}

export function snapshotsOf({ received }) {
  return received.map((text) => JSON.parse(text)).filter(({ type }) => type === 'snapshot');
}

export async function ledgerOf({ client }) {
  const entries = [];
  for await (const entry of client.ledger()) entries.push(entry);
  return entries;
}

/** Aborted when the test ends, however it ends, so that no client outlives it. */
export function signalOf({ onTestFinished }) {
  const finished = new AbortController();
  setMaxListeners(0, finished.signal);
  onTestFinished(() => finished.abort());
  return finished.signal;
}
