import type { Reason } from '../../reasons.ts';
import { type Details, type Refusal, refuse } from '../../refusal.ts';

export type Conflict = readonly [applies: boolean, reason: Reason, message: string, details?: Details];

export function firstConflict(conflicts: readonly Conflict[]): Refusal | undefined {
  const conflict = conflicts.find(([applies]) => applies);
  return conflict && refuse(conflict[1], conflict[2], conflict[3]);
}
