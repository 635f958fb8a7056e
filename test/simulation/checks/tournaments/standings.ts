import { isDeepStrictEqual } from 'node:util';
import { ensure, PLACED } from '../violation.ts';

/** A bust's place moves down with each later entry, and survivors rank by their chips. The winnings are the wallets'. */
export function standingsOf({ hasStarted, field, purse }) {
  const finishes = hasStarted ? [...field.finishes] : [];
  return finishes.map(([playerId, { place, entries, stack = 0 }]) => ({
    playerId,
    stack,
    tableId: null,
    place: place
      ? place + field.entries - entries
      : 1 + finishes.filter(([, other]) => other.stack > stack).length,
    prize: purse.accounts.get(playerId).prize,
    bounties: purse.accounts.get(playerId).bounties,
  }));
}

/** What players are told of each tournament at the end, against the checks' own books. */
export async function checkStandings({ observe: { tournaments } }, { admin }) {
  for (const book of tournaments.books.values()) {
    const { id, hasStarted, endedBy, field, purse } = book;
    purse.checkAtRest();
    const view = await admin.get(`/v1/tournaments/${id}`);
    const { items } = await admin.get(`/v1/tournaments/${id}/standings?limit=100`);
    const told = {
      status: view.status,
      endedBy: view.endedBy,
      ...(hasStarted && { entries: view.entries, pool: view.pool }),
      standings: items.map(({ name: _, ...row }) => row),
    };
    const booked = {
      status: hasStarted ? 'finished' : 'cancelled',
      endedBy,
      ...(hasStarted && { entries: field.entries, pool: purse.pool() }),
      standings: standingsOf(book)
        .sort((a, b) => a.place - b.place || b.stack - a.stack || (a.playerId < b.playerId ? -1 : 1))
        .slice(0, 100),
    };
    ensure(
      isDeepStrictEqual(told, booked),
      PLACED,
      () => `Tournament ${id} shows ${JSON.stringify(told)}, and not ${JSON.stringify(booked)}.`,
    );
  }
}
