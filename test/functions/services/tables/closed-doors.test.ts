import { describe, expect, test } from 'vitest';
import { testRoom } from '../../../support/test-room.ts';
import { accepted, dealtTable, openTable } from '../../../support/test-table.ts';
import { errorReply, problem, typesOf } from '../../replies.ts';
import { lobbyOf } from '../../requests.ts';

describe('a private table', () => {
  async function privateTable() {
    const room = testRoom();
    const [host, guest, outsider] = await room.players('A', 'B', 'C');
    const table = await openTable(room, host, { private: true });
    const code = table.created.invitationCode;
    const accept = (player, typed = code) => player.http('POST', '/v1/invitations', { code: typed });
    return { room, table, host, guest, outsider, code, accept };
  }

  test('is closed to outsiders: lobby, snapshots, hands, seats and chat', async () => {
    const { room, table, host, guest, outsider, accept } = await privateTable();
    await accept(guest);
    for (const player of [host, guest]) await table.sit(player);
    await table.deal();
    const { command } = await table.turn();

    for (const [action, fields] of [
      ['watch'],
      ['sit', { buyIn: 200 }],
      ['joinWaitlist'],
      ['chat', { text: 'hello' }],
    ]) {
      expect(await table.send(outsider, action, fields)).toEqual(errorReply('forbidden', /private/));
    }
    expect(await outsider.send(command({ type: 'fold' }))).toEqual(errorReply('not-seated', /not seated/));
    outsider.take();
    for (const action of ['leaveWaitlist', 'unwatch']) await table.send(outsider, action);
    accepted(await table.send(host, 'chat', { text: 'just us' }));
    await table.play('fold');
    await room.pass();

    expect(typesOf(outsider.take())).toEqual(['ok', 'ok']);
    expect(await lobbyOf(outsider)).toEqual([]);
    for (const path of ['', '/hands', '/hands/1']) {
      expect(await outsider.http('GET', `/v1/tables/${table.id}${path}`)).toEqual(
        problem(403, 'forbidden', /private/),
      );
    }
  });

  test('opens to its code, however it was copied', async () => {
    const { table, guest, code, accept } = await privateTable();
    const { status, body } = await accept(guest, ` ${code.toLowerCase().match(/.{4}/g).join('-')} `);
    expect([status, body.id]).toEqual([200, table.id]);
    expect((await table.send(guest, 'watch')).type).toBe('snapshot');
  });

  test('tells its code to the host alone', async () => {
    const { room, table, host, guest, code, accept } = await privateTable();
    const answer = await accept(guest);
    for (const player of [guest, host]) await table.sit(player);
    await room.pass();
    expect((await table.view(host)).invitationCode).toBe(code);
    expect(JSON.stringify([answer, guest.inbox, await table.view(guest)])).not.toContain(code);
  });

  test('does not open to a wrong code, nor to its own once it has closed', async () => {
    const { table, host, guest, accept } = await privateTable();
    const unknown = problem(404, 'unknown-invitation', /invitation code/);
    for (const typed of ['0123456789AB', '-', 'ﬃ♠']) expect(await accept(guest, typed)).toEqual(unknown);
    accepted(await table.send(host, 'close'));
    expect(await accept(guest)).toEqual(unknown);
  });

  test('sends nothing more to a guest whom the host removes, and its code no longer admits them', async () => {
    const { room, table, host, guest, accept } = await privateTable();
    await accept(guest);
    accepted(await table.send(guest, 'watch'));
    await room.pass();
    guest.take();
    accepted(await table.send(host, 'remove', { playerId: guest.id }));
    await table.sit(host);
    accepted(await table.send(host, 'chat', { text: 'just me' }));
    await room.pass();
    expect(guest.take()).toEqual([]);
    expect(await accept(guest)).toEqual(problem(403, 'forbidden', /removed/));
  });
});

describe('a table with spectators off', () => {
  const OFF = { players: 3, table: { spectators: false } };

  test('is listed and takes players, but cannot be watched, read or chatted to', async () => {
    const { room, table } = await dealtTable(OFF);
    const d = await room.player('D');
    const refused = errorReply('forbidden', /no spectators/);
    expect(await table.send(d, 'watch')).toEqual(refused);
    expect(await table.send(d, 'chat', { text: 'hello' })).toEqual(refused);
    expect(await d.http('GET', `/v1/tables/${table.id}`)).toEqual(problem(403, 'forbidden', /no spectators/));
    expect((await lobbyOf(d)).map(({ id }) => id)).toEqual([table.id]);
    expect((await table.sit(d)).table.you.seat).toBe(3);
  });

  test('sends nothing more to a player who has left, even when they retry their sit', async () => {
    const { room, table, players } = await dealtTable(OFF);
    const d = await room.player('D');
    await table.sit(d, { id: 'sit' });
    accepted(await table.send(d, 'leave'));
    await room.pass();
    d.take();
    await table.sit(d, { id: 'sit' });
    await table.play('call');
    accepted(await table.send(players[0], 'chat', { text: 'bye' }));
    await room.pass();
    expect(d.take()).toEqual([{ type: 'ok', replyTo: 'sit' }]);
  });
});
