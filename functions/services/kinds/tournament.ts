import { rosterStream, tournamentIdOfRoster, tournamentStream } from '../../../domain/contest/ids.ts';
import { invariant } from '../../../domain/invariant.ts';
import { streamOf, type Typed } from '../../../domain/log/stream-kind.ts';
import { rosterAudit } from '../../../domain/roster/audit-rules.ts';
import type { Roster, RosterCommand, RosterEvent } from '../../../domain/roster/roster.ts';
import { tournamentAudit } from '../../../domain/tournament/audit-rules.ts';
import { dueAt, expiresAt } from '../../../domain/tournament/deadlines.ts';
import type { TournamentCommand, TournamentEvent } from '../../../domain/tournament/events.ts';
import type { Tournament } from '../../../domain/tournament/state.ts';
import { shardsOf } from '../../ports/keys.ts';
import { sendToPlayer } from '../delivery/connections.ts';
import { addressOf, allMail } from '../log/mail.ts';
import type { Streams } from '../log/streams.ts';
import { rosterTally } from '../projections/tally.ts';
import {
  OPEN_TOURNAMENTS,
  OWING_ROSTERS,
  rosterLists,
  tournamentLists,
} from '../projections/tournament-lists.ts';
import type { Room } from '../room.ts';
import { tournamentStandings } from '../standings/count-tournaments.ts';
import type { StreamService } from '../stream-service.ts';
import { attend, isDue } from '../tournaments/attend.ts';
import { chase, deliver, deliverSent } from '../tournaments/deliver.ts';
import { rostersIn, tournamentsIn } from '../tournaments/plans.ts';

async function wake<State, Command extends Typed, Event extends Typed>(
  room: Room,
  streams: Streams<State, Command, Event>,
  id: string,
): Promise<State> {
  await attend(room, streamOf(streams.kind, id));
  const { state } = await streams.load(id);
  invariant(state, `${streamOf(streams.kind, id)} has a commit`);
  return state;
}

export const tournamentService: StreamService<Tournament, TournamentCommand, TournamentEvent> = {
  audit: tournamentAudit,
  projections: [tournamentLists, tournamentStandings],
  async announce(room, news) {
    const { id, state } = news.head;
    const hasWork = state.owed.length > 0 || isDue(state, room.now());
    await Promise.all([deliverSent(room, news), hasWork && attend(room, tournamentStream(id))]);
  },
  webhookEventsOf: ({ commit, state: { id: tournamentId, clock, entries, pool } }) =>
    clock && commit.events.some(({ type }) => type === 'tournamentClosed')
      ? [{ type: 'tournament.finished', data: { tournamentId, entries, pool } }]
      : [],
  timing: {
    listedIn: shardsOf(OPEN_TOURNAMENTS),
    idOf: ({ sk }) => sk,
    wake: (room, { id }) => wake(room, tournamentsIn(room), id),
    // A month without a start is left to the sweep.
    timesOf: (tournament) =>
      [dueAt(tournament) ?? []].flat().filter((time) => time !== expiresAt(tournament)),
  },
  chores: {
    what: 'deliver a letter',
    dueBy: allMail,
    // If the stream dropped this one, it may drop the answer too.
    async perform(room, item): Promise<undefined> {
      await chase(room, await deliver(room, addressOf(item)));
    },
  },
};

export const rosterService: StreamService<Roster, RosterCommand, RosterEvent> = {
  audit: rosterAudit,
  projections: [rosterLists, rosterTally],
  async announce(room, news) {
    const { id, state } = news.head;
    await Promise.all([deliverSent(room, news), state.owed.length > 0 && attend(room, rosterStream(id))]);
    const tournamentId = tournamentIdOfRoster(id);
    const finishes = news.events.filter((event) => event.type === 'entrantFinished');
    await Promise.all(
      finishes.map(({ playerId, place, prize }) =>
        sendToPlayer(room, playerId, { type: 'finished', tournamentId, place, prize }, 2),
      ),
    );
  },
  timing: {
    listedIn: shardsOf(OWING_ROSTERS),
    idOf: ({ sk }) => sk,
    wake: (room, { id }) => wake(room, rostersIn(room), id),
  },
};
