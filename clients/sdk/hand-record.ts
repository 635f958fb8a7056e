import type { Card } from '../../domain/cards/card.ts';
import type { Witnessed } from '../../domain/fairness/verify.ts';
import type { Snapshot } from '../../domain/protocol/messages.ts';
import type { EventView } from '../../domain/protocol/play/event-view.ts';
import type { TableView } from '../../domain/protocol/play/table-view.ts';
import type { VariantName } from '../../domain/variants/variant.ts';

/** What one connection saw of one hand, from its commitment on. Snapshots may come twice or out of order. */
export class HandRecord {
  readonly #eventsByVersion = new Map<number, readonly EventView[]>();
  readonly #cards = new Map<string, NonNullable<Witnessed['cards']>[number]>();
  /** The game that the room first said it was. */
  variant: VariantName | undefined;
  commitment: string | undefined;
  hasCommitmentChanged = false;
  /** This player's entropy, once offered, and whether the room took a command that carried it in time. */
  entropy: { readonly value: string; isTaken: boolean } | undefined;
  wasSeated = false;
  wasWatched = false;
  /** How many cards had been seen when the hand was last checked. */
  cardsChecked: number | undefined;

  get cardsSeen(): number {
    return this.#cards.size;
  }

  seeCommitment(commitment: string): void {
    this.commitment ??= commitment;
    this.hasCommitmentChanged ||= commitment !== this.commitment;
  }

  seeCards(seat: number | null, cards: readonly (Card | null)[], board = 0): void {
    for (const card of cards)
      if (card !== null) this.#cards.set(`${seat} ${board} ${card}`, { seat, board, card });
  }

  seeHand({ variant, board, boards = [] }: NonNullable<TableView['hand' | 'lastHand']>): void {
    this.variant ??= variant;
    this.seeCards(null, board);
    for (const [index, cards] of boards.entries()) this.seeCards(null, cards, index);
  }

  /** For a snapshot in which this is the table's latest hand. */
  seePlay({ version, events, table }: Snapshot): void {
    this.wasWatched ||= table.hand !== null || events.some(({ type }) => type === 'handEnded');
    this.wasSeated ||= table.you !== null;
    if (isBetter(events, this.#eventsByVersion.get(version) ?? []))
      this.#eventsByVersion.set(version, events);
    if (table.hand) this.seeHand(table.hand);
    for (const { seat, cards, upCards } of table.seats) this.seeCards(seat, [...cards, ...upCards]);
    for (const event of events) {
      if (event.type === 'handStarted') this.variant ??= event.variant;
      if (event.type === 'boardDealt') this.seeCards(null, event.cards, event.board);
      if (event.type === 'cardsDealt' || event.type === 'shown') this.seeCards(event.seat, event.cards);
    }
  }

  /** From the last snapshot that began at the hand's start. After a skipped snapshot they will not add up. */
  events(): EventView[] {
    const all = [...this.#eventsByVersion].sort(([a], [b]) => a - b).flatMap(([, events]) => events);
    return all.slice(
      Math.max(
        0,
        all.findLastIndex(({ type }) => type === 'handStarted'),
      ),
    );
  }

  witnessed(): Witnessed {
    const entropy = this.entropy?.isTaken && this.wasSeated ? this.entropy.value : undefined;
    return { commitment: this.commitment, entropy, cards: [...this.#cards.values()] };
  }
}

/**
 * Of two snapshots of one version, one may repeat the events of earlier versions. That is of use only when it
 * goes right back to the start of the hand.
 */
function isBetter(events: readonly EventView[], known: readonly EventView[]): boolean {
  const isWhole = (list: readonly EventView[]) => list.some(({ type }) => type === 'handStarted');
  if (events.length === 0 || isWhole(known)) return false;
  return known.length === 0 || isWhole(events) || events.length < known.length;
}
