import { createHash } from 'node:crypto';
import canonicalize from 'canonicalize';
import { createLocalJWKSet, jwtVerify } from 'jose';
import { expect, test, vi } from 'vitest';
import { claimsIn } from '../../../../domain/seals/claims.ts';
import { contradictionsAmong } from '../../../../domain/seals/contradiction.ts';
import { withEndorsed } from '../../../../domain/seals/signatures.ts';
import { sealerWith } from '../../../../functions/services/seals/sealer.ts';
import { SECOND, testRoom } from '../../../support/test-room.ts';
import { accepted, dealtTable } from '../../../support/test-table.ts';

const sha256 = (text) => createHash('sha256').update(text).digest('hex');

async function opener(room) {
  const { body } = await room.http('GET', '/v1/keys');
  const open = async (seal) => (await jwtVerify(seal, createLocalJWKSet(body))).payload;
  return { open, roomId: body.keys[0].kid };
}

async function placeOf(room, stream, isIt) {
  const { item, commit } = (await room.log(stream)).findLast(({ commit }) => isIt(commit));
  return { stream, version: commit.version, hash: sha256(item.body), time: commit.time };
}

test("a wallet's seal names its head, or the version asked for if it has got that far", async () => {
  const { room, players } = await dealtTable();
  const { open, roomId } = await opener(room);
  const sealAt = async (query) => open((await players[0].http('GET', `/v1/wallet/seal${query}`)).body.seal);
  const at = (version) => placeOf(room, `wallet/${players[0].id}`, (commit) => commit.version === version);
  const head = { room: roomId, ...(await at(2)), balance: 1400 };
  expect(await sealAt('')).toEqual(head);
  expect(await sealAt('?version=1')).toEqual({ room: roomId, ...(await at(1)), balance: 1600 });
  expect(await sealAt('?version=9')).toEqual(head);
  expect((await players[0].http('GET', '/v1/wallet/seal?version=0')).status).toBe(400);
});

test("a hand's seal names the commit that ended it, and covers the history as it was sent", async () => {
  const { room, table, players } = await dealtTable();
  await table.checkDown();
  await table.deal();
  const { open, roomId } = await opener(room);
  const { seal, ...history } = (await players[0].http('GET', `/v1/tables/${table.id}/hands/1`)).body;
  const end = await placeOf(room, `table/${table.id}`, ({ events }) =>
    events.some(({ type }) => type === 'handEnded'),
  );
  expect(await open(seal)).toEqual({ room: roomId, ...end, hand: 1, digest: sha256(canonicalize(history)) });
});

test('another viewer, a late show, a rename and an erasure each change the digest, and contradict nothing', async () => {
  const { room, table, players } = await dealtTable();
  const [a, b] = players;
  await table.play('fold');
  const read = async (viewer) => ({
    claims: claimsIn((await viewer.http('GET', `/v1/tables/${table.id}/hands/1`)).body.seal),
  });
  const seals = [await read(a), await read(b)];
  for (const change of [
    async () => accepted(await table.send(b, 'show')),
    () => b.http('POST', '/v1/me/name', { name: 'Another' }),
    () => b.http('POST', '/v1/me/erasure', {}),
  ]) {
    await change();
    room.restart();
    seals.push(await read(a));
  }
  expect(new Set(seals.map(({ claims }) => claims.digest)).size).toBe(5);
  expect(contradictionsAmong(seals)).toEqual([]);
});

test('an action signs nothing, and nor does a deal, a time-out, a push or a sweep', async () => {
  const { room, table, players } = await dealtTable({ players: 3 });
  const signing = vi.spyOn(crypto.subtle, 'sign');
  const seals = () => signing.mock.calls.filter(([algorithm]) => (algorithm.name ?? algorithm) === 'Ed25519');
  await table.checkDown();
  await room.pass(120 * SECOND);
  expect((await table.eventsAfter(0)).map(({ type }) => type)).toContain('timedOut');
  expect(seals()).toHaveLength(0);
  await players[0].http('GET', `/v1/tables/${table.id}/hands/1`);
  expect(seals()).toHaveLength(1);
  signing.mockRestore();
});

test('instances that meet a new secret at different moments publish each key once, endorsed by the last', async () => {
  const { ports } = testRoom();
  const instance = (secrets) => sealerWith(ports, async () => secrets);
  const stale = instance({ current: 'first' });
  const [pinned] = await Promise.all([stale.keys(), instance({ current: 'first' }).keys()]);
  const fresh = [1, 2].map(() => instance({ current: 'second', previous: 'first' }));
  const [keys] = await Promise.all(fresh.map((sealer) => sealer.keys()));

  expect([pinned.length, keys.length]).toEqual([1, 2]);
  expect(await stale.keys()).toEqual(keys);
  expect(await withEndorsed(pinned, keys)).toEqual(keys);
  expect(JSON.stringify(keys)).not.toContain('"d"');
  const claims = { stream: 'wallet/a', version: 1, hash: '0'.repeat(64), time: 1 };
  expect(claimsIn(await fresh[0].seal(claims)).room).toBe(pinned[0].kid);
});

test('a key is not trusted for being listed, or on an endorsement that was made for another', async () => {
  const keysOf = (secrets) => sealerWith(testRoom().ports, async () => secrets).keys();
  const [first, second] = await keysOf({ current: 'second', previous: 'first' });
  const [stranger, vouchedByStranger] = await keysOf({ current: 'fourth', previous: 'third' });
  const borrowed = { ...second, x: stranger.x };
  expect(await withEndorsed([first], [stranger, vouchedByStranger, borrowed])).toEqual([first]);
});
