import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { playMatch } from '../../clients/bots/match.ts';
import { botTable } from '../../clients/bots/tables.ts';
import { bots } from '../../clients/cli/bots.ts';
import { TapisClient } from '../../clients/sdk/index.ts';
import { QUICK_TOURNAMENT } from '../clients/bots/quick-tournament.ts';
import { eventually } from '../support/eventually.ts';
import { signalOf } from '../support/recorded-guest.ts';
import { startServerProcess, tapis } from '../support/server-process.ts';

const USUAL = { tables: 1, hands: 1, variant: 'holdem', limit: 'no-limit' };

const server = {};
beforeAll(async () => {
  Object.assign(server, await startServerProcess());
});
afterAll(() => server.stop?.());

async function failureOf(options) {
  const printing = vi.spyOn(console, 'error').mockImplementation(() => {});
  const code = await bots({ url: server.url, ...USUAL, ...options });
  const lines = printing.mock.calls.flat();
  printing.mockRestore();
  return { code, lines };
}

test('tapis bots plays the hands at each table, leaves its seats and exits 0', async ({ onTestFinished }) => {
  const game = ['--variant', 'razz', '--limit', 'fixed-limit'];
  const { child, exited } = tapis('bots', '--url', server.url, '--tables', '2', '--hands', '3', ...game);
  onTestFinished(() => void child.kill('SIGKILL'));
  const { code, stdout, stderr } = await exited;
  expect({ code, stderr }).toEqual({ code: 0, stderr: '' });
  expect(stdout).toContain('Razz, fixed-limit: 6 hands at 2 tables');

  const visitor = await TapisClient.guest(server.url, 'Visitor');
  const tables = await Promise.all([...stdout.matchAll(/Table (\S+):/g)].map(([, id]) => visitor.table(id)));
  expect(tables.map(({ seats, lastHand }) => [seats, lastHand.number >= 3])).toEqual([
    [[], true],
    [[], true],
  ]);
}, 60_000);

test.each([
  [{ url: 'localhost:4000' }, '--url'],
  [{ tables: 0 }, '--tables'],
  [{ hands: 1.5 }, '--hands'],
  [{ variant: 'bridge' }, '--variant'],
  [{ limit: 'sky' }, '--limit'],
  [{ players: 3 }, '--tournament'],
  [{ code: 'abc' }, '--tournament'],
  [{ tournament: 'any' }, '--players'],
])('bad usage, %o, gets one line and code 2', async (options, flag) => {
  expect(await failureOf(options)).toEqual({ code: 2, lines: [expect.stringContaining(flag)] });
});

test('an address that is not a room gets one line and code 1', async () => {
  const { code, lines } = await failureOf({ url: `${server.url}/elsewhere` });
  expect({ code, lines }).toEqual({ code: 1, lines: [expect.stringContaining('/elsewhere')] });
});

test('a room that goes away for good ends a match, and is then reported as unreachable', async (context) => {
  const doomed = await startServerProcess();
  context.onTestFinished(doomed.stop);
  const onTraffic = ({ text }) => text.includes('"action":"act"') && void doomed.kill();
  const options = { signal: signalOf(context), retryForMs: 300, onTraffic };
  const recruit = (name) => TapisClient.guest(doomed.url, name, options);

  const match = playMatch({ table: botTable('holdem', 'no-limit'), hands: 1000, recruit });
  await expect(match).rejects.toMatchObject({ code: 'unreachable' });
  expect(await failureOf({ url: doomed.url })).toEqual({
    code: 1,
    lines: [expect.stringContaining(`Cannot reach ${doomed.url}`)],
  });
}, 60_000);

async function hostedTournament(settings = {}) {
  const host = await TapisClient.guest(server.url, 'Host');
  return { host, ...(await host.createTournament({ ...QUICK_TOURNAMENT, levelMinutes: 0.01, ...settings })) };
}

test('tapis bots --tournament enters its bots, plays it out and prints the places', async ({
  onTestFinished,
}) => {
  const { host, id, invitationCode } = await hostedTournament({ private: true });
  const flags = ['--tournament', id, '--players', '5', '--code', invitationCode];
  const { child, printed, exited } = tapis('bots', '--url', server.url, ...flags);
  onTestFinished(() => void child.kill('SIGKILL'));
  await eventually(() => expect(printed.stdout).toContain('5 bots entered'));
  await host.startTournament(id);

  const { code, stdout, stderr } = await exited;
  expect({ code, stderr }).toEqual({ code: 0, stderr: '' });
  expect(await host.getTournament(id)).toMatchObject({ status: 'finished', endedBy: 'won' });
  const [winner] = (await host.listStandings(id)).items;
  expect(stdout).toContain(`Place 1 of 5: ${winner.name}, ${winner.prize} chips\n`);
  expect(stdout).toContain('5 bots won 500 chips, and the tournament is over.');
}, 60_000);

test('bots that a tournament has no room for are reported, and the rest play', async ({ onTestFinished }) => {
  const { host, id } = await hostedTournament({ maxPlayers: 2 });
  const printing = vi
    .spyOn(console, 'log')
    .mockImplementation(() => host.startTournament(id).catch(() => {}));
  onTestFinished(() => printing.mockRestore());
  expect(await failureOf({ tournament: id, players: 3 })).toEqual({
    code: 1,
    lines: [expect.stringMatching(/^Only 2 of 3 bots could enter\. .*full/)],
  });
  expect((await host.getTournament(id)).endedBy).toBe('won');
});

test('an unknown or private tournament gets one line and code 1', async () => {
  const { id } = await hostedTournament({ private: true });
  expect(await failureOf({ tournament: 'nowhere', players: 2 })).toEqual({
    code: 1,
    lines: [expect.stringMatching(/no .*tournament/i)],
  });
  expect(await failureOf({ tournament: id, players: 2 })).toEqual({
    code: 1,
    lines: [expect.stringContaining('is private. Give its invitation code with --code')],
  });
});

test("a tournament's own game cannot be overruled", async () => {
  const flags = ['--tournament', 'any', '--players', '2', '--variant', 'razz'];
  const { code, stderr } = await tapis('bots', '--url', server.url, ...flags).exited;
  expect({ code, stderr }).toEqual({ code: 2, stderr: expect.stringMatching(/--tournament.*--variant/) });
});
