import * as z from 'zod';
import type { Footing } from '../../../domain/club/club.ts';
import { footingSchema } from '../../../domain/club/club.ts';
import type { Write } from '../../ports/store.ts';
import { replacing } from '../log/transact.ts';
import type { Room } from '../room.ts';

/** A new name is checked against each of them in one transaction. */
export const CLUBS_PER_PLAYER = 20;

const itemSchema = z.object({ version: z.int(), clubs: z.string(), look: z.string().optional() });
const clubsSchema = z.record(z.string(), footingSchema);

/** The clubs that a player is in or has applied to. It is written in the transaction of the club's own commit. */
export interface Memberships {
  readonly playerId: string;
  readonly version: number;
  readonly clubs: Readonly<Record<string, Footing>>;
  /** What their name is reserved under, in each club that they are a member of. */
  readonly look?: string | undefined;
}

const keyOf = (playerId: string) => ({ pk: `clubs#${playerId}`, sk: 'clubs' });

export async function readMemberships({ store }: Room, playerId: string): Promise<Memberships> {
  const { version, clubs, look } = itemSchema.parse(
    (await store.get(keyOf(playerId))) ?? { version: 0, clubs: '{}' },
  );
  return { playerId, version, look, clubs: clubsSchema.parse(JSON.parse(clubs)) };
}

/** It fails if they have changed since they were read. So written unchanged, it holds off an expulsion. */
export function membershipsWrite({ playerId, version, clubs, look }: Memberships): Write {
  const isReserved = look !== undefined && Object.values(clubs).includes('member');
  return replacing(version, {
    ...keyOf(playerId),
    clubs: JSON.stringify(clubs),
    ...(isReserved && { look }),
  });
}

export function footingIn({ clubs }: Memberships, clubId: string): Footing {
  return Object.entries(clubs).find(([id]) => id === clubId)?.[1] ?? 'outsider';
}

export async function isMemberOf(room: Room, clubId: string | undefined, playerId: string): Promise<boolean> {
  return clubId !== undefined && footingIn(await readMemberships(room, playerId), clubId) === 'member';
}
