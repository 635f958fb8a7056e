import type { MaybeCard } from '../cards/card.ts';
import { at } from '../invariant.ts';
import { type Refusal, refuse } from '../refusal.ts';
import { advance } from './advance.ts';
import { checkFresh } from './card-checks.ts';
import type { CardSource, HandEvent } from './events.ts';
import type { HandDraft } from './evolve.ts';
import { cardsOf, isLive } from './facts.ts';
import { cardsOwed, nextStep } from './next-step.ts';

/** Cards off a committed deck say where they lay. Those from a hand history do not. */
export interface Dealt {
  readonly cards: readonly MaybeCard[];
  readonly from?: CardSource;
}

/** Deals a player some or all of the cards owed on this street, down cards first. */
export function dealToPlayer(draft: HandDraft, player: number, dealt: Dealt): Refusal | undefined {
  const hand = draft.state;
  const isDue = nextStep(hand).type === 'deal' && isLive(hand, player);
  const { down, up } = isDue ? cardsOwed(hand, player) : { down: 0, up: 0 };
  const refusal = checkCount(dealt, down + up) ?? checkFresh(hand, dealt.cards);
  if (refusal) return refusal;
  giveToPlayer(draft, player, down, dealt);
  return undefined;
}

/** For cards that are known to be due and fresh. The first `down` of them go face down. */
export function giveToPlayer(draft: HandDraft, player: number, down: number, dealt: Dealt): void {
  const count = dealt.cards.length;
  if (down > 0) draft.emit(cardsDealt(player, 'down', down < count ? slice(dealt, 0, down) : dealt));
  if (down < count) draft.emit(cardsDealt(player, 'up', slice(dealt, down)));
  // A hand turned over after an all-in stays open, so a later down card is shown as it arrives.
  const served = at(draft.state.players, player);
  if (served.shown && down > 0) draft.emit({ type: 'shown', player, cards: cardsOf(served) });
  advance(draft);
}

function cardsDealt(player: number, face: 'down' | 'up', { cards, from }: Dealt): HandEvent {
  return { type: 'cardsDealt', player, face, cards, from };
}

export function dealBoard(draft: HandDraft, dealt: Dealt): Refusal | undefined {
  const step = nextStep(draft.state);
  if (step.type !== 'dealBoard') return checkCount(dealt, 0);
  const refusal = checkCount(dealt, step.count) ?? checkFresh(draft.state, dealt.cards);
  if (refusal) return refusal;
  giveToBoard(draft, step.board, dealt);
  return undefined;
}

export function giveToBoard(draft: HandDraft, board: number, { cards, from }: Dealt): void {
  draft.emit({ type: 'boardDealt', board, cards, from });
  advance(draft);
}

function checkCount({ cards }: Dealt, owed: number): Refusal | undefined {
  if (owed === 0) return refuse('illegal-move', 'No cards are due there.');
  if (cards.length > 0 && cards.length <= owed) return undefined;
  return refuse(
    'illegal-move',
    `${owed} ${owed === 1 ? 'card is' : 'cards are'} due there, not ${cards.length}.`,
  );
}

function slice({ cards, from }: Dealt, start: number, end?: number): Dealt {
  return {
    cards: cards.slice(start, end),
    from: from && { deck: from.deck, positions: from.positions.slice(start, end) },
  };
}
