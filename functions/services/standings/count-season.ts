import type { Season } from '../../../domain/club/club.ts';
import { tournamentKind } from '../../../domain/tournament/kind.ts';
import { justAfter } from '../../ports/keys.ts';
import { gamesOfClub } from '../projections/club-games.ts';
import type { Room } from '../room.ts';
import { timeOfId } from '../room.ts';
import type { Book } from './books.ts';
import { bookOf } from './books.ts';
import { countTable } from './count-tables.ts';
import { countTournament } from './count-tournaments.ts';

/** A request does this much at once, which is all of it for most clubs, and so does each sweep after it. */
const STEPS_AT_ONCE = 150;
const BUDGET_MS = 8000;

/**
 * Counts what a club played before a season was added, from after the listing `after`. Returns the last listing that
 * is counted whole, or null once they all are. Whatever ends later is counted as it does.
 */
export async function countSeason(
  room: Room,
  clubId: string,
  season: Season,
  after: string,
): Promise<string | null> {
  const book = bookOf(clubId, season);
  const stopAt = room.now() + BUDGET_MS;
  const listings = await room.store.query({
    pk: gamesOfClub(clubId),
    from: after ? justAfter(after) : undefined,
    limit: STEPS_AT_ONCE,
  });
  let [steps, counted] = [0, after];
  for (const { sk } of listings) {
    for (let isWhole = false; !isWhole; steps++) {
      if (steps === STEPS_AT_ONCE || room.now() > stopAt) return counted;
      isWhole = await countListed(room, book, sk);
    }
    counted = sk;
  }
  return listings.length < STEPS_AT_ONCE ? null : counted;
}

async function countListed(room: Room, book: Book, listing: string): Promise<boolean> {
  const [list, id = ''] = listing.split('#');
  if (timeOfId(id) >= book.endsAt) return true;
  if (list === 'table' || list === 'floor') return countTable(room, book, await room.tables.load(id));
  const tournament = list === 'tournament' && (await room.streams(tournamentKind).load(id)).state;
  if (tournament) await countTournament(room, book, tournament);
  return true;
}
