import { type Card, isKnown, type MaybeCard } from '../../cards/card.ts';
import { at, invariant } from '../../invariant.ts';
import type { BestHand } from '../../protocol/play/table-view.ts';
import type { VariantName } from '../../variants/variant.ts';
import { VARIANTS } from '../../variants/variants.ts';
import type { TableHand } from '../state.ts';

/** Sees every card that was dealt to a player, and so is given finished hands only. */
export const AUDITOR = Symbol('auditor');

/** No player has this id, so it sees only what everybody does. */
export const ONLOOKER = '';

/** A player's id, or the auditor. */
export type Viewer = string | typeof AUDITOR;

export function ownsCards(viewer: Viewer, hand: TableHand, place: number): boolean {
  return viewer === AUDITOR || viewer === at(hand.players, place).playerId;
}

/** The one rule for face-down cards: their owner sees them, and others only those in a hand that was shown. */
export function revealTo(
  viewer: Viewer,
  hand: TableHand,
  place: number,
  cards: readonly MaybeCard[],
): (Card | null)[] {
  const seesAll = ownsCards(viewer, hand, place);
  const { shown, down } = at(hand.play.players, place);
  return cards.map((card) => (isKnown(card) && (seesAll || (shown && down.includes(card))) ? card : null));
}

/** `best` is on the first board. */
export function bestHandsOf(
  variant: VariantName,
  own: readonly MaybeCard[],
  boards: readonly (readonly MaybeCard[])[],
): { best: BestHand; bests?: BestHand[] } {
  const bests = boards.map((board) => bestHandOf(variant, own, board));
  return bests.length > 1 ? { best: at(bests, 0), bests } : { best: at(bests, 0) };
}

function bestHandOf(variant: VariantName, own: readonly MaybeCard[], board: readonly MaybeCard[]): BestHand {
  const [best, low] = VARIANTS[variant].rankings.map((ranking) => {
    const ranked = ranking.best(own.filter(isKnown), board.filter(isKnown));
    return ranked && { category: ranked.category, cards: ranked.cards };
  });
  invariant(best, "a variant's first ranking always finds a hand");
  return low === undefined ? best : { ...best, low };
}
