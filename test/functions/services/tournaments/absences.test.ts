import { describe, expect, test } from 'vitest';
import { MINUTE, SECOND } from '../../../support/test-room.ts';
import { accepted } from '../../../support/test-table.ts';
import { answered, shove } from '../../../support/test-tournament.ts';
import { expectAllHome, registered } from './small-field.ts';

const fold = () => ({ type: 'fold' });

test('a player who does not turn up holds nothing up: they are dealt in and folded, until they watch', async () => {
  const { players, event } = await registered(3);
  const [absent] = players;
  await absent.disconnect();
  await event.order('start');
  const dealt = [];
  for (let hand = 0; hand < 3; hand++) {
    await event.playRound((view) => {
      expect(view.seats.find(({ seat }) => seat === view.you.seat).playerId).not.toBe(absent.id);
      return view.you.turn.moves.some(({ type }) => type === 'call') ? { type: 'call' } : { type: 'check' };
    });
    dealt.push((await event.tables())[0].hand.players.length);
  }
  expect([dealt, (await event.view(absent)).you.stack]).toEqual([[3, 3, 3], 1500 - 10 - 20]);

  const { tableId } = (await event.view(absent)).you;
  Object.assign(absent, await absent.connect());
  accepted(await absent.send({ action: 'watch', tableId }));
  const asked = [];
  await event.playRound((view) => {
    asked.push(view.seats.find(({ seat }) => seat === view.you.seat).playerId);
    return shove(view);
  });
  expect(asked).toContain(absent.id);
});

test.each([
  ['leaves', (player, tableId) => player.send({ action: 'leave', tableId })],
  ['disconnects', (player) => player.disconnect()],
])('a tournament ends by itself if everyone %s, and pays them by their chips', async (_, go) => {
  const settings = { seats: 2, turnSeconds: 1, sitOutMinutes: 0.2, bounty: { amount: 5 } };
  const { room, host, players, event } = await registered(4, settings);
  await event.order('start');
  for (const player of players) await go(player, (await event.view(player)).you.tableId);
  await room.pass(40 * SECOND);
  expect(await event.view()).toMatchObject({ status: 'finished', endedBy: 'abandoned' });
  for (const { prize, bounties } of await event.standings())
    expect([Math.abs(prize - 100) <= 3, bounties]).toEqual([true, 5]);
  await expectAllHome(room, [host, ...players]);
});

describe.each([
  ['a ban', 'ban', { reason: 'Abuse' }],
  ['an erasure', 'erasure', {}],
])('%s', (_, path, body) => {
  async function turnOut(room, { id }) {
    answered(await (await room.operator('admin')).http('POST', `/v1/players/${id}/${path}`, body));
    await room.pass();
  }
  const standingOf = async (event, { id }) =>
    (await event.standings()).find(({ playerId }) => playerId === id);

  test('before the start withdraws the player', async () => {
    const { room, host, players, event } = await registered(2, { bounty: { amount: 5 } });
    await turnOut(room, players[0]);
    expect(await event.view()).toMatchObject({ entries: 1, pool: 100 });
    await event.order('start');
    await expectAllHome(room, [host, ...players]);
  });

  test('of the host leaves the tournament to be played, and a pause to end by itself', async () => {
    const { room, host, players, event } = await registered(2, { addedPrize: 50, maxPauseMinutes: 1 });
    await event.order('start');
    await event.order('pause');
    await turnOut(room, host);
    await room.pass(MINUTE);
    while ((await event.view(players[0])).status !== 'finished') await event.playRound();
    await expectAllHome(room, [host, ...players]);
  });

  test('on their turn folds the player, who is moved like any other, and paid for their place', async () => {
    const settings = { seats: 2, levelMinutes: 0.05, prizes: [40, 30, 20, 10] };
    const { room, host, players, event } = await registered(4, settings);
    await event.order('start');
    await room.pass(3 * SECOND);
    const [{ hand }] = await event.tables();
    const gone = event.playerOf(hand.players[hand.turn.player].playerId);
    await turnOut(room, gone);
    expect((await event.tables())[0].hand.play.phase).toBe('over');
    await event.playOut();
    const { place, prize } = await standingOf(event, gone);
    expect([place > 0, prize >= 40]).toEqual([true, true]);
    await expectAllHome(room, [host, ...players]);
  });

  test('while the player is being moved keeps no table waiting for ever', async () => {
    const { room, host, players, event } = await registered(3, {
      seats: 2,
      turnSeconds: 1,
      sitOutMinutes: 0.1,
    });
    await event.order('start');
    const seated = async () => (await event.tables()).flatMap(({ seats }) => seats);
    while ((await seated()).length === 3) {
      await room.pass(3 * SECOND);
      for (const { id } of await event.tables()) await event.playHand(id);
    }
    // One round of letters at a time, until both survivors have left their tables for the final one.
    const survivors = await seated();
    while (room.changes.length > 0 && (await seated()).length > 0) await room.deliver(room.changes.splice(0));
    expect([survivors.length, await seated()]).toEqual([2, []]);
    room.delivers.stream = false;
    for (const { playerId: id } of survivors) await turnOut(room, { id });
    room.delivers.stream = true;
    await room.pass(30 * SECOND);
    expect(await event.view()).toMatchObject({ status: 'finished', endedBy: 'abandoned' });
    await expectAllHome(room, [host, ...players]);
  });

  test('while the player may rebuy does not keep the table waiting', async () => {
    const { room, host, players, event } = await registered(2, { lateLevels: 1, rebuys: 1 });
    await event.order('start');
    await event.playUntil(async () => (await event.tables())[0].floor.rebuyOffer !== null);
    const { playerId: id } = (await event.tables())[0].seats.find(({ stack }) => stack === 0);
    await turnOut(room, { id });
    expect([(await event.view()).status, await standingOf(event, { id })]).toMatchObject([
      'finished',
      { place: 2 },
    ]);
    await expectAllHome(room, [host, ...players]);
  });

  test('during talks does not keep the others waiting for ever', async () => {
    const { room, host, players, event } = await registered(3, { levelMinutes: 0.1 });
    await event.order('start');
    for (const player of players.slice(1)) answered(await event.post(player, 'deal', { accept: true }));
    await turnOut(room, players[0]);
    await room.pass(MINUTE);
    await event.playRound(fold);
    expect([(await event.view()).deal, (await event.tables())[0].hand.number]).toEqual([null, 1]);
    await event.order('cancel');
    await expectAllHome(room, [host, ...players]);
  });

  test('after the end changes no result', async () => {
    const { room, host, players, event } = await registered(2);
    await event.order('start');
    await event.playOut();
    const [winner] = await event.standings();
    await turnOut(room, { id: winner.playerId });
    const name = path === 'ban' ? winner.name : expect.not.stringContaining(winner.name);
    expect((await event.standings())[0]).toEqual({ ...winner, name });
    await expectAllHome(room, [host, ...players]);
  });
});
