import { openRoom } from '../../functions/services/room.ts';
import { acceptInvitation } from '../../functions/services/tables/tables.ts';
import { stayIn } from '../support/full-table.ts';
import { HOUR, MINUTE, SECOND } from '../support/test-room.ts';
import { accepted, openTable } from '../support/test-table.ts';
import { entrants, shove } from '../support/test-tournament.ts';
import { playClub } from './club.ts';
import { playTournaments } from './tournaments.ts';

// Play that records every type of event, and stops in the middle of a hand.

async function playOut(table, choose = stayIn) {
  while ((await table.view()).hand) {
    const { player, view, command } = await table.turn();
    const entropy = { hand: view.nextDeck.hand, value: String(view.you.seat).repeat(32) };
    accepted(await player.send({ ...command(choose(view)), entropy }));
  }
}

async function seated(room, players, settings, sitting = {}) {
  const table = await openTable(room, players[0], { seats: players.length, ...settings });
  for (const player of players) {
    if (settings.private)
      await player.http('POST', '/v1/invitations', { code: table.created.invitationCode });
    await table.sit(player, sitting);
  }
  await table.deal();
  return table;
}

async function privateNight(room, [host, b, c, d]) {
  const table = await seated(room, [host, b, c], {
    private: true,
    stakes: { bigBlind: 10, ante: 1 },
    straddle: 'optional',
    noShortReturn: true,
    muckBeatenHands: true,
  });
  const send = async (...command) => accepted(await table.send(...command));
  await send(b, 'straddle', { on: true });
  await send(b, 'addChips', { amount: 50 });
  const { others, round } = await table.turn();
  await send(others[0], 'preAct', { round, choice: 'callAny' });
  await room.pass(35 * SECOND);
  await playOut(table);

  await table.deal();
  const { player: slow } = await table.turn();
  await room.pass(MINUTE);
  await playOut(table, () => ({ type: 'fold' }));
  await send(slow, 'show');
  room.restart({ rakePercent: 4 });
  for (let hand = 0; hand < 2; hand++) {
    await table.deal();
    await playOut(table);
  }
  await send(slow, 'sitIn');

  await send(host, 'pause');
  await d.http('POST', '/v1/invitations', { code: table.created.invitationCode });
  for (const action of ['joinWaitlist', 'leaveWaitlist', 'joinWaitlist']) await send(d, action);
  for (const action of ['mute', 'unmute', 'remove', 'readmit']) await send(host, action, { playerId: c.id });
  await room.pass(MINUTE);
  await send(host, 'resume');
  await send(host, 'close');
}

async function otherGames(room, players) {
  const [host, other] = players;
  const draw = await seated(room, players, { variant: 'deuce-seven-triple-draw', limit: 'fixed-limit' });
  await playOut(draw);
  await draw.send(host, 'close');

  const stakes = { ante: 1, bringIn: 2, smallBet: 5 };
  const stud = await seated(room, [host, other], {
    variant: 'stud-hi-lo',
    limit: 'pot-limit',
    stakes,
    calledClock: {},
  });
  await room.pass(30 * SECOND);
  accepted(await stud.send(host, 'callClock'));
  await playOut(stud);
  await stud.send(host, 'close');

  const sitAndGo = await seated(
    room,
    [host, other],
    { sitAndGo: { entry: 100, levelMinutes: 0.01 } },
    { buyIn: 100 },
  );
  await playOut(sitAndGo, shove);
  while ((await sitAndGo.view()).nextHandAt) await sitAndGo.deal().then(() => playOut(sitAndGo, shove));
}

/** Two games, a bomb pot on two boards, and an all-in that is run twice. */
async function homeGame(room) {
  const players = await entrants(room, 2, 'Home');
  const games = ['five-card-omaha', 'short-deck'].map((variant) => ({ variant, limit: 'no-limit' }));
  const table = await seated(room, players, {
    ...{ variant: undefined, limit: undefined, mix: { games, handsEach: 1 } },
    ...{ bombPots: { everyHands: 2, ante: 5, boards: 2 }, runItTwice: true, runOutSeconds: 1 },
  });
  for (const player of players) accepted(await table.send(player, 'runItTwice', { on: true }));
  for (let hand = 0; hand < 2; hand++) await playOut(table).then(table.deal);
  await playOut(table, shove);
  await table.send(players[0], 'close');
}

async function officeWork(room, player) {
  const admin = await room.operator('admin');
  const ask = (path, body) =>
    admin.http('POST', `/v1/players/${player.id}/${path}`, { reason: 'A sample', ...body });
  await ask('adjustments', { amount: -(await player.http('GET', '/v1/wallet')).body.balance });
  await player.http('POST', '/v1/wallet/refill');
  await ask('ban');
  await ask('unban');
  await ask('ban', { until: room.now + MINUTE });
  await ask('erasure');
  const { id } = await openTable(room, admin);
  await admin.http('POST', `/v1/tables/${id}/close`, { reason: 'A sample' });
}

/** The room stops for an hour, a guest list fills, and a player goes away for good. */
async function troubledNight(room, [host, b, c, d]) {
  const table = await seated(room, [host, b, c], { private: true });
  const send = async (...command) => accepted(await table.send(...command));
  const invite = (player) => player.http('POST', '/v1/invitations', { code: table.created.invitationCode });
  const { others, round, player } = await table.turn();
  await send(others[0], 'preAct', { round, choice: 'fold', price: 10 });
  await send(others[1], 'sitOut');
  await stall(room, HOUR);
  await send(host, 'pause');
  await playOut(table);
  await invite(d);
  await send(d, 'joinWaitlist');
  await send(player, 'leave');
  await stall(room, HOUR / 2);
  // These have no wallets, which would make the sample several times as large.
  const services = openRoom(room.ports);
  for (let guest = 0; guest < 498; guest++)
    await acceptInvitation(services, { id: `g${guest}`, protocol: 2 }, table.created.invitationCode);
  others[0].drop();
  await room.pass(2 * MINUTE);
  others[0].isOpen = true;
  await send(host, 'close');
}

async function stall(room, ms) {
  await room.pass();
  room.now += ms;
  await room.pass();
}

export async function playEveryEvent(room) {
  const players = await room.players('A', 'B', 'Ç', '丁');
  await privateNight(room, players);
  await otherGames(room, players);
  await troubledNight(room, players);
  await playTournaments(room);
  await playClub(room);
  await homeGame(room);
  await officeWork(room, players[3]);
  await room.pass(HOUR);

  const last = await seated(room, players.slice(0, 3), { name: 'In progress' });
  await last.play(30, 'call', 'call', 20);
  await room.pass();
}
