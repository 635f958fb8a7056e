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
  readonly cards?: readonly Sighting[];
}

/** A card that the viewer was shown at a seat or, with a null seat, on a board: the first, unless `board` is given. */
interface Sighting {
  readonly seat: number | null;
  readonly board?: number | undefined;
  readonly card: Card;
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
  const proven = new Set(events.flatMap(openedBy).map(keyOf));
  const shared = new Set(sharedByBothRuns(events).map(keyOf));
  const unproven = witnessed.cards?.find((seen) => !proven.has(keyOf(seen)) && !shared.has(keyOf(seen)));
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

function keyOf({ seat, board = 0, card }: Sighting): string {
  return seat === null ? `board ${board} ${card}` : `seat ${seat} ${card}`;
}

/** What lay on the board when a second run was agreed is on the second board too. */
function sharedByBothRuns(events: readonly EventView[]): Sighting[] {
  const agreedAt = events.findIndex(({ type }) => type === 'secondRunAgreed');
  const earlier = events.slice(0, Math.max(agreedAt, 0)).filter(({ type }) => type === 'boardDealt');
  return earlier.flatMap(openedBy).map((sighting) => ({ ...sighting, board: 1 }));
}

function openedBy(event: EventView): Sighting[] {
  if (event.type !== 'cardsDealt' && event.type !== 'boardDealt' && event.type !== 'shown') return [];
  const place = event.type === 'boardDealt' ? { seat: null, board: event.board } : { seat: event.seat };
  return event.cards.flatMap((card) => (card === null ? [] : { ...place, card }));
}
