import type { HandHistory } from '../protocol/play/hand-history.ts';
import { VARIANTS } from '../variants/variants.ts';
import { type Verdict, verifyHand, type Witnessed } from './verify.ts';

/** A history states its board beside its events, so the proofs must bear that out too. */
export function verifyHistory(history: HandHistory, witnessed: Witnessed = {}): Verdict {
  const board = history.board.map((card) => ({ seat: null, card }));
  return verifyHand(history.variant, history.events, {
    ...witnessed,
    cards: [...board, ...(witnessed.cards ?? [])],
  });
}

/** False for a hand that a later Tapis dealt in a way that this one would take for cheating. */
export function canVerify({
  variant,
  procedure = 1,
}: {
  readonly variant: string;
  readonly procedure?: number | undefined;
}): boolean {
  return Object.hasOwn(VARIANTS, variant) && procedure === 1;
}

export const NEEDS_UPGRADE =
  'It was dealt in a way that this version does not know. Upgrade Tapis to check it.';
