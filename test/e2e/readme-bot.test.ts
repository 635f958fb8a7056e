import { expect, test } from 'vitest';
import { enterBot } from '../../clients/bots/entrant.ts';
import { botTable } from '../../clients/bots/tables.ts';
import { TapisClient } from '../../clients/sdk/index.ts';
import { QUICK_TOURNAMENT, shove } from '../clients/bots/quick-tournament.ts';
import { eventually } from '../support/eventually.ts';
import { blocksOf, runExample } from '../support/examples.ts';
import { localRoom } from '../support/local-room.ts';
import { recordedGuests, signalOf } from '../support/recorded-guest.ts';

const blockWith = (text) => blocksOf('README.md', 'js').find((code) => code.includes(text));

test("the README's bot takes a seat at a real server, plays hand after hand and checks each shuffle", async (context) => {
  const signal = signalOf(context);
  const { url } = await localRoom();
  const host = await TapisClient.guest(url, 'Host', { signal });
  const { id } = await host.createTable({
    variant: 'holdem',
    limit: 'no-limit',
    seats: 2,
    stakes: { bigBlind: 10 },
  });
  const connection = await host.connect();
  // The host pays only to see the flop, so that neither player can go broke.
  connection.on('turn', ({ table, moves, act }) => {
    if (moves.some(({ type }) => type === 'check')) return act({ type: 'check' });
    return act({ type: table.hand.street === 'preflop' ? 'call' : 'fold' });
  });
  await connection.sit(id, { buyIn: 1000 });

  const running = runExample(blockWith('tapis-poker/client'), { env: { TAPIS_URL: url }, signal });
  let printed = '';
  await new Promise((resolve, reject) => {
    running.then(() => reject(new Error('The bot stopped by itself.')), reject);
    running.child.stderr.on('data', (text) => reject(new Error(text)));
    running.child.stdout.on('data', (text) => {
      printed += text;
      if (printed.includes('hand 5 ')) resolve();
    });
  });

  expect(printed).toContain('The shuffle of hand 1 was fair.\n');
  const { players, events } = await host.hand(id, 1);
  const { seat } = players.find(({ name }) => name === 'My bot');
  const deeds = events.filter((event) => event.seat === seat).map(({ type }) => type);
  expect(deeds.join()).toMatch(/checked|called|raised/);
  expect(deeds).not.toContain('timedOut');
});

test("with one more line, the README's bot plays a tournament from table to table", async (context) => {
  const signal = signalOf(context);
  const { url } = await localRoom();
  const rivals = await recordedGuests(url, 3, { signal });
  const [{ client: host }] = rivals;
  await host.createTable(botTable('holdem', 'no-limit'));
  const { id } = await host.createTournament({ ...QUICK_TOURNAMENT, seats: 2, stakes: { bigBlind: 100 } });
  // They give up every hand against the bot, so it must outlast them all.
  const decide = (turn) =>
    turn.table.seats.some(({ name }) => name === 'My bot') ? { type: 'fold' } : shove(turn);
  for (const { client } of rivals) (await enterBot(client, id, { decide })).finish.catch(() => {});

  const line = blockWith('enterTournament');
  expect(line.trim()).not.toContain('\n');
  const bot = blockWith('tapis-poker/client').replace('await connection.sit(', `${line}$&`);
  await eventually(async () => expect((await host.listTournaments()).items).toHaveLength(1));
  const running = runExample(bot, { env: { TAPIS_URL: url }, signal });
  running.catch(() => {});
  let complaints = '';
  running.child.stderr.on('data', (text) => {
    complaints += text;
  });
  await eventually(async () => expect((await host.getTournament(id)).entries).toBe(4));
  await host.startTournament(id);

  await eventually(async () => expect((await host.getTournament(id)).status).toBe('finished'));
  expect((await host.listStandings(id)).items[0]).toMatchObject({ name: 'My bot', place: 1 });
  expect(complaints).toBe('');
});
