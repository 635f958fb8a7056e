import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { openSqliteStore } from '../../infra/local/sqlite/store.ts';
import { auditStore } from '../domain/audit/busy-room.ts';
import { eventually } from '../support/eventually.ts';
import { tapis } from '../support/server-process.ts';
import { testRoom } from '../support/test-room.ts';
import { everyItem, playHand, playOneAndPause, shove } from './play.ts';
import { recorded, releasedData } from './release.ts';
import { reopenRelease } from './reopen.ts';

const HOUR = 3_600_000;
const { players, games, tables, report, exported } = recorded;

async function audit(...args) {
  const { stdout, stderr } = await tapis('audit', '--json', ...args).exited;
  expect(stderr).toMatch(/^(Checked \d+( of \d+)? commits\n)*$/);
  return JSON.parse(stdout);
}

/** The saved heads prove that nothing the release wrote has been rewritten. */
async function auditAfter({ data, stop }) {
  await stop();
  const heads = join(data, 'heads.json');
  writeFileSync(heads, JSON.stringify({ heads: report.heads }));
  return audit('--data', data, '--heads', heads);
}

describe("the release's data folder", () => {
  test('audits as it did, and so does the events file that the release exported', async () => {
    const data = releasedData();
    const file = join(data, 'events.jsonl');
    writeFileSync(file, exported.events);
    expect(report).toMatchObject({ ok: true, faults: [] });
    expect(await Promise.all([audit('--data', data), audit(file)])).toMatchObject([report, report]);
  });

  test('exports the same hands, byte for byte', async () => {
    const data = releasedData();
    const [phh, pokerstars] = await Promise.all(
      ['phh', 'pokerstars'].map((format) => tapis('export', '--data', data, '--format', format).exited),
    );
    expect(phh.stdout).toBe(exported.phh);
    expect(pokerstars.stdout).toBe(exported.pokerstars);
  });

  test('opens with every wallet, ledger and table as it was, to the tokens that the release issued', async () => {
    const room = await reopenRelease();
    for (const [name, { wallet, ledger }] of Object.entries(players)) {
      expect(await room.client(name).wallet(), name).toEqual(wallet);
      expect(await everyItem(room.client(name).ledger()), name).toEqual(ledger);
    }
    for (const [id, view] of Object.entries(recorded.views))
      expect(await room.client('C').table(id)).toEqual(view);
    const listed = (await everyItem(room.client('A').lobby())).map(({ id }) => id);
    const open = Object.keys(recorded.views).filter((id) => id !== tables.private);
    expect(listed.sort()).toEqual(open.sort());
  });

  test('keeps its ban, its cooldown and the door of its private table', async () => {
    const { client, holding } = await reopenRelease();
    await expect(client('banned').connect()).rejects.toMatchObject({ code: 'banned' });
    await holding(recorded.admin).admin.unban(players.banned.id, 'Served');
    await client('banned').connect();

    await expect(client('broke').refill()).rejects.toMatchObject({ code: 'refill-cooldown' });

    await expect(client('A').table(tables.private)).rejects.toMatchObject({ code: 'forbidden' });
    await client('A').acceptInvitation(recorded.invitationCode);
    expect((await client('A').table(tables.private)).seats).toHaveLength(2);
  });

  test('plays on: its hand in progress, every game and its sit-and-go, and then still audits clean', async () => {
    const room = await reopenRelease();
    const [A, B, C, blank, lone] = await room.join('A', 'B', 'C', 'blank', 'lone');
    const checks = [];
    A.line.on('handChecked', ({ status }) => checks.push(status));

    expect((await A.line.watch(tables.inProgress)).hand).toMatchObject({ number: 1, street: 'flop' });
    await playOneAndPause(tables.inProgress, [A, B, C]);
    for (const [id, seated] of [
      ...Object.values(games).map((id) => [id, [A, B]]),
      [tables.private, [C, blank]],
    ]) {
      await seated[0].line.host.resume(id);
      expect(await playOneAndPause(id, seated)).toBe(2);
    }
    await eventually(() => expect(checks).toEqual(new Array(1 + Object.keys(games).length).fill('fair')));

    const finishers = async () => (await A.line.watch(tables.sitAndGo)).tournament.finishers;
    expect(await finishers()).toHaveLength(1);
    while ((await finishers()).length < 3) await playHand(tables.sitAndGo, [A, B, C], shove);
    await lone.line.leave(tables.abandoned);
    await eventually(async () => {
      const entries = (await Promise.all([A, B, C].map(({ client }) => everyItem(client.ledger())))).flat();
      const prizes = entries.filter(({ kind, amount }) => kind === 'prize' && amount > 0);
      expect(prizes.map(({ amount }) => amount).sort((a, b) => b - a)).toEqual([210, 90]);
      expect(await lone.client.wallet()).toMatchObject({ balance: 1600, inPlay: 0 });
    });

    expect([A, B, C, blank, lone].flatMap(({ errors }) => errors)).toEqual([]);
    const after = await auditAfter(room);
    expect(after).toMatchObject({ ok: true, faults: [], chips: { granted: report.chips.granted } });
    expect(after.hands).toBeGreaterThan(report.hands + Object.keys(games).length + 2);
  });

  test('frees the seat of the player who sat alone and went away', async () => {
    const store = openSqliteStore(join(releasedData(), 'tapis.db'));
    onTestFinished(() => store.close());
    const room = testRoom({ store, seed: 'a later day' });
    room.now = recorded.now + HOUR;
    await room.sweep();
    room.now += 60_000;
    await room.sweep();
    const { http } = await room.operator('admin');
    expect((await http('GET', `/v1/players/${players.lone.id}`)).body.wallet).toMatchObject({
      balance: 1600,
      inPlay: 0,
    });
    expect(await auditStore(store, { heads: report.heads })).toMatchObject({
      ok: true,
      notices: report.notices,
    });
  });

  test('opened a day later, with every deadline overdue, ends its cooldown and still audits clean', async () => {
    const room = await reopenRelease({ laterMs: 24 * HOUR });
    expect(await room.client('broke').refill()).toMatchObject({ balance: 1600 });
    for (const id of [tables.inProgress, games.holdem]) {
      await eventually(async () => {
        expect((await room.client('A').table(id)).version).toBeGreaterThan(recorded.views[id].version);
      });
    }
    expect(await auditAfter(room)).toMatchObject({ ok: true, faults: [] });
  });
});
