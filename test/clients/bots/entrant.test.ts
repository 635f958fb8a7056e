import { expect, test } from 'vitest';
import { enterBot } from '../../../clients/bots/entrant.ts';
import { eventually } from '../../support/eventually.ts';
import { localRoom } from '../../support/local-room.ts';
import { passiveMove } from '../../support/offline-table.ts';
import { ledgerOf, recordedGuests, signalOf, snapshotsOf } from '../../support/recorded-guest.ts';
import { QUICK_TOURNAMENT, shove } from './quick-tournament.ts';

async function startHeadsUp(context, { room = {}, settings = {}, decide }) {
  const { url } = await localRoom(room);
  const players = await recordedGuests(url, 2, { signal: signalOf(context) });
  const [{ client: host }] = players;
  const { id } = await host.createTournament({ ...QUICK_TOURNAMENT, ...settings });
  const bots = await Promise.all(players.map(({ client }) => enterBot(client, id, { decide })));
  await host.startTournament(id);
  return { id, host, players, finishes: Promise.all(bots.map(({ finish }) => finish)) };
}

test('an entrant that was timed out sits in again', async (context) => {
  const decide = (turn) => (turn.table.hand.number === 1 ? new Promise(() => {}) : shove(turn));
  const { players, finishes } = await startHeadsUp(context, {
    settings: { turnSeconds: 1, timeBankSeconds: 0 },
    decide,
  });
  await finishes;
  const events = snapshotsOf(players[0]).flatMap(({ events }) => events);
  const { seat } = events.find(({ type }) => type === 'timedOut');
  expect(events).toContainEqual(expect.objectContaining({ type: 'satIn', seat }));
});

test('a bust entrant rebuys while it can pay, and then declines, without keeping the table waiting', async (context) => {
  const { players, finishes } = await startHeadsUp(context, {
    room: { startingChips: 200 },
    settings: { lateLevels: 1, rebuys: 5, rebuySeconds: 600 },
    decide: shove,
  });
  const loser = players[(await finishes).findIndex(({ place }) => place === 2)];
  expect((await ledgerOf(loser)).filter(({ purpose }) => purpose === 'rebuy')).toHaveLength(1);
});

test('an entrant agrees to a deal', async (context) => {
  const { id, host, finishes } = await startHeadsUp(context, {
    settings: { startingStack: 100_000 },
    decide: passiveMove,
  });
  await eventually(() => host.answerDeal(id, true));
  await finishes;
  expect((await host.getTournament(id)).endedBy).toBe('deal');
});
