import { expect } from 'vitest';
import { tableIdAt } from '../../domain/contest/ids.ts';
import { viewFor } from '../../domain/table/view/table.ts';
import { tournamentKind } from '../../domain/tournament/kind.ts';
import { openRoom } from '../../functions/services/room.ts';
import { httpAs, openSocket } from './test-clients.ts';
import { accepted } from './test-table.ts';

export const FREEZEOUT = { variant: 'holdem', limit: 'no-limit', entry: 100 };

export function shove({ you }) {
  const raise = you.turn.moves.findLast(({ type }) => type === 'raise');
  const other = you.turn.moves.find(({ type }) => type !== 'fold');
  return raise
    ? { type: 'raise', to: raise.max }
    : { type: other.type, ...(other.type === 'draw' && { discard: [] }) };
}

/** Guests of a `testRoom` who speak protocol 2, each with a socket. */
export async function entrants(room, count, prefix = 'P') {
  const players = [];
  for (let number = 1; number <= count; number++) {
    const { player, token } = (await room.http('POST', '/v1/guests', { name: `${prefix}${number}` })).body;
    const http = (method, path, body = '', headers = {}) =>
      httpAs(room, token)(method, path, body, { 'tapis-protocol': '2', ...headers });
    const connect = async () => openSocket(room, (await http('POST', '/v1/tickets')).body.url);
    players.push(Object.assign(await connect(), player, { token, http, connect }));
  }
  return players;
}

export function answered({ status, body }) {
  expect(status, body.detail).toBeLessThan(300);
  return body;
}

/** A tournament in a `testRoom`, played through the real handlers. It finds whose turn it is from the store. */
export async function openTournament(room, host, settings = {}) {
  const created = answered(await host.http('POST', '/v1/tournaments', { ...FREEZEOUT, ...settings }));
  const { id } = created;
  const backstage = openRoom(room.ports);
  const known = new Map();

  const event = {
    id,
    created,
    get: (path = '', viewer = host) => viewer.http('GET', `/v1/tournaments/${id}${path}`),
    post: (player, path, body = {}, headers = {}) => {
      known.set(player.id, player);
      return player.http('POST', `/v1/tournaments/${id}/${path}`, body, headers);
    },
    view: async (viewer = host) => answered(await event.get('', viewer)),
    standings: async () => answered(await event.get('/standings?limit=100')).items,
    playerOf: (playerId) => known.get(playerId),

    async enter(...players) {
      for (const player of players) answered(await event.post(player, 'entries'));
    },

    /** A host's order, with all that follows from it at once. */
    async order(order) {
      answered(await event.post(host, order));
      await room.pass();
    },

    /** The state of each table that has been opened and not yet closed. */
    async tables() {
      const { state } = await backstage.streams(tournamentKind).load(id);
      const heads = await Promise.all(
        state.tables.map(({ number }) => backstage.tables.load(tableIdAt(id, number))),
      );
      return heads.flatMap((head) => head.state ?? []);
    },

    /** Plays a table's hand in progress to its end. */
    async playHand(tableId, choose = shove) {
      const { state: first } = await backstage.tables.load(tableId);
      for (let table = first; table.hand?.turn && table.hand.number === first.hand.number; ) {
        const { playerId } = table.hand.players[table.hand.turn.player];
        const view = viewFor(playerId, table, () => '');
        accepted(
          await known
            .get(playerId)
            .send({ action: 'act', tableId, turn: view.you.turn.id, move: choose(view) }),
        );
        table = (await backstage.tables.load(tableId)).state;
      }
    },

    /** Passes the pause between hands, and then plays one at each table that has dealt. */
    async playRound(choose = shove) {
      await room.pass(3000);
      for (const table of await event.tables()) await event.playHand(table.id, choose);
      await room.pass();
    },

    async playUntil(isReached, choose = shove) {
      for (let rounds = 0; ; rounds++) {
        const view = await event.view();
        if (await isReached(view)) return view;
        expect([view.status, rounds < 1000]).toEqual(['running', true]);
        await event.playRound(choose);
      }
    },

    playOut: (choose = shove) => event.playUntil(({ status }) => status === 'finished', choose),
  };
  return event;
}

export async function walletsOf(players) {
  return Promise.all(players.map(async (player) => (await player.http('GET', '/v1/wallet')).body));
}
