import { cpSync, rmSync } from 'node:fs';
import { expect, onTestFinished, test, vi } from 'vitest';
import { TapisClient } from '../../../clients/sdk/index.ts';
import { claimsIn } from '../../../domain/seals/claims.ts';
import { covers } from '../../../domain/seals/digest.ts';
import { keyPairOf, sign } from '../../../functions/services/seals/keys.ts';
import { issueOperatorToken } from '../../../infra/local/operator-token.ts';
import { rotateSigningKey } from '../../../infra/local/signing-keys.ts';
import { localRoom } from '../../support/local-room.ts';
import { scratchFolder } from '../../support/scratch-folder.ts';
import { oneHandBetween } from '../web/support/web-room.ts';
import { cheatingRoom } from './cheating-room.ts';

/** A guest whose every visit is a new client with the same store, in a room that can be taken back in time. */
async function returningGuest() {
  const room = await localRoom();
  const guest = await TapisClient.guest(room.url, 'A');
  const { id } = (await guest.me()).player;
  const [store, heard, copy] = [new Map(), [], scratchFolder()];
  const operator = await issueOperatorToken(room, { roles: ['admin'], name: 'floor', lifeMs: 60_000 });
  return {
    room,
    heard,
    visit(url = room.url) {
      const client = new TapisClient(url, guest.token);
      client.seals.keepIn(store);
      client.seals.onAlarm((alarm) => heard.push(alarm));
      return client;
    },
    async pay(...amounts) {
      for (const amount of amounts)
        await new TapisClient(room.url, operator).admin.adjust(id, amount, 'A test');
    },
    backUp: () => room.restart(async () => cpSync(room.dataDir, copy, { recursive: true })),
    restore: () =>
      room.restart(async () => {
        rmSync(room.dataDir, { recursive: true });
        cpSync(copy, room.dataDir, { recursive: true });
      }),
  };
}

async function playAHand(room, client) {
  const { id, lines } = await oneHandBetween(client, await TapisClient.guest(room.url, 'B'));
  for (const line of lines) line.close();
  return id;
}

const versionsIn = (seals) => seals.map((seal) => claimsIn(seal).version);

test("an honest room raises no alarm through a rename and a new key, and each stream's latest seal is kept", async () => {
  const { room, visit, heard, pay } = await returningGuest();
  const id = await playAHand(room, visit());
  const { seal } = await visit().hand(id, 1);
  await visit().seals.wallet();
  await visit().rename('Another');
  await room.restart(() => rotateSigningKey(room));
  await pay(5);

  const { seals } = visit();
  const [hand, wallet] = [await seals.hand(id, 1), await seals.wallet()];
  expect([hand.status, wallet.status, await seals.recheck(), heard]).toEqual(['genuine', 'genuine', [], []]);
  expect(claimsIn(hand.history.seal).digest).not.toBe(claimsIn(seal).digest);
  expect(seals.saved()).toMatchObject({ keys: { length: 2 }, seals: [seal, wallet.seal] });
});

test('a restore is first a lost commit, and a contradiction as soon as the wallet moves', async () => {
  const { visit, heard, pay, backUp, restore } = await returningGuest();
  await backUp();
  await pay(1, 2);
  await visit().seals.wallet();
  await restore();
  for (const _ of [1, 2]) await visit().seals.wallet();
  await pay(3);
  for (const _ of [1, 2]) await visit().seals.wallet();
  expect(heard.map(({ kind, seals }) => [kind, ...versionsIn(seals)])).toEqual([
    ['lost', 3],
    ['contradiction', 3, 2],
  ]);
  expect(versionsIn(visit().seals.saved().seals)).toEqual([3, 2]);
});

test('a fork that has grown past the kept seal is still caught, and a lost hand is too', async () => {
  const { room, visit, heard, pay, backUp, restore } = await returningGuest();
  await backUp();
  await visit().hand(await playAHand(room, visit()), 1);
  await visit().seals.wallet();
  await restore();
  await pay(1, 2, 3);
  await visit().seals.wallet();
  expect(heard).toMatchObject([
    { kind: 'contradiction', reason: expect.stringMatching(/^Version 2 .* hash/) },
  ]);
  expect(await visit().seals.recheck()).toMatchObject([
    {},
    { kind: 'lost', reason: expect.stringMatching(/hand 1/) },
  ]);
});

test("a key that no pinned one endorsed, and a hand that is not its seal's, are forged and are not kept", async () => {
  const { room, visit, heard } = await returningGuest();
  const id = await playAHand(room, visit());
  const { seal } = await visit().seals.wallet();
  const forger = await keyPairOf('a forger');
  const forgery = await sign(forger, { ...claimsIn(seal), hash: '0'.repeat(64) });
  const toClient = (text) =>
    text
      .replace(seal, forgery)
      .replace('{"keys":[', `{"keys":[${JSON.stringify(forger.key)},`)
      .replace('"B"', '"C"');
  const { seals } = visit(await cheatingRoom(room, { toClient }));

  expect([(await seals.wallet()).status, (await seals.hand(id, 1)).status]).toEqual(['forged', 'forged']);
  expect(heard.map(({ kind }) => kind)).toEqual(['forged', 'forged']);
  expect(seals.saved()).toMatchObject({ keys: { length: 1 }, seals: [seal] });
});

test('a hand is still given when the keys cannot be had, or there is no WebCrypto, and is saved as it was sent', async () => {
  const { room, visit, heard } = await returningGuest();
  const id = await playAHand(room, visit());
  const keyless = await cheatingRoom(room, {
    toClient: (text) => (text.startsWith('{"keys"') ? undefined : text),
  });
  expect(await visit(keyless).seals.hand(id, 1)).toMatchObject({
    status: 'unchecked',
    history: { number: 1 },
  });

  const missing = vi.spyOn(crypto.subtle, 'generateKey').mockRejectedValue(new Error('No such algorithm.'));
  onTestFinished(() => missing.mockRestore());
  const { seals } = visit();
  const { status, json, history } = await seals.hand(id, 1);
  expect([status, await seals.canCheck(), seals.saved().seals, heard]).toEqual([
    'unchecked',
    false,
    [history.seal],
    [],
  ]);
  for (const saved of [JSON.parse(json), history]) expect(covers(claimsIn(saved.seal), saved)).toBe(true);
});
