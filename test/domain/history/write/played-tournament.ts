import { expect } from 'vitest';
import { seededRandom } from '../../../simulation/random.ts';
import { stayIn } from '../../../support/full-table.ts';
import { answered, entrants, openTournament, shove } from '../../../support/test-tournament.ts';

export const EVERY_OPTION = {
  name: "Friday 'night'",
  seats: 3,
  startingStack: 300,
  lateLevels: 2,
  reEntries: 1,
  rebuys: 1,
  rebuySeconds: 3,
  addOn: { cost: 30, chips: 400 },
  bounty: { amount: 25, progressive: true },
  levels: [
    { stakes: { bigBlind: 20, bigBlindAnte: 20 }, minutes: 0.1 },
    { stakes: { bigBlind: 40, ante: 5 }, minutes: 0.2 },
    { stakes: { bigBlind: 200, bigBlindAnte: 200 }, minutes: 0.2 },
  ],
};

/** Starts a tournament in a room. `playUntil` has its players shove, fold and buy chips by seeded chance. */
export async function startedTournament(room, count, settings = {}, seed = 1) {
  const [players, random] = [await entrants(room, count), seededRandom(seed)];
  const event = await openTournament(room, players[0], settings);
  const code = event.created.invitationCode ?? undefined;
  for (const player of players) answered(await event.post(player, 'entries', { code }));
  await event.order('start');

  function choose(view) {
    if (random.chance(0.3)) return shove(view);
    return random.chance(0.3) && view.you.turn.moves[0].type === 'fold' ? { type: 'fold' } : stayIn(view);
  }

  const playUntil = (isReached) =>
    event.playUntil(async (view) => {
      for (const player of view.prizesFixed ? [] : players) {
        const { you } = answered(await event.get('', player));
        const offers = { entries: you.mayReEnter, rebuys: you.mayRebuy, 'add-ons': you.mayAddOn };
        const path = Object.keys(offers).find((offer) => offers[offer]);
        if (path && random.chance(path === 'rebuys' ? 0.15 : 0.6)) await event.post(player, path);
      }
      return isReached(view);
    }, choose);

  return { room, players, event, playUntil };
}

export async function playedTournament(room, ...options) {
  const started = await startedTournament(room, ...options);
  const view = await started.playUntil(({ status }) => status === 'finished');
  expect(room.errors).toEqual([]);
  return { ...started, view, standings: await started.event.standings() };
}
