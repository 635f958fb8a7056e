import * as z from 'zod';
import type { Immutable } from '../immutable.ts';

export const actorSchema = z.union([
  z.strictObject({ role: z.enum(['player', 'admin']), id: z.string() }),
  /** The room itself: clocks, the next hand and payouts. */
  z.strictObject({ role: z.literal('house') }),
]);

export type Actor = Immutable<z.infer<typeof actorSchema>>;

export const HOUSE: Actor = { role: 'house' };

export function playerActor(id: string): Actor {
  return { role: 'player', id };
}

export function playerIdOf(actor: Actor): string | undefined {
  return actor.role === 'player' ? actor.id : undefined;
}

/** The colon keeps an operator's id apart from every player's. */
const OPERATOR = 'operator:';

export function operatorId(tokenName: string): string {
  return `${OPERATOR}${tokenName}`;
}

export function isOperator(id: string): boolean {
  return id.startsWith(OPERATOR);
}

export function operatorName(id: string): string {
  return id.replace(OPERATOR, '');
}

/** The log has one role for all operators who may write to it. */
export function actorOf(id: string): Actor {
  return { role: isOperator(id) ? 'admin' : 'player', id };
}
