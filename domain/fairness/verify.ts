import type { Card } from '../cards/card.ts';
import type { EventView } from '../protocol/play/event-view.ts';
import type { VariantName } from '../variants/variant.ts';
import { VARIANTS } from '../variants/variants.ts';
import { checkCards } from './check-cards.ts';
import { checkDealing } from './check-dealing.ts';

/** What a viewer knows from elsewhere than the hand's events, which must bear it all out. */
export interface Witnessed {
  /** As published before the cut. */
  readonly commitment?: string | undefined;
  /** The viewer's own, which the server took. */
  readonly entropy?: string | undefined;
  /** The cards that the viewer was shown, each at a seat or, with a null seat, on the board. */
  readonly cards?: readonly { readonly seat: number | null; readonly card: Card }[];
}

export type Verdict =
  { readonly ok: true; readonly cardsProven: number } | { readonly ok: false; readonly reason: string };

/** Checks one whole hand from a viewer's events, with no secret and no server. */
export function verifyHand(
  variant: VariantName,
  events: readonly EventView[],
  witnessed: Witnessed = {},
): Verdict {
  const [start, ...others] = events.filter((event) => event.type === 'handStarted');
  if (!start || others.length > 0 || !events.some(({ type }) => type === 'handEnded')) {
    return { ok: false, reason: 'These are not the events of one whole hand.' };
  }
  const proven = new Set(events.flatMap(openedBy));
  const unproven = witnessed.cards?.find(({ seat, card }) => !proven.has(`${seat} ${card}`));
  const { commitment = start.commitment, entropy } = witnessed;
  const reason =
    (commitment === start.commitment
      ? undefined
      : 'The deck is not the one that was committed to before the cut.') ??
    (entropy === undefined || start.entropy.includes(entropy)
      ? undefined
      : "The player's entropy was left out of the cut.") ??
    checkCards(VARIANTS[variant], start, events) ??
    checkDealing(VARIANTS[variant], start, events) ??
    (unproven && `${unproven.card} was shown, but no proof puts it there.`);
  return reason === undefined ? { ok: true, cardsProven: proven.size } : { ok: false, reason };
}

function openedBy(event: EventView): string[] {
  if (event.type !== 'cardsDealt' && event.type !== 'boardDealt' && event.type !== 'shown') return [];
  const seat = event.type === 'boardDealt' ? null : event.seat;
  return event.cards.flatMap((card) => (card === null ? [] : `${seat} ${card}`));
}
