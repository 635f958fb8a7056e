import { lookOf } from '../../../domain/club/look-alikes.ts';
import { hashText } from '../../../domain/fairness/hash.ts';
import type { Refusal } from '../../../domain/refusal.ts';
import { isRefusal, refuse } from '../../../domain/refusal.ts';
import type { Write } from '../../ports/store.ts';
import type { Room } from '../room.ts';
import type { Memberships } from './memberships.ts';
import { footingIn, membershipsWrite, readMemberships } from './memberships.ts';

// Each member holds an item of their club under the look of their name, so no second one can take a name like it.

export const NAME_TAKEN = refuse(
  'name-taken',
  "That name looks like another member's, and no two in a club may.",
);

/** Hashed, since a name can be longer than a key. */
export function lookKeyOf(name: string): string {
  return hashText(lookOf(name)).slice(0, 32);
}

const keyOf = (clubId: string, look: string) => ({ pk: `member-names#${clubId}`, sk: look });

export async function reserveName({ store }: Room, clubId: string, look: string): Promise<Write[] | Refusal> {
  const key = keyOf(clubId, look);
  return (await store.get(key)) ? NAME_TAKEN : [{ put: key, if: 'absent' }];
}

export function releaseName(clubId: string, { look }: Memberships): Write[] {
  return look === undefined ? [] : [{ delete: keyOf(clubId, look) }];
}

/** For the transaction that changes a player's name. */
export async function renameInClubs(room: Room, playerId: string, name: string): Promise<Write[] | Refusal> {
  const memberships = await readMemberships(room, playerId);
  const look = lookKeyOf(name);
  // Written even so, since it may have been read before the rest of a transaction that the profile already shows.
  if (memberships.look === look) return [membershipsWrite(memberships)];
  const clubIds = Object.keys(memberships.clubs).filter((id) => footingIn(memberships, id) === 'member');
  const reserved = await Promise.all(clubIds.map((id) => reserveName(room, id, look)));
  return (
    reserved.find(isRefusal) ?? [
      ...reserved.flatMap((each) => (isRefusal(each) ? [] : each)),
      ...clubIds.flatMap((id) => releaseName(id, memberships)),
      membershipsWrite({ ...memberships, look }),
    ]
  );
}
