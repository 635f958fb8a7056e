import { ensure, STANDINGS } from '../violation.ts';
import { clubBooks } from './books.ts';
import { doorCheck } from './doors.ts';
import { checkMembers, memberCheck } from './members.ts';
import { seatCheck } from './seats.ts';
import { checkClubStandings, resultBook } from './standings.ts';

/** What a run of clubs has to meet, for its checks to mean anything. */
export const CLUB_BASICS = ['club member expel', 'club cash hand', 'season added after play'];

/** Some of these take thousands of commands to come. */
export const CLUB_FEATURES = [
  ...CLUB_BASICS,
  'club member leave',
  'club member forget',
  'former member seen out',
  'turned away as not-member',
  'turned away as name-taken',
  'club sit-and-go',
  'club tournament',
  'club game for points',
  'season added before play',
];

export function clubChecks(world, sources) {
  const books = clubBooks(world);
  const results = resultBook(books, world, sources);
  return {
    books,
    results,
    checks: [
      books,
      results,
      memberCheck(books),
      seatCheck(books, world),
      doorCheck(books, world, sources.tournaments),
    ],
  };
}

/** What players are told of each club at the end, against the checks' own books. */
export async function checkClubs(world, { admin }) {
  async function readAll(path) {
    const rows = [];
    for (let cursor = ''; cursor !== null; ) {
      const { items, next, complete } = await admin.get(`${path}&cursor=${cursor}`);
      ensure(complete !== false, STANDINGS, () => `${path} is still being counted.`);
      rows.push(...items);
      cursor = next;
    }
    return rows;
  }

  const { books, results } = world.observe.clubs;
  const ended = results.all();
  for (const club of books.clubs.values()) {
    await checkMembers(club, world, readAll);
    await checkClubStandings(club, ended, readAll);
  }
}
