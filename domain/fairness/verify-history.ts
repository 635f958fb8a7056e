import type { Card } from '../cards/card.ts';
import type { HandHistory } from '../protocol/play/hand-history.ts';
import { VARIANTS } from '../variants/variants.ts';
import { LATEST_PROCEDURE } from './procedure.ts';
import { type Verdict, verifyHand, type Witnessed } from './verify.ts';

/** A history states its boards beside its events, so the proofs must bear those out too. */
export function verifyHistory(
  history: HandHistory & { readonly boards?: readonly (readonly Card[])[] | undefined },
  witnessed: Witnessed = {},
): Verdict {
  const onBoard = (cards: readonly Card[], board: number) =>
    cards.map((card) => ({ seat: null, board, card }));
  const stated = [...onBoard(history.board, 0), ...(history.boards ?? []).flatMap(onBoard)];
  return verifyHand(history.variant, history.events, {
    ...witnessed,
    cards: [...stated, ...(witnessed.cards ?? [])],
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
  return Object.hasOwn(VARIANTS, variant) && procedure >= 1 && procedure <= LATEST_PROCEDURE;
}

export const NEEDS_UPGRADE =
  'It was dealt in a way that this version does not know. Upgrade Tapis to check it.';
