import { decodeJwt } from 'jose/jwt/decode';
import { expect, test } from 'vitest';
import { TapisClient } from '../../clients/sdk/client.ts';
import { operatorName } from '../../domain/log/actor.ts';
import { sum } from '../../domain/sum.ts';
import { issueOperatorToken } from '../../infra/local/operator-token.ts';
import { tapis } from '../support/server-process.ts';
import { recorded } from './release.ts';
import { reopenRelease } from './reopen.ts';

const { players, tables, report } = recorded;

async function reopened() {
  const room = await reopenRelease();
  const auditor = await issueOperatorToken(
    { dataDir: room.data },
    { roles: ['auditor', 'admin'], name: 'desk', lifeMs: 600_000 },
  );
  const holding = (token) => new TapisClient(room.url, token);
  return {
    ...room,
    auditor,
    operator: holding(auditor),
    as: (name) => holding(players[name].token),
    holding,
  };
}

test("the release's players find their tables, hands, statistics and results with no step of the operator's", async () => {
  const { as, operator } = await reopened();
  const [visited, hands] = [
    (await as('A').myTablesPage({ limit: 100 })).items,
    (await as('A').myHandsPage({ limit: 100 })).items,
  ];
  const paidInto = new Set(players.A.ledger.flatMap(({ tableId }) => tableId ?? []));
  expect(visited.map(({ id }) => id)).toEqual(expect.arrayContaining([...paidInto]));
  expect((await as('C').myTablesPage()).items.map(({ id }) => id)).toContain(tables.private);

  let dealt = 0;
  for (const id of paidInto) {
    const own = (await operator.handsPage(id)).items.filter((hand) =>
      hand.players.some(({ playerId }) => playerId === players.A.id),
    );
    const entries = players.A.ledger.filter(({ tableId, amount }) => tableId === id && amount < 0);
    expect((await as('A').resultsPage(id)).items).toContainEqual(
      expect.objectContaining({
        playerId: players.A.id,
        hands: own.length,
        boughtIn: -sum(entries, ({ amount }) => amount),
      }),
    );
    dealt += own.length;
  }
  expect([dealt > 10, hands.length, (await as('A').myStats()).hands]).toEqual([true, dealt, dealt]);

  const found = (query) =>
    operator.admin.playersPage(query).then(({ items }) => items.map(({ player }) => player.id).sort());
  expect(await found({ banned: true })).toEqual([players.banned.id]);
  expect(await found({})).toEqual(
    Object.values(players)
      .map(({ id }) => id)
      .sort(),
  );
});

test("a name in the release's commits is masked in every view once it is changed, and the audit passes", async () => {
  const { as, operator, data, url, auditor, holding, stop } = await reopened();
  const { name } = (await as('A').me()).player;
  const quoted = new RegExp(`['"]${name}['"]`);
  const views = async () => {
    const commands = [
      ['export', '--format', 'phh', '--data', data],
      ['export', '--format', 'phh', '--url', url, '--token', auditor],
      ['inspect', '--table', tables.sitAndGo, '--data', data, '--json', '--at', '2'],
    ];
    const printed = await Promise.all(commands.map(async (args) => (await tapis(...args).exited).stdout));
    const answers = [
      await operator.lobbyPage(),
      await as('B').table(tables.sitAndGo),
      await as('B').hand(tables.sitAndGo, 1),
      await as('B').myHandsPage(),
    ];
    return [...printed, ...answers.map((answer) => JSON.stringify(answer))].map((text) => quoted.test(text));
  };
  expect(await views()).toEqual(new Array(7).fill(true));
  await as('A').erase();
  expect(await views()).toEqual(new Array(7).fill(false));

  await operator.admin.revoke(operatorName(decodeJwt(recorded.admin).sub));
  await expect(holding(recorded.admin).admin.account(players.B.id)).rejects.toMatchObject({
    reason: 'revoked',
  });
  await stop();
  expect(JSON.parse((await tapis('audit', '--json', '--data', data).exited).stdout)).toMatchObject({
    ok: true,
    chips: { granted: report.chips.granted },
  });
}, 60_000);
