import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { tokensSignedWith } from '../../../../functions/services/identity/tokens.ts';
import { localRoom } from '../../../support/local-room.ts';
import { tapis } from '../../../support/server-process.ts';

const DAY_SECONDS = 24 * 60 * 60;

test('token prints only a token, with its role, name and life, that the running room accepts', async () => {
  const { url, dataDir } = await localRoom();
  const guest = await fetch(`${url}/v1/guests`, { method: 'POST', body: '{"name":"A"}' });
  const { player } = await guest.json();
  async function issue(...flags) {
    const run = await tapis('token', '--data', dataDir, ...flags).exited;
    expect(run).toEqual({ code: 0, stdout: expect.stringMatching(/^[\w.-]+\n$/), stderr: '' });
    const { name, exp } = JSON.parse(Buffer.from(run.stdout.split('.')[1], 'base64url').toString());
    const headers = { authorization: `Bearer ${run.stdout.trim()}` };
    const { status } = await fetch(`${url}/v1/players/${player.id}`, { headers });
    return { name, days: Math.round((exp - Date.now() / 1000) / DAY_SECONDS), status };
  }
  expect(await issue('--role', 'admin', '--name', 'floor', '--days', '2')).toEqual({
    name: 'floor',
    days: 2,
    status: 200,
  });
  expect(await issue('--role', 'auditor')).toEqual({ name: 'auditor', days: 30, status: 403 });
  expect(await issue('--role', 'auditor, admin')).toEqual({ name: 'admin,auditor', days: 30, status: 200 });
  expect(await issue('--role', 'backend', '--role', 'auditor')).toMatchObject({ status: 200 });
});

test('token for a folder with no room says so in one line, and makes none', async () => {
  const dataDir = join((await localRoom()).dataDir, 'elsewhere');
  expect(await tapis('token', '--role', 'admin', '--data', dataDir).exited).toEqual({
    code: 2,
    stdout: '',
    stderr: expect.stringMatching(/^There is no room in .*elsewhere.*\n$/),
  });
  expect(existsSync(dataDir)).toBe(false);
});

test("token does not issue a player's role", async () => {
  expect(await tapis('token', '--role', 'player').exited).toEqual({
    code: 2,
    stdout: '',
    stderr: expect.stringMatching(/^.*--role.*auditor, admin.*\n$/),
  });
});

function withSecret(secret, ...args) {
  vi.stubEnv('TAPIS_SIGNING_SECRET', secret);
  onTestFinished(() => void vi.unstubAllEnvs());
  return tapis(...args).exited;
}

test("token signs with a deployed room's secret, unless it is given a data folder", async () => {
  const { url, dataDir } = await localRoom();
  const deployed = await withSecret('deployed\n', 'token', '--role', 'auditor');
  const tokens = tokensSignedWith(async () => ['deployed'], Date.now);
  expect(await tokens.verify('token', deployed.stdout.trim())).toMatchObject({ roles: ['auditor'] });

  const local = await withSecret('deployed', 'token', '--role', 'auditor', '--data', dataDir);
  const headers = { authorization: `Bearer ${local.stdout.trim()}` };
  expect((await fetch(`${url}/v1/log/streams`, { headers })).status).toBe(200);
});

test.each([
  ['token, with a secret that could not be fetched', '', ['token', '--role', 'admin'], /is empty/],
  ['rotate-key', 'deployed', ['rotate-key'], /rotated in Secrets Manager/],
])('%s does not take the local room for the deployed one', async (_, secret, args, cause) => {
  expect(await withSecret(secret, ...args)).toEqual({
    code: 2,
    stdout: '',
    stderr: expect.stringMatching(cause),
  });
});
