import { cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { verify } from '../../../../clients/cli/hands/verify.ts';
import { audit } from '../../../../clients/cli/log/audit.ts';
import { exportEvents } from '../../../../clients/cli/log/export-events.ts';
import { TapisClient } from '../../../../clients/sdk/index.ts';
import { claimsIn } from '../../../../domain/seals/claims.ts';
import { keyPairOf, sign } from '../../../../functions/services/seals/keys.ts';
import { backUp, restore } from '../../../../infra/local/backup.ts';
import { issueOperatorToken } from '../../../../infra/local/operator-token.ts';
import { startRoomServer } from '../../../../infra/local/room-server.ts';
import { rotateSigningKey } from '../../../../infra/local/signing-keys.ts';
import { scratchFolder } from '../../../support/scratch-folder.ts';
import { run } from '../log/audit-support.ts';

/** Files and data folders side by side, and a way to do something in a room that is then stopped. */
function workshop() {
  const folder = scratchFolder();
  const path = (name) => join(folder, name);
  return {
    path,
    save(name, value) {
      writeFileSync(path(name), typeof value === 'string' ? value : JSON.stringify(value));
      return path(name);
    },
    async inRoom(name, work) {
      const server = await startRoomServer({ port: 0, dataDir: path(name), settings: { handPauseMs: 0 } });
      const ending = new AbortController();
      onTestFinished(server.stop);
      const as = (token) => new TapisClient(server.url, token, { signal: ending.signal });
      const grant = { roles: ['admin', 'auditor'], name: 'floor', lifeMs: 60_000 };
      const operator = await issueOperatorToken({ dataDir: path(name) }, grant);
      const result = await work({ url: server.url, as, operator, admin: as(operator).admin });
      ending.abort();
      await server.stop();
      return result;
    },
  };
}

const verifying = async (files, options) => {
  const { code, out } = await run((given, terminal) => verify(files, given, terminal), {
    json: true,
    ...options,
  });
  return {
    code,
    reports: out
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line)),
  };
};

const auditing = async (options) => {
  const { code, out } = await run(audit, { json: true, ...options });
  const { faults, notices, seals } = JSON.parse(out);
  return { code, found: [...faults, ...notices].map((finding) => finding.code), seals };
};

async function newGuest({ url }) {
  const client = await TapisClient.guest(url, 'A');
  const { seal } = await client.seals.wallet();
  return { token: client.token, id: (await client.me()).player.id, seal, keys: client.seals.saved().keys };
}

test('two copies of a folder that play one hand differently convict the room, by their hands and by their logs', async () => {
  const { path, save, inRoom } = workshop();
  const { id, tokens } = await inRoom('one', async ({ url, as }) => {
    const tokens = [(await newGuest({ url })).token, (await newGuest({ url })).token];
    const settings = {
      variant: 'holdem',
      limit: 'no-limit',
      seats: 2,
      stakes: { bigBlind: 10 },
      turnSeconds: 600,
    };
    const { id } = await as(tokens[0]).createTable(settings);
    const lines = await Promise.all(tokens.map((token) => as(token).connect()));
    for (const [seat, line] of lines.entries()) await line.sit(id, { seat, buyIn: 200 });
    await lines[0].waitFor(id, ({ hand }) => hand);
    await lines[0].host.pause(id);
    return { id, tokens };
  });
  cpSync(path('one'), path('two'), { recursive: true });

  const playOn = (name, moves) =>
    inRoom(name, async ({ as }) => {
      for (const move of moves) {
        const client = as(tokens[(await as(tokens[0]).table(id)).hand.turn.seat]);
        await (await client.connect()).act(id, (await client.table(id)).you.turn.id, move);
      }
      const { seals } = as(tokens[0]);
      return [save(`${name}.json`, (await seals.hand(id, 1)).json), save('keys.json', seals.saved())];
    });
  const [one, keys] = await playOn('one', [{ type: 'fold' }]);
  const [two] = await playOn('two', [{ type: 'raise', to: 30 }, { type: 'fold' }]);

  for (const file of [one, two]) expect((await verifying([file], { keys })).code).toBe(0);
  expect(await verifying([one, two], { keys })).toMatchObject({
    code: 1,
    reports: Array(2).fill({
      status: 'contradicted',
      message: expect.stringMatching(/hand 1 was sealed as ending/),
    }),
  });
  expect(await auditing({ data: path('one'), seals: [one] })).toMatchObject({ code: 0, seals: { held: 1 } });
  expect(await auditing({ data: path('one'), seals: [two] })).toMatchObject({
    code: 1,
    found: ['seal-missing'],
  });
  expect(await auditing({ data: path('two'), seals: [one] })).toMatchObject({
    code: 1,
    found: ['seal-changed'],
  });
});

