import { expect, test } from 'vitest';
import { testRoom } from '../../support/test-room.ts';
import { accepted, HOLDEM, openTable } from '../../support/test-table.ts';
import { entrants, openTournament } from '../../support/test-tournament.ts';
import { ROUTE_CASES, sceneForCases } from '../route-cases.ts';
import { checkerOf, documentsOf, operationsOf, resolve } from './documents.ts';

const GAMES = [
  { variant: 'omaha-hi-lo', limit: 'pot-limit' },
  { variant: 'five-card-draw', seats: 5 },
  { variant: 'stud', limit: 'fixed-limit', stakes: { ante: 1, bringIn: 3, smallBet: 10 } },
  { seats: 2, sitAndGo: { entry: 200 } },
];

/** A room that keeps every exchange with its handlers. */
function recordedRoom(exchanges = []) {
  const room = testRoom();
  const { http, socket } = room.lambdas;
  const commands = [];
  room.lambdas = {
    ...room.lambdas,
    async http(event) {
      const response = await http(event);
      exchanges.push({ event, response });
      return response;
    },
    socket(event) {
      commands.push(JSON.parse(event.body));
      return socket(event);
    },
  };
  return { room, exchanges, commands };
}

async function playHand(room, players, settings) {
  const table = await openTable(room, players[0], settings);
  for (const player of players) await table.sit(player);
  await table.deal();
  while ((await table.view()).hand) {
    const { player, moves, command, view } = await table.turn();
    const { type } = moves.find((move) => move.type !== 'fold');
    const discard = view.seats.find(({ playerId }) => playerId === player.id).cards.slice(3);
    accepted(await player.send(command(type === 'draw' ? { type, discard } : { type })));
  }
  await room.pass();
  return table;
}

test('every route answers, and refuses, as the OpenAPI document says', async () => {
  const { room, exchanges } = recordedRoom();
  const { openApi } = await documentsOf(room);
  const [host, guest, broke] = await room.players('A', 'B', 'C');
  const [admin, auditor] = [await room.operator('admin'), await room.operator('auditor')];
  for (const settings of GAMES) {
    const { id } = await playHand(room, [host, guest], settings);
    for (const rest of ['', '/1', '/1/text?format=phh', '/1/text?format=pokerstars', '/1/text', '/2', '/x']) {
      await guest.http('GET', `/v1/tables/${id}/hands${rest}`);
    }
  }
  const { created } = await openTable(room, host, { private: true });
  await host.send({ action: 'mute', tableId: created.id, playerId: broke.id });
  for (const rest of ['', '/listing', '/sanctions']) {
    for (const caller of [guest, host]) await caller.http('GET', `/v1/tables/${created.id}${rest}`);
  }
  for (const code of [created.invitationCode, 'wrong']) await guest.http('POST', '/v1/invitations', { code });
  await guest.http('POST', '/v1/tables', { ...HOLDEM, seats: 11 });
  for (const path of ['room', 'me', 'wallet', 'wallet/entries', 'tables', 'tables/none', 'log/streams']) {
    for (const caller of [guest, room]) await caller.http('GET', `/v1/${path}`);
  }
  await guest.http('POST', '/v1/tokens');
  for (const amount of [-5000, -1600]) {
    await admin.http('POST', `/v1/players/${broke.id}/adjustments`, { amount, reason: 'A test' });
    await broke.http('POST', '/v1/wallet/refill');
  }
  for (const path of ['ban', 'unban']) {
    await admin.http('POST', `/v1/players/${broke.id}/${path}`, { reason: 'A test' });
    await broke.http('POST', '/v1/tickets');
  }
  for (const id of [broke.id, 'none']) await admin.http('GET', `/v1/players/${id}`);
  await admin.http('POST', '/v1/rebuilds', {});
  for (const path of ['streams', 'commits', 'other-half']) {
    await auditor.http('GET', `/v1/log/${path}?stream=wallet/${guest.id}&version=2`);
  }

  for (const [allowed, request, body, stage] of Object.values(ROUTE_CASES)) {
    const ask = await sceneForCases(recordedRoom(exchanges).room, stage);
    for (const caller of ['nobody', allowed[0], allowed[0]]) await ask(caller, request, body);
  }

  const faultsOf = checkerOf(openApi);
  const operations = operationsOf(openApi);
  const unanswered = new Set(operations.map(({ operationId }) => operationId));
  for (const { event, response } of exchanges) {
    const { method, path } = event.requestContext.http;
    const operation = operations.find(
      (one) =>
        one.method === method && new RegExp(`^${one.path.replaceAll(/\{\w+\}/g, '[^/]+')}$`).test(path),
    );
    const place = `${method} ${path} ${response.statusCode}`;
    const [type] = response.headers['content-type'].split(';');
    const documented = operation.responses[response.statusCode];
    expect(documented?.content[type], place).toBeDefined();
    const body = type.startsWith('text/') ? response.body : JSON.parse(response.body);
    expect(faultsOf(documented.content[type].schema, body), place).toEqual([]);
    if (response.statusCode >= 400) {
      expect(documented.description, place).toContain(`\`${body.code}\``);
      continue;
    }
    unanswered.delete(operation.operationId);
    if (!event.body) continue;
    const sent = JSON.parse(Buffer.from(event.body, event.isBase64Encoded ? 'base64' : 'utf8'));
    expect(faultsOf(operation.requestBody.content['application/json'].schema, sent), place).toEqual([]);
  }
  expect([...unanswered], 'routes that this test has yet to call').toEqual([]);
});

test('commands and every type of message from real play are as the AsyncAPI document says', async () => {
  const { room, commands } = recordedRoom();
  const { asyncApi } = await documentsOf(room);
  const players = await room.players('A', 'B', 'C');
  const [host, guest, waiter] = players;
  for (const settings of GAMES) await playHand(room, [host, guest], settings);
  const table = await playHand(room, [host, guest], { seats: 2 });
  for (const action of ['watch', 'joinWaitlist', 'sitOut']) await table.send(waiter, action);
  await table.send(guest, 'chat', { text: 'Good game' });
  await table.send(guest, 'leave');
  await guest.send({ action: 'ping' });
  await room.pass();
  for (const player of [waiter, host]) {
    players.push(await player.connect({ patches: true }));
    await table.send(players.at(-1), 'watch');
  }
  await table.send(host, 'remove', { playerId: waiter.id });
  await table.send(players.at(-1), 'pause');
  await room.pass();
  const rivals = await entrants(room, 3);
  const event = await openTournament(room, rivals[0], { seats: 2, bounty: { amount: 10 } });
  await event.enter(...rivals);
  await event.order('start');
  for (const rival of rivals)
    await rival.send({ action: 'watch', tableId: (await event.view(rival)).you.tableId });
  await event.playOut();
  players.push(...rivals);

  const faultsOf = checkerOf(asyncApi);
  const { receiveCommand, sendNews } = asyncApi.operations;
  const check = ({ messages }, tag, value) => {
    const message = messages.map((one) => resolve(asyncApi, one)).find(({ name }) => name === tag);
    expect(faultsOf(message.payload, value), tag).toEqual([]);
  };
  for (const command of commands) check(receiveCommand, command.action, command);
  const received = players.flatMap((player) => player.take());
  for (const message of received)
    check(message.replyTo ? receiveCommand.reply : sendNews, message.type, message);
  const types = [...receiveCommand.reply.messages, ...sendNews.messages].map(
    (one) => resolve(asyncApi, one).name,
  );
  expect(new Set(received.map(({ type }) => type))).toEqual(new Set(types));
});
