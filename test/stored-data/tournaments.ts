import { MINUTE, SECOND } from '../support/test-room.ts';
import { answered, entrants, openTournament } from '../support/test-tournament.ts';

// Tournaments that record every type of event that they have.

const ONE_LEVEL = [{ stakes: { bigBlind: 20, bigBlindAnte: 20 }, minutes: 10 }];

async function started(room, players, settings) {
  const event = await openTournament(room, players[0], settings);
  await event.enter(...players);
  await event.order('start');
  return event;
}

/** Two tables go hand-for-hand, break, and end in a deal. */
async function bubbleAndDeal(room, players) {
  const bounty = { amount: 11, progressive: true };
  const event = await started(room, players, { seats: 3, prizes: [40, 30, 20, 10], bounty, addedPrize: 50 });
  await event.order('pause');
  await event.order('resume');
  const oneAllInEach = ({ you, seats }) => {
    const raise = you.turn.moves.findLast(({ type }) => type === 'raise');
    if (seats.filter(({ status }) => status === 'allIn').length > 1) return { type: 'fold' };
    return raise ? { type: 'raise', to: raise.max } : { type: 'call' };
  };
  await event.playUntil(({ tables }) => tables === 1, oneAllInEach);
  for (const { playerId, place } of await event.standings())
    if (place === null) answered(await event.post(event.playerOf(playerId), 'deal', { accept: true }));
  await room.pass();
}

/** A rebuy, an offer that the room is late for, a finish before the prizes are fixed, and a wait for a re-entry. */
async function headsUp(room, players) {
  const event = await started(room, players, {
    levels: ONE_LEVEL,
    lateLevels: 1,
    rebuys: 2,
    reEntries: 1,
    prizes: [70, 30],
  });
  answered(await event.post(players[0], 'rebuys'));
  await event.playUntil(async () => (await event.tables())[0].floor.rebuyOffer);
  room.now += MINUTE;
  await room.pass(2 * MINUTE);
}

async function calledOff(room, [player]) {
  const event = await openTournament(room, await room.operator('admin'), { addedPrize: 500 });
  await event.enter(player);
  answered(await event.post(player, 'withdrawal'));
  await event.enter(player);
  await event.order('cancel');
}

/** The last place goes to one of two who ask for it at once. Then everyone leaves. */
async function deserted(room, [first, ...rivals]) {
  const event = await openTournament(room, first, { maxPlayers: 2, sitOutMinutes: 0.1, turnSeconds: 1 });
  await event.enter(first);
  await Promise.all(rivals.map((rival) => event.post(rival, 'entries')));
  await event.order('start');
  await room.pass(30 * SECOND);
}

/** More tables than one commit can write to. */
async function crowded(room, players) {
  const levels = Array.from({ length: 60 }, () => ONE_LEVEL[0]);
  await (await started(room, players, { seats: 2, entry: 0, maxPlayers: 20, levels })).order('cancel');
}

export async function playTournaments(room) {
  const players = await entrants(room, 12);
  await bubbleAndDeal(room, players.slice(0, 5));
  await headsUp(room, players.slice(0, 2));
  await calledOff(room, players);
  await deserted(room, players.slice(0, 3));
  await crowded(room, players);
}
