import type { Footing } from '../../../domain/club/club.ts';
import { KEY_END } from '../../ports/keys.ts';
import type { Key, Range } from '../../ports/store.ts';
import type { Room } from '../room.ts';

// A club's members and applicants, in order of their ids. The applicants come first.

type Listed = Exclude<Footing, 'outsider'>;

const rollOf = (clubId: string) => `members#${clubId}`;

export function rollKey(clubId: string, footing: Listed, playerId: string): Key {
  return { pk: rollOf(clubId), sk: `${footing}.${playerId}` };
}

export function rollRange(clubId: string, first: Listed, last = first): Range & { readonly from: string } {
  return { pk: rollOf(clubId), from: `${first}.`, to: `${last}.${KEY_END}` };
}

export function listedIn({ sk }: Key): { readonly playerId: string; readonly footing: Listed } {
  return {
    playerId: sk.slice(sk.indexOf('.') + 1),
    footing: sk.startsWith('member.') ? 'member' : 'applicant',
  };
}

export async function readMemberIds({ store }: Room, clubId: string, limit?: number): Promise<string[]> {
  return (await store.query({ ...rollRange(clubId, 'member'), limit })).map(
    (item) => listedIn(item).playerId,
  );
}
