import { setMaxListeners } from 'node:events';
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { enterBot } from '../../clients/bots/entrant.ts';
import { seededRandom } from '../../clients/bots/random.ts';
import { audit } from '../../clients/cli/log/audit.ts';
import { withLog } from '../../clients/cli/log/log-source.ts';
import { sum } from '../../domain/sum.ts';
import { shove } from '../clients/bots/quick-tournament.ts';
import { run } from '../clients/cli/log/audit-support.ts';
import { dynamoDbLocalMissing, startDynamoDbLocal } from '../support/dynamodb-local.ts';
import { eventually } from '../support/eventually.ts';
import { describeNeeding } from '../support/needs.ts';
import { recordedGuests } from '../support/recorded-guest.ts';
import { startServerProcess } from '../support/server-process.ts';

const PLAYERS = 27;
const TOURNAMENT = {
  variant: 'holdem',
  limit: 'no-limit',
  seats: 9,
  entry: 100,
  bounty: { amount: 25, progressive: true },
  turnSeconds: 600,
};

/** Three all-ins a hand at most, which is quick, but leaves the tables to break one at a time. */
function brawl(turn, random) {
  const { seats } = turn.table;
  const committed = seats.filter(({ status }) => status === 'allIn').length;
  const live = seats.filter(({ status }) => status === 'playing').length;
  return committed < 3 && (live <= 3 || random() < 0.6) ? shove(turn) : { type: 'fold' };
}

function startDoomedServer(flags) {
  vi.stubEnv('NODE_OPTIONS', `--import tsx --import ${new URL('die-in-a-break.ts', import.meta.url)}`);
  return startServerProcess(...flags).finally(() => vi.unstubAllEnvs());
}

function eventsIn(source) {
  return withLog(source, undefined, async ({ records }) => {
    const events = [];
    for await (const { body } of records) events.push(...(body ? JSON.parse(body).events : []));
    return events;
  });
}

const walletsOf = (players) => Promise.all(players.map(({ client }) => client.wallet()));

function survivesABreak(store = {}) {
  const finished = new AbortController();
  setMaxListeners(0, finished.signal);
  const game = {};

  beforeAll(async () => {
    const server = await startDoomedServer(store.url ? ['--dynamodb', store.url] : []);
    const source = { data: server.dataDir, dynamodb: store.url };
    Object.assign(game, { server, source });
    const players = await recordedGuests(server.url, PLAYERS, { signal: finished.signal });
    const before = await walletsOf(players);
    const [{ client: host }] = players;
    const { id } = await host.createTournament(TOURNAMENT);
    const random = seededRandom(PLAYERS);
    const decide = (turn) => brawl(turn, random);
    const bots = await Promise.all(players.map(({ client }) => enterBot(client, id, { decide })));

    const sentry = await host.connect({ followTournaments: false });
    const lost = new Promise((resolve) => sentry.on('status', resolve));
    const recovery = lost.then(async () => {
      await server.kill();
      game.eventsAtKill = await eventsIn(source);
      await server.restart();
    });
    await host.startTournament(id);
    const [finishes] = await Promise.all([Promise.all(bots.map(({ finish }) => finish)), recovery]);
    await eventually(async () => expect((await host.getTournament(id)).status).toBe('finished'));
    Object.assign(game, { id, host, players, before, finishes });
  }, 240_000);

  afterAll(async () => {
    finished.abort();
    await game.server?.stop();
  });

  test('the server died with a table broken up, and its players at no table', () => {
    const count = (fields) =>
      game.eventsAtKill.filter((event) =>
        Object.entries(fields).every(([name, value]) => event[name] === value),
      ).length;
    expect(count({ type: 'tableOrdered', keep: 0 })).toBeGreaterThan(0);
    // Arrivals cannot be counted instead: the log leaves out a hand in progress, and any arrival during it.
    expect(count({ type: 'playerLeft', cause: 'moved' }) - count({ type: 'playerSent' })).toBeGreaterThan(1);
  });

  test('one bot wins, and each is told the place and prize that the standings give it', async () => {
    expect(await game.host.getTournament(game.id)).toMatchObject({ endedBy: 'won', entries: PLAYERS });
    const { items } = await game.host.listStandings(game.id);
    expect(items.filter(({ place }) => place === 1)).toHaveLength(1);
    const standings = game.players.map(({ playerId }) => items.find((item) => item.playerId === playerId));
    expect(game.finishes).toEqual(
      standings.map(({ place, prize }) => ({ tournamentId: game.id, place, prize })),
    );
  });

  test('the wallets add up to what they did before', async () => {
    const after = await walletsOf(game.players);
    expect(sum(after, ({ inPlay }) => inPlay)).toBe(0);
    expect(sum(after, ({ balance }) => balance)).toBe(sum(game.before, ({ balance }) => balance));
    expect(after).not.toEqual(game.before);
  });

  test('the audit passes', async () => {
    const report = JSON.parse((await run(audit, { ...game.source, json: true })).out);
    expect(report).toMatchObject({ ok: true, chips: { inPlay: 0 } });
    expect(report.hands).toBeGreaterThan(2);
  });

  test('the server reports no fault', () => {
    expect(game.server.stderr()).toBe('');
  });
}

describe('27 bots play a tournament on SQLite, through a SIGKILL during a table break', () =>
  survivesABreak());

describeNeeding(
  '27 bots play a tournament on DynamoDB Local, through a SIGKILL during a table break',
  dynamoDbLocalMissing,
  () => {
    const local = {};
    beforeAll(async () => {
      Object.assign(local, await startDynamoDbLocal());
      return local.stop;
    });
    survivesABreak(local);
  },
);
