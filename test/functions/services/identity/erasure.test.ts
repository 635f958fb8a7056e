import { expect, test } from 'vitest';
import { auditStore } from '../../../domain/audit/busy-room.ts';
import { memoryTable, openMemoryStore } from '../../../simulation/memory-store.ts';
import { MINUTE } from '../../../support/clocked-room.ts';
import { testRoom } from '../../../support/test-room.ts';
import { accepted, HOLDEM, openTable } from '../../../support/test-table.ts';
import { problem } from '../../replies.ts';
import { failWritesTo } from '../../store-probes.ts';

const [NAME, OUTSIDE] = ['Zephyrine', 'studio-user-77'];
const TRACES = new RegExp([NAME, OUTSIDE, Buffer.from(NAME.toUpperCase()).toString('hex')].join('|'), 'i');

/** A studio's user who has hosted, played, talked, queued and made codes, and is now in a hand. */
async function livedIn() {
  const data = memoryTable();
  const store = { ...openMemoryStore(data), all: data.all };
  const room = testRoom({ store });
  const [admin, auditor, b, c] = [
    await room.operator('admin'),
    await room.operator('auditor'),
    ...(await room.players('B', 'C')),
  ];
  await admin.http('POST', '/v1/webhooks', { url: 'https://example.test/' });
  const keyed = (key) => ({ 'idempotency-key': key });
  const { player, token } = (
    await admin.http('POST', '/v1/players', { externalId: OUTSIDE, name: NAME }, keyed('a'))
  ).body;
  const holder = room.holding(token);
  const z = Object.assign(await holder.connect(), player, holder);
  await z.http('POST', '/v1/me/name', { name: NAME }, keyed('b'));
  await z.http('POST', '/v1/tables', HOLDEM, keyed('c'));
  await admin.http('POST', `/v1/players/${z.id}/adjustments`, { amount: 5, reason: 'A gift' }, keyed('d'));
  for (const kind of ['device', 'recovery']) await z.http('POST', '/v1/me/links', { kind });

  const full = await openTable(room, b, { seats: 2, turnSeconds: 3600 });
  for (const each of [b, c]) await full.sit(each);
  accepted(await full.send(z, 'joinWaitlist'));
  accepted(await full.send(z, 'chat', { text: `${NAME} is waiting` }));
  const table = await openTable(room, z, { turnSeconds: 3600 });
  for (const each of [z, b]) await table.sit(each);
  await table.deal();
  await table.play('fold');
  await table.deal();
  return { room, admin, auditor, z, b, table, full };
}

test.each(['player', 'admin'])(
  'erased by the %s, a player is cashed out and is nowhere named',
  async (by) => {
    const { room, admin, auditor, z, b, table, full } = await livedIn();
    expect(JSON.stringify(room.store.all())).toMatch(TRACES);
    const answer = await (by === 'player'
      ? z.http('POST', '/v1/me/erasure')
      : admin.http('POST', `/v1/players/${z.id}/erasure`));
    expect(answer.body).toMatchObject({
      player: { id: z.id, name: `Player ${z.id.slice(-6)}` },
      erased: true,
    });
    expect(z.isOpen).toBe(false);
    expect(await z.http('GET', '/v1/me')).toEqual(problem(401, 'unauthorized', /erased/));
    expect((await full.view()).waitlist).toEqual([]);

    if ((await table.view(b)).hand) {
      const { you } = await table.view(b);
      accepted(await table.send(b, 'act', { turn: you.turn.id, move: { type: 'call' } }));
    }
    await room.pass(MINUTE);
    expect((await admin.http('GET', `/v1/players/${z.id}`)).body.wallet.inPlay).toBe(0);
    expect((await table.eventsAfter(0)).find(({ type }) => type === 'playerLeft').cause).toBe('choice');

    b.take();
    for (const each of [table, full]) await each.send(b, 'watch');
    const ofTable = [
      '',
      '/hands',
      '/hands/1',
      '/hands/1/text?format=phh',
      '/hands/1/text?format=pokerstars',
      '/results',
      '/results/csv',
    ];
    const answers = await Promise.all([
      ...[...ofTable.map((rest) => `tables/${table.id}${rest}`), 'tables', 'me/tables', 'me/hands'].map(
        (path) => b.http('GET', `/v1/${path}`),
      ),
      ...['players', `players/${z.id}/hands`, `tables/${full.id}/chat`, 'acts'].map((path) =>
        admin.http('GET', `/v1/${path}`),
      ),
      auditor.http('GET', `/v1/log/names?ids=${z.id}`),
    ]);
    expect(new Set(answers.map(({ status }) => status))).toEqual(new Set([200]));
    expect(room.posts.length).toBeGreaterThan(5);
    expect(JSON.stringify([answers, b.take(), room.posts, room.store.all()])).not.toMatch(TRACES);
    expect(await auditStore(room.store)).toMatchObject({ ok: true, hands: 2 });
  },
);

test('the same outside id is then a new player, and the old one cannot be found', async () => {
  const { admin, z } = await livedIn();
  await z.http('POST', '/v1/me/erasure');
  for (const query of [`externalId=${OUTSIDE}`, 'name=zeph'])
    expect((await admin.http('GET', `/v1/players?${query}`)).body.items).toEqual([]);
  expect(
    (await admin.http('POST', '/v1/players', { externalId: OUTSIDE, name: 'New' })).body.player.id,
  ).not.toBe(z.id);
});

test('it is finished by the sweep, whatever failed, and a retry is answered', async () => {
  const { room, z, full } = await livedIn();
  room.delivers.stream = false;
  const undo = failWritesTo(room, `table/${full.id}`);
  for (const _ of [1, 2])
    expect((await z.http('POST', '/v1/me/erasure', '', { 'idempotency-key': 'e' })).status).toBe(200);
  expect([(await full.view()).waitlist.length, room.takeErrors().length]).toEqual([1, 2]);
  undo();
  await room.pass(MINUTE);
  expect((await full.view()).waitlist).toEqual([]);
});

test("a banned player cannot shed the ban by erasing the studio's id, though an admin can erase them", async () => {
  const { admin, z } = await livedIn();
  await admin.http('POST', `/v1/players/${z.id}/ban`, { reason: 'Collusion' });
  expect(await z.http('POST', '/v1/me/erasure')).toEqual(problem(403, 'banned', /Collusion/));
  for (const _ of [1, 2])
    expect((await admin.http('POST', `/v1/players/${z.id}/erasure`)).body.erased).toBe(true);
  expect((await admin.http('GET', '/v1/acts')).body.items.filter(({ act }) => act === 'erase')).toHaveLength(
    1,
  );
});
