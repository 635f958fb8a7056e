import type { Card, MaybeCard } from '../cards/card.ts';
import { boardsOf, streetOf } from '../hand/facts.ts';
import { movesAt } from '../hand/legal-moves.ts';
import type { LegalMove } from '../hand/moves.ts';
import { nextStep } from '../hand/next-step.ts';
import { potsOf } from '../hand/side-pots.ts';
import type { Hand as HandState } from '../hand/state.ts';
import type { Immutable } from '../immutable.ts';
import type { ChosenMove } from '../protocol/commands.ts';
import type { HandSetup } from './setup.ts';

export type Move = Immutable<ChosenMove>;

/** Plain data, with every card face up. A player is an index into `players`. */
export interface Hand {
  readonly setup: HandSetup;
  /** The moves so far. With `setup`, they determine all the rest. */
  readonly played: readonly Move[];
  readonly street: string;
  /** The first of `boards`. */
  readonly board: readonly Card[];
  /** Each is whole, so two runs repeat the cards that they share. */
  readonly boards: readonly (readonly Card[])[];
  readonly players: readonly {
    readonly stack: number;
    /** This round's, without antes. */
    readonly bet: number;
    /** Dealt face down. */
    readonly cards: readonly Card[];
    readonly upCards: readonly Card[];
    readonly folded: boolean;
  }[];
  /** Without this round's bets. Empty once they are awarded. */
  readonly pots: readonly { readonly amount: number; readonly players: readonly number[] }[];
  /** Null once the hand is over. */
  readonly turn: { readonly player: number; readonly moves: readonly LegalMove[] } | null;
  readonly awards: readonly {
    readonly player: number;
    readonly amount: number;
    readonly pot: number;
    readonly half?: 'high' | 'low';
    /** In a hand with two boards, counted from 0. */
    readonly board?: number;
  }[];
}

/** A copy, so that a caller who sorts their cards changes no hand. Only a hand history has unknown cards. */
function copyOfCards(cards: readonly MaybeCard[]): Card[] {
  return cards.length === 0 ? [] : (cards.slice() as Card[]);
}

export function handOf(setup: HandSetup, played: readonly Move[], state: HandState): Hand {
  const step = nextStep(state);
  const turn =
    step.type === 'bet' || step.type === 'draw' ? { player: step.player, moves: movesAt(state, step) } : null;
  const board = copyOfCards(state.board);
  return {
    setup,
    played,
    street: streetOf(state).name,
    board,
    boards: state.otherBoards ? boardsOf(state).map(copyOfCards) : [board],
    players: state.players.map(({ stack, bet, down, up, folded }) => ({
      stack,
      bet,
      cards: copyOfCards(down),
      upCards: copyOfCards(up),
      folded,
    })),
    pots: turn ? potsOf(state) : [],
    turn,
    awards: state.awards,
  };
}
