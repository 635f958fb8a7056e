import * as z from 'zod';
import type { Club, ClubCommand, ClubEvent } from '../../../domain/club/club.ts';
import { shardOf, shardsOf } from '../../ports/keys.ts';
import type { Item, Key, Range } from '../../ports/store.ts';
import type { Appended } from '../log/append.ts';
import { write } from '../log/transact.ts';
import { clubsIn } from '../members/doors.ts';
import type { Room } from '../room.ts';
import { bestEffort } from '../room.ts';
import { countSeason } from '../standings/count-season.ts';
import { seeOut } from './see-out.ts';

// What a club's commit leaves to be done elsewhere. It is listed in the commit's transaction, so the sweep sees to it
// whatever becomes of the request.

const CHORES = 'club-chores';

const choreSchema = z.union([
  z.object({ clubId: z.string(), leaverId: z.string() }),
  z.object({ clubId: z.string(), seasonId: z.string(), after: z.string() }),
]);

export function clubChores(): Range[] {
  return shardsOf(CHORES).map((pk) => ({ pk }));
}

function seasonChoreKey(clubId: string, seasonId: string): Key {
  return { pk: shardOf(CHORES, clubId), sk: `${clubId}#${seasonId}` };
}

export function choresAfter({
  after: { id: clubId, version },
  events,
}: Appended<Club, ClubCommand, ClubEvent>): Item[] {
  return events.flatMap((event): Item[] => {
    if (event.type === 'seasonAdded')
      return [{ ...seasonChoreKey(clubId, event.season.id), clubId, seasonId: event.season.id, after: '' }];
    if (event.type !== 'footingChanged' || event.from !== 'member') return [];
    return [{ pk: shardOf(CHORES, clubId), sk: `${clubId}@${version}`, clubId, leaverId: event.playerId }];
  });
}

export async function isStillCounting({ store }: Room, clubId: string, seasonId: string): Promise<boolean> {
  return (await store.get(seasonChoreKey(clubId, seasonId))) !== undefined;
}

/** A chore can be read before the rest of its transaction, and would then seem needless. A write to it has to wait. */
export async function resumeClubChore(room: Room, item: Item): Promise<'unfinished' | undefined> {
  await write(room, [{ put: item }]);
  return doClubChore(room, item);
}

async function doClubChore(room: Room, item: Item): Promise<'unfinished' | undefined> {
  const chore = choreSchema.parse(item);
  if ('leaverId' in chore) return seeOut(room, chore.clubId, chore.leaverId);
  const { state: club } = await clubsIn(room).load(chore.clubId);
  const season = club?.seasons.find(({ id }) => id === chore.seasonId);
  const after = season ? await countSeason(room, chore.clubId, season, chore.after) : null;
  await write(room, [
    after === null ? { delete: { pk: item.pk, sk: item.sk } } : { put: { ...item, after } },
  ]);
  return after === null ? undefined : 'unfinished';
}

/** The commit has landed, so a failure here is only logged. */
export async function startChores(room: Room, change: Appended<Club, ClubCommand, ClubEvent>): Promise<void> {
  for (const item of choresAfter(change))
    await bestEffort(room, 'follow up a club', { clubId: change.after.id }, () => doClubChore(room, item));
}
