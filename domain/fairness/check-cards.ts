import type { Card } from '../cards/card.ts';
import type { CardProof, EventView } from '../protocol/play/event-view.ts';
import type { Variant } from '../variants/variant.ts';
import { cardHash, commitmentOver, cutOf, dealingOrder } from './commitment.ts';

export type HandStart = Extract<EventView, { type: 'handStarted' }>;

interface OpenDeck {
  readonly hashes: readonly string[];
  /** The positions not yet dealt, next first. */
  readonly stub: number[];
  /** The seat that each position went to. */
  readonly owners: Map<number, number>;
  readonly opened: Map<Card, number>;
}

/** Why the cards seen are not those that were committed to, in the order of the cut, if they are not. */
export function checkCards(
  variant: Variant,
  start: HandStart,
  events: readonly EventView[],
): string | undefined {
  const cut = cutOf(start.commitment, start.entropy);
  const decks: OpenDeck[] = [];

  function addDeck({ commitment, hashes }: Pick<HandStart, 'commitment' | 'hashes'>): string | undefined {
    if (commitmentOver(hashes) !== commitment)
      return `The hashes of deck ${decks.length} do not make its commitment.`;
    decks.push({
      hashes,
      stub: dealingOrder(cut, decks.length, hashes.length),
      owners: new Map(),
      opened: new Map(),
    });
    return undefined;
  }

  function take({ deck, position }: CardProof, seat: number | undefined): string | undefined {
    const current = decks.at(-1);
    if (deck !== decks.length - 1 || current?.stub.shift() !== position) {
      return `Position ${position} of deck ${deck} was dealt out of the order that the cut fixed.`;
    }
    if (seat !== undefined) current.owners.set(position, seat);
    return undefined;
  }

  function open(card: Card | null, { deck, position, salt }: CardProof): string | undefined {
    if (card === null) return undefined;
    const from = decks[deck];
    if (!from || salt === null || cardHash(salt, card) !== from.hashes[position]) {
      return `${card} is not the card committed at position ${position} of deck ${deck}.`;
    }
    if (!variant.deck.includes(card)) return `${card} is not in this game's deck.`;
    if ((from.opened.get(card) ?? position) !== position) return `${card} is in deck ${deck} twice.`;
    from.opened.set(card, position);
    return undefined;
  }

  function checkOwner({ deck, position }: CardProof, seat: number): string | undefined {
    const isOwn = decks[deck]?.owners.get(position) === seat;
    return isOwn
      ? undefined
      : `Seat ${seat} showed position ${position} of deck ${deck}, which it was not dealt.`;
  }

  function check(event: EventView): string | undefined {
    if (event.type === 'reshuffled') return addDeck(event);
    if (event.type === 'burned') return firstFault(event.proofs, (proof) => take(proof, undefined));
    if (event.type !== 'cardsDealt' && event.type !== 'boardDealt' && event.type !== 'shown')
      return undefined;
    if (event.proofs.length !== event.cards.length) return 'A card came without its proof.';
    return firstFault(event.proofs, (proof, index) => {
      const seat = event.type === 'boardDealt' ? undefined : event.seat;
      const placing = event.type === 'shown' ? checkOwner(proof, event.seat) : take(proof, seat);
      return placing ?? open(event.cards[index] ?? null, proof);
    });
  }

  if (start.hashes.length !== variant.deck.length) {
    return `The deck has ${start.hashes.length} cards, not ${variant.deck.length}.`;
  }
  return addDeck(start) ?? firstFault(events, check);
}

export function firstFault<T>(
  items: readonly T[],
  check: (item: T, index: number) => string | undefined,
): string | undefined {
  for (const [index, item] of items.entries()) {
    const fault = check(item, index);
    if (fault !== undefined) return fault;
  }
  return undefined;
}
