import { type Card, isKnown, type MaybeCard } from '../../cards/card.ts';
import type { Prover } from '../../fairness/deck.ts';
import type { CardSource } from '../../hand/events.ts';
import { variantOf } from '../../hand/facts.ts';
import { at, invariant } from '../../invariant.ts';
import type { CardProof, EventView } from '../../protocol/play/event-view.ts';
import type { EventOf } from '../events.ts';
import type { TableHand } from '../state.ts';
import { revealTo, type Viewer } from './cards.ts';

type CardEvent = EventOf<
  'handStarted' | 'reshuffled' | 'burned' | 'cardsDealt' | 'boardDealt' | 'discarded' | 'shown'
>;

/** The events that concern cards. A position is public, and its salt goes only with a card that may be seen. */
export function viewCardEvent(viewer: Viewer, hand: TableHand, event: CardEvent, prover: Prover): EventView {
  const seatOf = (player: number) => at(hand.players, player).seat;
  const prove = (card: Card | null, deck: number, position: number): CardProof => ({
    deck,
    position,
    salt: card === null ? null : prover.salt(deck, position),
  });
  const proven = <Seen extends Card | null>(cards: Seen[], from: CardSource | undefined) => {
    invariant(from, 'a table deals from a committed deck');
    return { cards, proofs: cards.map((card, index) => prove(card, from.deck, at(from.positions, index))) };
  };
  const known = (cards: readonly MaybeCard[]) => cards.filter(isKnown);

  switch (event.type) {
    case 'handStarted':
      return {
        type: event.type,
        number: event.number,
        button: event.rotation?.button ?? null,
        seats: event.players.map(({ seat }) => seat),
        commitment: hand.commitment,
        hashes: prover.hashes(0, variantOf(hand.play).deck),
        entropy: event.entropy,
        ...(event.mix && { variant: event.rules.variant, limit: event.rules.limit }),
        ...(event.rules.boards && { boards: event.rules.boards }),
        ...(event.rules.bombPot && { bombPot: true }),
      };
    case 'reshuffled':
      return {
        type: event.type,
        commitment: event.commitment,
        hashes: prover.hashes(event.deck, event.cards),
      };
    case 'burned':
      return {
        type: event.type,
        proofs: event.from.positions.map((position) => prove(null, event.from.deck, position)),
      };
    case 'cardsDealt': {
      const { player, face } = event;
      const cards = face === 'up' ? known(event.cards) : revealTo(viewer, hand, player, event.cards);
      return { type: event.type, seat: seatOf(player), face, ...proven(cards, event.from) };
    }
    case 'boardDealt':
      return {
        type: event.type,
        ...(event.board > 0 && { board: event.board }),
        ...proven(known(event.cards), event.from),
      };
    case 'discarded':
      return {
        type: event.type,
        seat: seatOf(event.player),
        cards: revealTo(viewer, hand, event.player, event.cards),
      };
    case 'shown': {
      const cards = known(event.cards);
      const proofs = cards.map((card) => {
        const source = at(hand.players, event.player).dealt.find((dealt) => dealt.card === card);
        invariant(source, 'a card that is shown was dealt');
        return prove(card, source.deck, source.position);
      });
      return { type: event.type, seat: seatOf(event.player), cards, proofs };
    }
  }
}
