import * as z from 'zod';
import type { Season } from '../../../domain/club/club.ts';
import { isWithin } from '../../../domain/club/club.ts';
import { at } from '../../../domain/invariant.ts';
import type { Credit } from '../../../domain/standings/credits.ts';
import type { Score } from '../../../domain/standings/score.ts';
import { addScores, NO_SCORE, scoreSchema } from '../../../domain/standings/score.ts';
import { KEY_END } from '../../ports/keys.ts';
import type { Item } from '../../ports/store.ts';
import type { Plan } from '../log/transact.ts';
import { replacing } from '../log/transact.ts';
import { clubsIn } from '../members/doors.ts';
import type { Room } from '../room.ts';

// A club keeps a book for all time, and one for each season. It has a score for each player, and a mark for each game
// that says how much of it has been counted. A mark moves in the transaction that adds to the scores, so a credit is
// counted once, however its records arrive.

/** A transaction takes 100 writes. */
const PLAYERS_AT_ONCE = 90;
const PLAYER = 'player#';

export interface Book {
  readonly pk: string;
  readonly startsAt: number;
  readonly endsAt: number;
}

export function bookOf(clubId: string, season?: Season): Book {
  const { id, startsAt, endsAt } = season ?? { id: 'all', startsAt: 0, endsAt: Number.POSITIVE_INFINITY };
  return { pk: `standings#${clubId}#${id}`, startsAt, endsAt };
}

/** Those that are open at any moment from one time to another. */
export async function booksOpen(room: Room, clubId: string, from: number, to: number): Promise<Book[]> {
  const { state: club } = await clubsIn(room).load(clubId);
  const seasons = club?.seasons.filter(({ startsAt, endsAt }) => startsAt <= to && from < endsAt) ?? [];
  return [undefined, ...seasons].map((season) => bookOf(clubId, season));
}

const markSchema = z.object({ version: z.int(), upTo: z.int(), resumeAt: z.int() });
const rowSchema = z.object({ version: z.int(), score: z.string() });

/** Credits up to that order have been counted. At a table, the next are read from version `resumeAt`. */
export type Mark = Readonly<z.infer<typeof markSchema>>;

export const UNMARKED: Mark = { version: 0, upTo: 0, resumeAt: 1 };
/** An `upTo` for a game that has nothing more for this book. */
export const ALL_COUNTED = Number.MAX_SAFE_INTEGER;

const markKey = ({ pk }: Book, sourceId: string) => ({ pk, sk: `counted#${sourceId}` });
const rowKey = ({ pk }: Book, playerId: string) => ({ pk, sk: `${PLAYER}${playerId}` });

function scoreIn(item: Item | undefined): Score {
  return item ? scoreSchema.parse(JSON.parse(rowSchema.parse(item).score)) : NO_SCORE;
}

export async function readMark({ store }: Room, book: Book, sourceId: string): Promise<Mark | undefined> {
  return markSchema.optional().parse(await store.get(markKey(book, sourceId)));
}

export async function readScore({ store }: Room, book: Book, playerId: string): Promise<Score> {
  return scoreIn(await store.get(rowKey(book, playerId)));
}

/** By player. */
export async function readScores({ store }: Room, { pk }: Book): Promise<Map<string, Score>> {
  const rows = await store.query({ pk, from: PLAYER, to: `${PLAYER}${KEY_END}` });
  return new Map(rows.map((row) => [row.sk.slice(PLAYER.length), scoreIn(row)]));
}

/** As many as one transaction can take. Those of one order stay together. */
function firstBatch(credits: readonly Credit[]): readonly Credit[] {
  const players = new Set<string>();
  const excess = credits.find(({ playerId }) => players.add(playerId).size > PLAYERS_AT_ONCE);
  return excess ? credits.filter(({ order }) => order < excess.order) : credits;
}

/** Counts the credits after `from`, and moves the mark to `to`, or as far as one transaction goes. Returns its `upTo`. */
export async function planCredits(
  room: Room,
  book: Book,
  sourceId: string,
  {
    credits,
    from,
    to,
  }: { readonly credits: readonly Credit[]; readonly from: Mark; readonly to: Omit<Mark, 'version'> },
): Promise<Plan<number>> {
  const fresh = credits.filter(({ order, time }) => order > from.upTo && isWithin(book, time));
  const batch = firstBatch(fresh);
  const { upTo, resumeAt } =
    batch.length === fresh.length ? to : { ...from, upTo: at(batch, batch.length - 1).order };
  const rows = await Promise.all(
    [...new Set(batch.map(({ playerId }) => playerId))].map(async (playerId) => {
      const item = await room.store.get(rowKey(book, playerId));
      const score = batch
        .filter((credit) => credit.playerId === playerId)
        .reduce((total, credit) => addScores(total, credit.score), scoreIn(item));
      return replacing(Number(item?.version ?? 0), {
        ...rowKey(book, playerId),
        score: JSON.stringify(score),
      });
    }),
  );
  return {
    writes: [replacing(from.version, { ...markKey(book, sourceId), upTo, resumeAt }), ...rows],
    result: upTo,
  };
}
