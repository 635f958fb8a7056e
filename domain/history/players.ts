import * as z from 'zod';
import { at } from '../invariant.ts';
import { tidyName } from '../protocol/names.ts';
import { playerName } from './explain.ts';
import { quote } from './unreadable.ts';

export interface NamedPlayer {
  /** The same for one player in every hand. */
  readonly key: string;
  readonly name: string;
  readonly playerId?: string;
}

const namesSchema = z.array(z.string());
const idsSchema = z.array(z.string().min(1));

/** Who played a hand, or why that cannot be told. Tapis writes ids too, since its players share and change names. */
export function playersOf(table: Readonly<Record<string, unknown>>, count: number): NamedPlayer[] | string {
  if (table.players === undefined) return 'players is missing, so nobody is named.';
  const names = namesSchema.safeParse(table.players).data;
  if (!names) return 'players must be a list of names in quotes.';
  if (names.length !== count)
    return `players needs an entry for each player: it has ${names.length} and starting_stacks has ${count}.`;

  const ids = idsSchema.safeParse(table._player_ids).data;
  if (ids?.length === count && new Set(ids).size === count)
    return ids.map((playerId, player) => ({ key: `id ${playerId}`, playerId, name: at(names, player) }));

  // Editors differ in how they store an accent, and a stray space cannot be seen.
  const spellings = names.map((name) => tidyName(name).normalize());
  for (const [player, spelling] of spellings.entries()) {
    if (spelling === '') return `${playerName(player)} has no name in players.`;
    // Bytes that are not UTF-8 all read as this, so two names could become one.
    if (spelling.includes('\uFFFD'))
      return `${playerName(player)}'s name has a character that cannot be read. Save the file as UTF-8.`;
    const first = spellings.indexOf(spelling);
    if (first < player)
      return `${playerName(first)} and ${playerName(player)} are both named ${quote(spelling)}, so they cannot be told apart.`;
  }
  return names.map((name, player) => ({ key: `name ${at(spellings, player)}`, name }));
}