test('keys outlive rotations, a backup and a restore, and a key that the restore lost still convicts', async () => {
  const { path, save, inRoom } = workshop();
  const guest = await inRoom('room', newGuest);
  const [first, pinned] = [
    save('first.json', { seal: guest.seal }),
    save('pinned.json', { keys: guest.keys }),
  ];
  await backUp(path('room'), path('backup'));
  await rotateSigningKey({ dataDir: path('room') });
  const token = await inRoom('room', async ({ as }) => (await as(guest.token).renewToken()).token);
  await rotateSigningKey({ dataDir: path('room') });

  const download = await inRoom('room', async ({ url, as, admin }) => {
    await admin.adjust(guest.id, 5, 'A test');
    const { seals } = as(token);
    const latest = save('latest.txt', `${(await seals.wallet()).seal}\n`);
    expect(seals.saved().keys).toHaveLength(3);
    expect((await verifying([first, latest], { url })).code).toBe(0);
    expect((await verifying([latest], { keys: pinned })).reports).toMatchObject([{ status: 'forged' }]);
    expect((await verifying([latest], { keys: pinned, url })).code).toBe(0);
    return save('download.json', seals.saved());
  });

  await restore(path('backup'), path('restored'));
  expect(await auditing({ data: path('restored'), seals: [first, download] })).toEqual({
    code: 1,
    found: ['seal-missing'],
    seals: { held: 1, broken: 1, forged: 0, elsewhere: 0 },
  });
});

test('a forged seal is reported as forged, and counts against no room, log or other seal', async () => {
  const { path, save, inRoom } = workshop();
  await inRoom('room', async ({ url, operator }) => {
    const { seal, keys } = await newGuest({ url });
    const lie = { ...claimsIn(seal), hash: '0'.repeat(64) };
    const forger = await keyPairOf('a forger');
    const [header, , signature] = seal.split('.');
    const encoded = (value) => Buffer.from(JSON.stringify(value)).toString('base64url');
    const forgeries = [
      { seal: `${header}.${encoded(lie)}.${signature}` },
      { seal: `${encoded({ alg: 'none', kid: keys[0].kid })}.${encoded(lie)}.` },
      { seal: await sign({ ...forger, key: keys[0] }, lie) },
      { keys: [forger.key], seals: [await sign(forger, lie)] },
      { seal: 7 },
    ].map((forgery, index) => save(`forged-${index}.json`, forgery));
    const files = [save('genuine.json', { seal }), ...forgeries];

    const { code, reports } = await verifying(files, { url });
    expect([code, ...reports.map(({ status }) => status)]).toEqual([1, 'ok', ...Array(5).fill('forged')]);
    const file = save('room.jsonl', (await run(exportEvents, { source: { data: path('room') } })).out);
    for (const source of [{ data: path('room') }, { url, token: operator }, { file }]) {
      expect(await auditing({ ...source, seals: files })).toEqual({
        code: 0,
        found: Array(5).fill('forged-seal'),
        seals: { held: 1, broken: 0, forged: 5, elsewhere: 0 },
      });
    }
  });
});

test('a seal with the right hash and a false balance fails the audit, which says when it was given a key that is not listed', async () => {
  const { path, save, inRoom } = workshop();
  const { seal } = await inRoom('room', newGuest);
  const signer = await keyPairOf('a withdrawn key');
  const file = save('seals.json', {
    keys: [signer.key],
    seals: [await sign(signer, { ...claimsIn(seal), balance: 1 })],
  });
  expect(await auditing({ data: path('room'), seals: [file], keys: file })).toMatchObject({
    code: 1,
    found: ['seal-false', 'unlisted-key'],
  });
});

test('seals without keys, keys that are none, and files that hold no seal or read two ways are each refused with their cause', async () => {
  const { path, save, inRoom } = workshop();
  const { seal } = await inRoom('room', newGuest);
  const file = save('seal.json', { seal });
  const refusal = (message) => ({
    code: 2,
    reports: [{ error: { message: expect.stringMatching(message) } }],
  });
  expect(await verifying([file], {})).toMatchObject({
    code: 2,
    reports: [{ message: expect.stringMatching(/Give --url or --keys/) }],
  });
  expect(await verifying([file], { keys: file })).toMatchObject(refusal(/not what \/v1\/keys gives/));
  expect(await verifying([file], { keys: save('none.json', { keys: [] }) })).toMatchObject(
    refusal(/lists no key/),
  );
  const unreadable = [
    `{"seal": "a lie",\n"seal": "${seal}"}`,
    `{\n"seal": "${seal}",}`,
    '',
    '['.repeat(100_000),
    ' {}'.repeat(2e6),
  ];
  const { reports } = await verifying(
    unreadable.map((text, index) => save(`${index}.json`, text)),
    {},
  );
  expect(reports.map(({ message }) => message)).toEqual([
    'The field "seal" comes twice, at line 2.',
    expect.stringMatching(/^This is not JSON from line 2 column/),
    expect.stringMatching(/^The file is empty/),
    expect.stringMatching(/^It is nested too deep/),
    'The file is over the limit of 5 MB.',
  ]);
  expect(await run(audit, { data: path('room'), seals: [save('empty.json', {})] })).toMatchObject({
    code: 2,
    err: expect.stringMatching(/^There is no seal in .*empty\.json/),
  });
});
