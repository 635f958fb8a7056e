import { expect } from 'vitest';
import { testRoom } from './test-room.ts';
import { openTable } from './test-table.ts';
import { answered, entrants, openTournament } from './test-tournament.ts';

/** A club in a `testRoom`, founded by `owner`. */
export async function foundClub(room, owner, settings = {}) {
  const { id, invitationCode } = answered(
    await owner.http('POST', '/v1/clubs', { name: 'Tuesdays', ...settings }),
  );
  const club = {
    id,
    code: invitationCode,
    get: (path = '', viewer = owner) => viewer.http('GET', `/v1/clubs/${id}${path}`),
    post: (player, path, body = {}, headers = {}) =>
      player.http('POST', `/v1/clubs/${id}/${path}`, body, headers),
    apply: (player, code = club.code) => player.http('POST', '/v1/club-applications', { code }),
    order: (order, subject, by = owner) => club.post(by, `members/${subject.id}/${order}`),
    table: (given = {}, host = owner) => openTable(room, host, { clubId: id, ...given }),
    tournament: (given = {}, host = owner) => openTournament(room, host, { clubId: id, ...given }),
    season: async (startsAt, endsAt) =>
      answered(await club.post(owner, 'seasons', { name: 'A season', startsAt, endsAt })),

    async admit(...players) {
      for (const player of players) {
        answered(await club.apply(player));
        answered(await club.order('approve', player));
      }
    },

    /** By name. */
    async roles(viewer = owner) {
      const { items } = answered(await club.get('/members?limit=100', viewer));
      return Object.fromEntries(items.map(({ name, role }) => [name, role]));
    },

    async standings(season = undefined, viewer = owner) {
      await room.pass();
      return answered(await club.get(`/standings?limit=100&season=${season?.id ?? ''}`, viewer)).items;
    },
  };
  return club;
}

/** A new room with a club of players P1, P2 and so on, which P1 owns, and one player who is not in it. */
export async function roomWithClub(size, options = {}) {
  const room = testRoom(options);
  const members = await entrants(room, size);
  const [outsider] = await entrants(room, 1, 'Outsider');
  const club = await foundClub(room, members[0]);
  await club.admit(...members.slice(1));
  return { room, club, members, outsider };
}

export const refusedFor = (reason) => expect.objectContaining({ body: expect.objectContaining({ reason }) });
