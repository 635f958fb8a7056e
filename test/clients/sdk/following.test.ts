import { expect, test } from 'vitest';
import { TapisClient } from '../../../clients/sdk/index.ts';
import { eventually } from '../../support/eventually.ts';
import { localRoom } from '../../support/local-room.ts';
import { recordedGuests, signalOf } from '../../support/recorded-guest.ts';
import { QUICK_TOURNAMENT, shove } from '../bots/quick-tournament.ts';
import { cheatingRoom } from './cheating-room.ts';

function listening(connection) {
  const heard = { seated: [], finished: [], handChecked: [], error: [], snapshot: [] };
  for (const [event, list] of Object.entries(heard)) connection.on(event, (payload) => list.push(payload));
  return heard;
}

/** Six players at two tables, each behind a line of their own that `faultyLine()` spoils. */
async function playBehind(faultyLine, context) {
  const room = await localRoom();
  const signal = signalOf(context);
  const host = await TapisClient.guest(room.url, 'Host', { signal });
  const { id } = await host.createTournament(QUICK_TOURNAMENT);
  const players = [];
  for (let index = 0; index < 6; index++) {
    const truth = [];
    const spoil = faultyLine();
    const toClient = (text) => {
      truth.push(JSON.parse(text));
      return truth.at(-1).type ? spoil(text, truth.at(-1)) : text;
    };
    const [{ client, playerId, sent }] = await recordedGuests(await cheatingRoom(room, { toClient }), 1, {
      signal,
    });
    const connection = await client.connect();
    const heard = listening(connection);
    connection.on('turn', (turn) => turn.act(shove(turn)));
    await client.enterTournament(id);
    players.push({ client, playerId, sent, connection, heard, truth });
  }
  await host.startTournament(id);
  const finishes = await Promise.all(players.map(({ connection }) => connection.waitForFinish(id)));
  return { id, host, players, finishes };
}

const distinct = (items) => [...new Set(items)];

async function expectFollowed({ id, host, players, finishes }) {
  const { items: standings } = await host.listStandings(id);
  expect(standings.filter(({ place }) => place === 1)).toHaveLength(1);
  expect(players.some(({ heard }) => distinct(heard.seated.map(({ tableId }) => tableId)).length > 1)).toBe(
    true,
  );
  for (const [index, { playerId, heard, truth, sent }] of players.entries()) {
    const { place, prize } = standings.find((standing) => standing.playerId === playerId);
    expect([finishes[index], ...heard.finished]).toEqual(Array(2).fill({ tournamentId: id, place, prize }));

    const seats = heard.seated.map(({ tableId, seat }) => `${tableId} ${seat}`);
    const given = truth.flatMap(({ type, tableId, seat }) => (type === 'seated' ? `${tableId} ${seat}` : []));
    expect(given).toEqual(expect.arrayContaining(seats));
    expect(seats.filter((seat, at) => seat === seats[at - 1])).toEqual([]);

    await eventually(() => {
      const commands = sent.map((text) => JSON.parse(text)).filter(({ action }) => action.endsWith('watch'));
      const lastCommands = new Map(commands.map(({ tableId, action }) => [tableId, action]));
      expect(distinct(lastCommands.values())).toEqual(['unwatch']);
    });

    const played = distinct(
      heard.snapshot.flatMap(({ tableId, table }) =>
        table.you?.turn ? `${tableId} ${table.hand.number}` : [],
      ),
    );
    await eventually(() => {
      const fair = heard.handChecked.filter(({ status }) => status === 'fair');
      expect(fair.map(({ tableId, hand }) => `${tableId} ${hand}`)).toEqual(expect.arrayContaining(played));
    });
    expect(heard.error).toEqual([]);
  }
}

test('a player is followed from table to table, with each shuffle checked, to their finish', async (context) => {
  await expectFollowed(await playBehind(() => (text) => text, context));
});

test('messages that come again, after later ones, lead nobody back', async (context) => {
  const echoing = () => {
    const past = [];
    return (text, { type, table, replyTo }) => {
      const isNews = type === 'seated' || type === 'finished';
      if (isNews || table?.you?.turn) past.push(text);
      return isNews || (table?.hand === null && !replyTo) ? [text, ...past] : text;
    };
  };
  await expectFollowed(await playBehind(echoing, context));
});

