import * as z from 'zod';
import type { Immutable } from '../immutable.ts';
import { isOperator } from '../log/actor.ts';
import type { Refusal } from '../refusal.ts';
import { refuse } from '../refusal.ts';

/**
 * What a club lets one of its members do. A table or a tournament knows no members, so a command that needs one
 * carries this, and the audit decides it again from the record.
 */
export const passSchema = z.strictObject({
  role: z.enum(['owner', 'manager', 'member']),
  mayHost: z.boolean(),
});

export type Pass = Immutable<z.infer<typeof passSchema>>;

export const NOT_MEMBER = refuse('not-member', "That is for the club's members.");
export const NOT_MANAGER = refuse('not-manager', "Only the club's owner or a manager may do that.");

export function isManaging(role: string | null): boolean {
  return role === 'owner' || role === 'manager';
}

/** An operator may host for any club. */
export function checkMayHostFor(
  clubId: string | undefined,
  creatorId: string,
  pass: Pass | undefined,
): Refusal | undefined {
  if (clubId === undefined || isOperator(creatorId) || pass?.mayHost) return undefined;
  return pass ? NOT_MANAGER : NOT_MEMBER;
}

/** A club's game is run by its managers too, and by its creator only for as long as they are a member. */
export function runsGame(
  { clubId, creatorId }: { readonly clubId?: string | undefined; readonly creatorId: string },
  playerId: string,
  pass: Pass | undefined,
): boolean {
  if (clubId === undefined || isOperator(playerId)) return playerId === creatorId;
  return pass !== undefined && (playerId === creatorId || isManaging(pass.role));
}
