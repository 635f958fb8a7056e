import { variantOf } from '../../hand/facts.ts';
import { at } from '../../invariant.ts';
import { strengthAt } from './grades.ts';
import type { Chance } from './habits.ts';
import type { Shares } from './shares.ts';
import type { Turn } from './turns.ts';

/** A turn at which a player held good cards, and could have bet or raised. */
export interface Opening extends Chance {
  /** How well passing it up shows soft play: best with the best cards, one opponent and no bet to face. */
  readonly weight: number;
}

/** The last of a situation's facts. */
export function isAlone(situation: number): boolean {
  return situation % 2 === 1;
}

export function openingAt(turn: Turn, shares: Shares): Opening | undefined {
  const { hand, faces, opponents, move, couldRaise } = turn;
  const strength = couldRaise ? strengthAt(turn, shares) : undefined;
  if (!strength) return undefined;
  // Honest players bet more or less often with each of these, so like is compared with like.
  const facts = [
    hand.street === 0,
    hand.street === variantOf(hand).streets.length - 1,
    hand.rules.limit === 'fixed-limit',
    strength === 'strong',
    faces === undefined,
    opponents.every((other) => at(hand.players, other).actedAt !== null),
    opponents.length === 1,
  ];
  return {
    situation: facts.reduce((number, fact) => 2 * number + Number(fact), 0),
    wasTaken: move === 'raise',
    against: opponents,
    weight: (shares.seen(turn) ?? 0) ** 4 / (faces ? 4 : 1) / opponents.length ** 2,
  };
}