test('a player who is told of no move and no finish is followed all the same', async (context) => {
  const losing =
    () =>
    (text, { type }) =>
      type === 'seated' || type === 'finished' ? undefined : text;
  await expectFollowed(await playBehind(losing, context));
});

test('a last hand whose end is never pushed is still checked', async (context) => {
  const losing =
    () =>
    (text, { table, replyTo }) => {
      if (!table || table.you || table.hand) return text;
      return replyTo && JSON.stringify({ type: 'ok', replyTo });
    };
  await expectFollowed(await playBehind(losing, context));
});

async function headsUp(context, settings = {}) {
  const room = await localRoom();
  const players = await recordedGuests(room.url, 2, { signal: signalOf(context) });
  const [host, other] = players.map(({ client }) => client);
  const { id } = await host.createTournament({ ...QUICK_TOURNAMENT, ...settings });
  for (const client of [host, other]) await client.enterTournament(id);
  return { room, id, host, other, players };
}

test('a player who entered elsewhere, and connects after the start, is found', async (context) => {
  const { room, id, host } = await headsUp(context);
  await host.startTournament(id);
  await eventually(async () => expect((await host.getTournament(id)).you.tableId).not.toBeNull());
  const { tableId, seat } = (await host.getTournament(id)).you;

  const connection = await new TapisClient(room.url, host.token, { signal: signalOf(context) }).connect();
  const { seated } = listening(connection);
  await connection.waitFor(tableId, ({ you }) => you);
  expect(seated).toEqual([{ tournamentId: id, tableId, seat }]);
});

test('with followTournaments off, the messages are passed on and nothing is watched', async (context) => {
  const { id, host, players } = await headsUp(context);
  const connection = await host.connect({ followTournaments: false });
  const { seated } = listening(connection);
  await host.startTournament(id);
  await eventually(() => expect(seated[0]).toMatchObject({ tournamentId: id }));
  await connection.sitIn(seated[0].tableId);
  expect(players[0].sent.map((text) => JSON.parse(text).action)).toEqual(['ping', 'sitIn']);
  await expect(connection.waitForFinish(id)).rejects.toThrow(TypeError);
});

test('a wait for a finish that cannot come is rejected, with the reason', async (context) => {
  const { id, host, other } = await headsUp(context);
  const [hosting, leaving, closing] = await Promise.all([host.connect(), other.connect(), host.connect()]);
  const reasonOf = (waiting) => waiting.catch(({ reason }) => reason);
  const [cancelled, closed] = [hosting, closing].map((connection) => reasonOf(connection.waitForFinish(id)));

  expect(await reasonOf(leaving.waitForFinish('nowhere'))).toBe('unknown-tournament');
  await other.withdrawFromTournament(id);
  expect(await reasonOf(leaving.waitForFinish(id))).toBe('not-entered');
  closing.close();
  expect([await closed, await reasonOf(closing.waitForFinish(id))]).toEqual(['closed', 'closed']);
  await host.cancelTournament(id);
  expect(await cancelled).toBe('tournament-over');
});

test('a re-entry is followed to a finish of its own', async (context) => {
  const { room, id, host, other } = await headsUp(context, { lateLevels: 1, reEntries: 1, rebuySeconds: 1 });
  const [{ client: third }] = await recordedGuests(room.url, 1, { signal: signalOf(context) });
  await third.enterTournament(id);
  const players = [];
  const held = [];
  let isReEntered = false;
  for (const client of [host, other, third]) {
    const connection = await client.connect();
    // The third folds at first, so that one bust does not end it.
    connection.on('turn', (turn) => {
      if (turn.table.seats.length === 2 && !isReEntered) return held.push(turn);
      return turn.act(client === third && !isReEntered ? { type: 'fold' } : shove(turn));
    });
    players.push({ client, connection, heard: listening(connection) });
  }
  await host.startTournament(id);
  const loser = await Promise.any(players.map((each) => each.connection.waitForFinish(id).then(() => each)));

  await loser.client.enterTournament(id);
  const finishing = loser.connection.waitForFinish(id);
  await eventually(() => expect(loser.heard.seated).toHaveLength(2));
  isReEntered = true;
  for (const turn of held) await turn.act(shove(turn));
  const second = await finishing;
  expect(loser.heard.finished).toEqual([{ tournamentId: id, place: 3, prize: 0 }, second]);
  expect((await loser.client.getTournament(id)).you).toMatchObject({ entries: 2, place: second.place });
});
