import { isWithin } from '../../../domain/club/club.ts';
import { rosterIdAt } from '../../../domain/contest/ids.ts';
import { rosterKind } from '../../../domain/roster/kind.ts';
import type { Credit } from '../../../domain/standings/credits.ts';
import { hostCredits, tournamentCredits } from '../../../domain/standings/credits.ts';
import type { TournamentCommand, TournamentEvent } from '../../../domain/tournament/events.ts';
import { tournamentKind } from '../../../domain/tournament/kind.ts';
import type { Tournament } from '../../../domain/tournament/state.ts';
import { readRun } from '../log/streams.ts';
import type { Plan } from '../log/transact.ts';
import { accepted, transact } from '../log/transact.ts';
import type { Room } from '../room.ts';
import type { Projection } from '../stream-service.ts';
import type { Book } from './books.ts';
import { ALL_COUNTED, booksOpen, planCredits, readMark, UNMARKED } from './books.ts';

/** A club's tournament counts once it has closed, when every place is final and every wallet has been paid. */
export const tournamentStandings: Projection<Tournament, TournamentCommand, TournamentEvent> = {
  follow: (room, { head }) => countInEveryBook(room, head.state),

  async rebuild(room, id) {
    const { state } = await room.streams(tournamentKind).load(id);
    if (state) await countInEveryBook(room, state);
    return { upTo: 0 };
  },
};

async function countInEveryBook(room: Room, tournament: Tournament): Promise<void> {
  const { settings, isClosed, endedAt } = tournament;
  if (settings.clubId === undefined || !isClosed || endedAt === null) return;
  const books = await booksOpen(room, settings.clubId, endedAt, endedAt);
  await Promise.all(books.map((book) => countTournament(room, book, tournament)));
}

/** One that was called off before its start counts for nothing. */
export async function countTournament(room: Room, book: Book, tournament: Tournament): Promise<void> {
  const { id, clock, isClosed, endedAt } = tournament;
  if (!clock || !isClosed || !isWithin(book, endedAt ?? 0)) return;
  const streams = room.streams(rosterKind);
  const heads = await Promise.all(
    tournament.rosters.map(({ number }) => streams.load(rosterIdAt(id, number))),
  );
  const creditsOf = tournamentCredits(
    tournament,
    heads.flatMap(({ state }) => state ?? []),
  );
  for (const { id: rosterId, state, version } of heads) {
    if (state)
      await countAll(room, book, rosterId, async () =>
        creditsOf(state, await readRun(streams, rosterId, 1, version)),
      );
  }
  await countAll(room, book, id, async () => hostCredits(tournament));
}

async function countAll(
  room: Room,
  book: Book,
  sourceId: string,
  read: () => Promise<readonly Credit[]>,
): Promise<void> {
  let credits: readonly Credit[] | undefined;
  async function planBatch(): Promise<Plan<number>> {
    const from = (await readMark(room, book, sourceId)) ?? UNMARKED;
    if (from.upTo === ALL_COUNTED) return { writes: [], result: ALL_COUNTED };
    credits ??= await read();
    return planCredits(room, book, sourceId, { credits, from, to: { ...from, upTo: ALL_COUNTED } });
  }
  for (let upTo = 0; upTo < ALL_COUNTED; ) upTo = accepted(await transact(room, planBatch));
}
