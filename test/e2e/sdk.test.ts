import { expect, test } from 'vitest';
import { botTable } from '../../clients/bots/tables.ts';
import { TapisClient } from '../../clients/sdk/index.ts';
import { issueOperatorToken } from '../../infra/local/operator-token.ts';
import { eventually } from '../support/eventually.ts';
import { localRoom } from '../support/local-room.ts';
import { recordedGuests, signalOf } from '../support/recorded-guest.ts';

const HEADS_UP = { ...botTable('holdem', 'no-limit'), seats: 2 };

function hearing(connection, event) {
  const heard = [];
  connection.on(event, (payload) => heard.push(payload));
  return heard;
}

test('an invited guest sits at a private table, chats, and hears the cash-out', async (context) => {
  const room = await localRoom();
  const [host, guest] = await recordedGuests(room.url, 2, { signal: signalOf(context) });
  const { id, invitationCode } = await host.client.createTable({ ...HEADS_UP, private: true });
  const connection = await guest.client.connect();
  const [lines, wallets] = [hearing(connection, 'chat'), hearing(connection, 'wallet')];
  await expect(connection.watch(id)).rejects.toMatchObject({ code: 'forbidden' });

  expect(await guest.client.acceptInvitation(invitationCode)).toMatchObject({ id });
  await connection.sit(id, { buyIn: 100, seat: 1 });
  expect((await guest.client.me()).seats).toEqual([{ tableId: id, seat: 1 }]);
  await connection.chat(id, 'Bonsoir');
  await connection.watch(id);
  await connection.leave(id);

  await eventually(() => expect(wallets.at(-1)).toMatchObject({ balance: 1600, inPlay: 0 }));
  expect(lines.map(({ text }) => text)).toEqual(['Bonsoir']);
  const { items, next } = await guest.client.ledgerPage({ limit: 1 });
  const rest = await guest.client.ledgerPage({ cursor: next });
  expect([...items, ...rest.items].map(({ kind }) => kind)).toEqual(['cashOut', 'buyIn', 'welcome']);
});

test('a player on the waiting list is offered the seat of one whom the host removes', async (context) => {
  const room = await localRoom({ handPauseMs: 600_000 });
  const players = await recordedGuests(room.url, 3, { signal: signalOf(context) });
  const { id } = await players[0].client.createTable(HEADS_UP);
  const [host, removed, waiting] = await Promise.all(players.map(({ client }) => client.connect()));
  const offers = hearing(waiting, 'seatOffered');
  await host.sit(id, { buyIn: 100 });
  await removed.sit(id, { buyIn: 100 });
  await waiting.joinWaitlist(id);
  await host.host.remove(id, players[1].playerId);
  await eventually(() => expect(offers[0]).toMatchObject({ tableId: id, seat: 1 }));
});

test('an admin adjusts a wallet, bans a player and lifts the ban', async () => {
  const room = await localRoom();
  const [{ client, playerId }] = await recordedGuests(room.url, 1);
  const token = await issueOperatorToken(room, { roles: ['admin'], name: 'Ada', lifeMs: 600_000 });
  const { admin } = new TapisClient(room.url, token);

  expect((await admin.adjust(playerId, -100, 'A test')).wallet.balance).toBe(1500);
  await admin.ban(playerId, 'Rude');
  expect((await admin.account(playerId)).ban).toEqual({ reason: 'Rude' });
  await expect(client.connect()).rejects.toMatchObject({ code: 'banned' });
  expect((await admin.unban(playerId, 'Sorry')).ban).toBeNull();
});
