import type { ClubTournament } from '../../../domain/protocol/clubs/club.ts';
import type { VisitedTable } from '../../../domain/protocol/room/people.ts';
import type { usePages } from '../loading/use-pages.ts';

export type ClubGame = VisitedTable | ClubTournament;

type List<Item> = ReturnType<typeof usePages<Item>>;

export function isTournament(game: ClubGame): game is ClubTournament {
  return 'entries' in game;
}

/** Two lists that are newest first, as one. It stops where either has more to read, so that no game is skipped. */
export function together(tables: List<VisitedTable>, tournaments: List<ClubTournament>): List<ClubGame> {
  const lists: readonly List<ClubGame>[] = [tables, tournaments];
  const readBackTo = Math.max(...lists.map(({ items, more }) => (more && items?.at(-1)?.createdAt) ?? 0));
  const all = tables.items && tournaments.items && [...tables.items, ...tournaments.items];
  const readMore = () => {
    for (const { more } of lists) more?.();
  };
  return {
    items: all?.filter(({ createdAt }) => createdAt >= readBackTo).sort((a, b) => b.createdAt - a.createdAt),
    error: tables.error ?? tournaments.error,
    more: lists.some(({ more }) => more) ? readMore : undefined,
  };
}
