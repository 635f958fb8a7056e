import type { Item } from '../../ports/store.ts';

/** A club's games, by id and so by age. The open ones are listed twice. `floor` is for its tournaments' tables. */
export type GameList = 'table' | 'open-table' | 'floor' | 'tournament' | 'open-tournament';

export const gamesOfClub = (clubId: string) => `club-games#${clubId}`;

/** The item that lists a game, if the game is a club's. */
export function clubListing(
  list: GameList,
  {
    id,
    settings: { clubId },
  }: { readonly id: string; readonly settings: { readonly clubId?: string | undefined } },
): Item[] {
  return clubId === undefined ? [] : [{ pk: gamesOfClub(clubId), sk: `${list}#${id}` }];
}
