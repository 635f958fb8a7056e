import { tournamentIdOfRoster } from '../../../domain/contest/ids.ts';
import { invariant } from '../../../domain/invariant.ts';
import { isOperator } from '../../../domain/log/actor.ts';
import {
  TOURNAMENT_STATUSES,
  type TournamentStatus,
} from '../../../domain/protocol/tournaments/tournament.ts';
import { rosterKind } from '../../../domain/roster/kind.ts';
import type { Roster } from '../../../domain/roster/roster.ts';
import { statusOf } from '../../../domain/tournament/facts.ts';
import { tournamentKind } from '../../../domain/tournament/kind.ts';
import type { Tournament } from '../../../domain/tournament/state.ts';
import { shardOf } from '../../ports/keys.ts';
import type { Item, Key, Write } from '../../ports/store.ts';
import { write } from '../log/transact.ts';
import type { Projection } from '../stream-service.ts';
import { clubListing } from './club-games.ts';
import { hostedBy } from './lobby-keys.ts';
import { guestWrite } from './tournament-seats.ts';

// Each of these is written in the transaction of the commit that changes it, so the sweep can rely on them.

/** For the sweep. */
export const OPEN_TOURNAMENTS = 'open-tournaments';
export const OWING_ROSTERS = 'owing-rosters';
/** For the lobby: each tournament once under `all`, and once under its status. */
export const TOURNAMENTS = 'tournaments';

export function listPrefix(isPrivate: boolean, status: TournamentStatus | 'all'): string {
  return `${isPrivate ? 'private' : 'public'}#${status}#`;
}

export function tournamentInvitationKey(code: string): Key {
  return { pk: `invitation#${code}`, sk: 'tournament' };
}

function listKey({ id, settings }: Tournament, status: TournamentStatus | 'all') {
  return { pk: shardOf(TOURNAMENTS, id), sk: `${listPrefix(settings.private, status)}${id}` };
}

function putOrDelete(isKept: boolean, item: Item): Write {
  return isKept ? { put: item } : { delete: { pk: item.pk, sk: item.sk } };
}

function writesWhileOpen(tournament: Tournament): Write[] {
  const { id, creatorId, invitationCode, isClosed } = tournament;
  const invitation =
    invitationCode === null ? [] : [{ ...tournamentInvitationKey(invitationCode), tournamentId: id }];
  const items = [
    { pk: shardOf(OPEN_TOURNAMENTS, id), sk: id },
    { pk: hostedBy(creatorId), sk: id },
    ...invitation,
    ...clubListing('open-tournament', tournament),
  ];
  return items.map((item) => putOrDelete(!isClosed, item));
}

function lastingWrites(tournament: Tournament): Write[] {
  const { id, creatorId } = tournament;
  const items = [listKey(tournament, 'all'), ...clubListing('tournament', tournament)];
  return [
    ...items.map((item) => ({ put: item })),
    ...(isOperator(creatorId) ? [] : [guestWrite(creatorId, id)]),
  ];
}

export function listWrites(before: Tournament | null, after: Tournament): Write[] {
  const [was, is] = [before && statusOf(before), statusOf(after)];
  return [
    ...(before ? [] : lastingWrites(after)),
    ...(before?.isClosed === after.isClosed ? [] : writesWhileOpen(after)),
    ...(was === is ? [] : [{ put: listKey(after, is) }]),
    ...(was && was !== is ? [{ delete: listKey(after, was) }] : []),
  ];
}

export const tournamentLists: Projection = {
  /** The write has no condition, so it is made again until the tournament has not moved on meanwhile. */
  async rebuild(room, id) {
    for (let written = ''; ; ) {
      const { state } = await room.streams(tournamentKind).load(id);
      invariant(state, `tournament ${id} has a commit`);
      const stage = `${statusOf(state)} ${state.isClosed}`;
      if (stage === written) return { upTo: 0 };
      const statuses = TOURNAMENT_STATUSES.map((status) =>
        putOrDelete(status === statusOf(state), listKey(state, status)),
      );
      await write(room, [...lastingWrites(state), ...writesWhileOpen(state), ...statuses]);
      written = stage;
    }
  },
};

export function owingWrites(before: Roster | null, { id, owed }: Roster): Write[] {
  const isOwing = owed.length > 0;
  return isOwing === Boolean(before?.owed.length)
    ? []
    : [putOrDelete(isOwing, { pk: shardOf(OWING_ROSTERS, id), sk: id })];
}

export const rosterLists: Projection = {
  async rebuild(room, id) {
    const { state } = await room.streams(rosterKind).load(id);
    invariant(state, `roster ${id} has a commit`);
    const guests = state.entrants.map(({ playerId }) => guestWrite(playerId, tournamentIdOfRoster(id)));
    await Promise.all([...guests, ...owingWrites(null, state)].map((each) => write(room, [each])));
    return { upTo: 0 };
  },
};
