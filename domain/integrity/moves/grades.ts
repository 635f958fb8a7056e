import type { Shares } from './shares.ts';
import { oddsOf, type Turn } from './turns.ts';

/** How hard a move is to explain: from 0, which no honest player would choose, to 2, which many do. */
export const GRADES = [0, 1, 2] as const;
export type Grade = (typeof GRADES)[number];

/** The least that is at stake at each size, in big blinds. Less than the first is not judged. */
export const SIZES = [2.5, 8, 20, 50, 125] as const;

/** An index into `SIZES`, or -1. */
export function sizeOf(blinds: number): number {
  return SIZES.findLastIndex((least) => blinds >= least);
}

/** Shares against an unseen hand. They lie closer together in the first round, with most cards to come. */
const MARKS = {
  first: { weak: [0.42, 0.52, 0.6], good: 0.6, strong: 0.66 },
  later: { weak: [0.35, 0.55, 0.68], good: 0.72, strong: 0.86 },
} as const;

const marksAt = ({ hand }: Turn) => (hand.street === 0 ? MARKS.first : MARKS.later);

/** How weak the player knew their cards to be. A reasonable hand has no grade, however it fared. */
export function weaknessAt(turn: Turn, shares: Shares): Grade | undefined {
  const share = shares.seen(turn);
  return share === undefined ? undefined : GRADES.find((grade) => share < marksAt(turn).weak[grade]);
}

export function strengthAt(turn: Turn, shares: Shares): 'good' | 'strong' | undefined {
  const share = shares.seen(turn) ?? 0;
  const { good, strong } = marksAt(turn);
  if (share >= strong) return 'strong';
  return share >= good ? 'good' : undefined;
}

/** At these odds almost any cards are worth a call, and at twice them any that are live. */
const TOKEN_ODDS = 0.1;

/** What a fold to this opponent would be, at this turn. One that gives nothing away has no grade. */
export function foldGradeAt(turn: Turn, opponent: number, shares: Shares): Grade | undefined {
  const odds = oddsOf(turn);
  if (odds <= TOKEN_ODDS) return 0;
  if ((shares.against(turn, opponent) ?? 0) <= odds) return undefined;
  const strength = strengthAt(turn, shares);
  if (strength === 'strong') return 0;
  return strength === 'good' || odds <= 2 * TOKEN_ODDS ? 1 : 2;
}
