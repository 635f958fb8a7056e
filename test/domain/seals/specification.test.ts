import { createHash } from 'node:crypto';
import { calculateJwkThumbprint, decodeProtectedHeader } from 'jose';
import { expect, test } from 'vitest';
import { contradictionsAmong } from '../../../domain/seals/contradiction.ts';
import { covers, digestOf } from '../../../domain/seals/digest.ts';
import { openSeal } from '../../../domain/seals/signatures.ts';
import { keyPairOf, sign } from '../../../functions/services/seals/keys.ts';
import { blocksOf, runExample } from '../../support/examples.ts';

const PAGE = 'docs/seals.md';
const vector = JSON.parse(blocksOf(PAGE, 'json')[0]);
const sha256 = (text) => createHash('sha256').update(text).digest('hex');

test("the page's vector is checked by its example, with jose alone", async () => {
  const { stdout } = await runExample(
    `const vector = ${JSON.stringify(vector)};\n${blocksOf(PAGE, 'js')[0]}`,
  );
  const kid = await calculateJwkThumbprint(vector.key);
  expect(JSON.parse(stdout)).toEqual(vector.payload);
  expect(decodeProtectedHeader(vector.seal)).toEqual({ alg: 'EdDSA', kid });
  expect(vector.payload).toMatchObject({
    room: kid,
    hash: sha256(vector.body),
    digest: sha256(vector.canonical),
  });
  expect(JSON.parse(vector.canonical)).toEqual(vector.history);
});

// A secret that gave another key would lose every room its own.
test('the room makes that very key, digest and seal, and opens the seal in one spelling only', async () => {
  const pair = await keyPairOf('example');
  expect([pair.key, await sign(pair, vector.payload)]).toEqual([vector.key, vector.seal]);
  expect(digestOf({ ...vector.history, seal: vector.seal })).toBe(vector.payload.digest);
  expect(await openSeal(vector.seal, [vector.key])).toEqual(vector.payload);
  expect(await openSeal(vector.seal.replace(/Q$/, 'R'), [vector.key])).toHaveProperty('forged');
});

test('a history with no canonical form is simply not the sealed one', () => {
  const nested = JSON.parse(`${'['.repeat(50_000)}${']'.repeat(50_000)}`);
  for (const extra of ['\ud800', Number.POSITIVE_INFINITY, nested])
    expect(covers(vector.payload, { ...vector.history, extra })).toBe(false);
});

test.for([
  ['another hash', { hash: '0'.repeat(64) }, true],
  ['another time', { time: 1 }, true],
  ['another hand at that version', { hand: 2 }, true],
  ['another ending of that hand', { version: 10 }, true],
  ['an earlier hand that ends later', { version: 10, hand: 0 }, true],
  ['a later version at an earlier time', { version: 10, hand: 2, time: 1 }, true],
  ['another digest', { digest: '0'.repeat(64) }, false],
  ['the next hand', { version: 10, hand: 2, hash: '0'.repeat(64) }, false],
  ['another table', { stream: 'table/t2', hash: '0'.repeat(64) }, false],
])('a seal and one with %s', ([, change, convicts]) => {
  const seals = [{ claims: vector.payload }, { claims: { ...vector.payload, ...change } }];
  for (const order of [seals, seals.toReversed()])
    expect(contradictionsAmong(order)).toHaveLength(convicts ? 1 : 0);
});
