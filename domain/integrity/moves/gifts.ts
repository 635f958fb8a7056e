import { at } from '../../invariant.ts';
import { sum } from '../../sum.ts';
import { foldGradeAt, GRADES, type Grade, SIZES, sizeOf, weaknessAt } from './grades.ts';
import type { Shares } from './shares.ts';
import { type Betting, oddsOf, type Turn } from './turns.ts';
import { WAYS, type Way } from './ways.ts';

/** One reading of a hand: so many big blinds went in, or were given up, by moves of this grade or worse. */
export interface Gift {
  readonly way: Way;
  readonly grade: Grade;
  readonly blinds: number;
  /** Most of it went in at one leap. */
  readonly isSudden: boolean;
  /** The taker put in much of their side with weak cards too, as one does who knows that it is safe. */
  readonly isKnowing: boolean;
}

/** A kind of gift to look for: this way or any, this grade or worse, this size or more. */
export interface Pattern {
  readonly way: Way | 'any';
  readonly grade: Grade;
  readonly size: number;
  /** Either, when false, leaves the matter open. */
  readonly isSudden: boolean;
  readonly isKnowing: boolean;
}

export const PATTERNS: readonly Pattern[] = [...WAYS, 'any' as const].flatMap((way) =>
  GRADES.flatMap((grade) =>
    [false, true].flatMap((isSudden) =>
      [false, true].flatMap((isKnowing) =>
        SIZES.map((_, size) => ({ way, grade, isSudden, isKnowing, size })),
      ),
    ),
  ),
);

function fits(gift: Gift, { way, grade, size, isSudden, isKnowing }: Pattern): boolean {
  return (
    (gift.isSudden || !isSudden) &&
    (gift.isKnowing || !isKnowing) &&
    (way === 'any' || way === gift.way) &&
    gift.grade <= grade &&
    gift.blinds >= at(SIZES, size)
  );
}

/** All that is kept of one hand's gifts. There are only so many, and hands that are alike share one. */
export interface GiftKind {
  readonly way: Way;
  /** The places in `PATTERNS` of those that any of the gifts fits. */
  readonly patterns: readonly number[];
}

const kinds = new Map<string, GiftKind>();

/** The heaviest gift comes first. */
export function kindOf(gifts: readonly Gift[]): GiftKind {
  const { way } = gifts.find((gift) => gift.way === 'raising-and-folding') ?? at(gifts, 0);
  const parts = gifts.map((gift) => [
    gift.way,
    gift.grade,
    sizeOf(gift.blinds),
    gift.isSudden,
    gift.isKnowing,
  ]);
  const key = `${way} ${parts.sort()}`;
  const kind = kinds.get(key) ?? {
    way,
    patterns: PATTERNS.flatMap((pattern, place) => (gifts.some((gift) => fits(gift, pattern)) ? place : [])),
  };
  kinds.set(key, kind);
  return kind;
}

/** A pattern's place in `PATTERNS`. */
export function placeOf({ way, grade, size, isSudden, isKnowing }: Pattern): number {
  return PATTERNS.findIndex(
    (other) =>
      other.way === way &&
      other.grade === grade &&
      other.size === size &&
      other.isSudden === isSudden &&
      other.isKnowing === isKnowing,
  );
}

/** A middling hand is a reasonable one for anything less than this many big blinds, bar a leap after the first round. */
const MIDDLING_BLINDS = 50;
/** A bet gives something away when it is this far behind. */
const BEHIND = 0.45;

/**
 * Who stood to get a player's chips: the one they folded to, or else the best hand that stayed to the end. The
 * cards that came afterwards play no part, so a dump that misfires still counts and a bad beat never does.
 */
export function takerOf(player: number, { turns, end }: Betting, shares: Shares): number | undefined {
  const last = turns.findLast((turn) => turn.player === player);
  const stayers = last?.opponents.filter((other) => !at(end.players, other).folded) ?? [];
  if (!last || stayers.length < 2) return stayers[0];
  if (last.move === 'fold' && last.faces && stayers.includes(last.faces.player)) return last.faces.player;
  const shareAgainst = (other: number) => shares.against(last, other) ?? 0;
  return stayers.reduce((best, other) => (shareAgainst(other) < shareAgainst(best) ? other : best));
}

/** Chips that went in on cards that looked weak to the player, and were too weak in truth. */
interface Wager {
  readonly turn: Turn;
  readonly grade: Grade;
  readonly blinds: number;
}

type OwnPart = Omit<Gift, 'isKnowing'>;

/** What one player gave to another in a hand, by moves that looked bad to the player and were bad in truth. */
export function giftsOf(player: number, taker: number, betting: Betting, shares: Shares): Gift[] {
  const own = betting.turns.filter((turn) => turn.player === player);
  const matched = Math.min(at(betting.putIn, player), at(betting.putIn, taker));
  const wagers = own.flatMap((turn) => {
    const blinds = Math.min(turn.after, matched) - turn.before;
    const grade = blinds > 0 ? weaknessAt(turn, shares) : undefined;
    const needed = turn.move === 'raise' ? BEHIND : oddsOf(turn);
    return grade === undefined || (shares.against(turn, taker) ?? 1) >= needed ? [] : { turn, grade, blinds };
  });
  const gifts = [
    ...GRADES.flatMap((grade) => wagered(wagers, grade)),
    ...folded(own, wagers, taker, shares),
  ].filter(({ blinds }) => sizeOf(blinds) >= 0);
  const isKnowing = gifts.length > 0 && wasWeak(taker, betting, shares);
  return gifts.map((gift) => ({ ...gift, isKnowing }));
}

function wagered(wagers: readonly Wager[], grade: Grade): OwnPart | [] {
  const made = wagers.filter((wager) => wager.grade <= grade);
  const blinds = sum(made, (wager) => wager.blinds);
  const isMostly = (test: (turn: Turn) => boolean | undefined) =>
    sum(made, (wager) => (test(wager.turn) ? wager.blinds : 0)) > blinds / 2;
  const way = isMostly(({ move }) => move === 'raise') ? 'betting' : 'calling';
  const isSudden = isMostly((turn) => (way === 'betting' ? turn.isLeap : turn.faces?.isLeap));
  const isLateLeap = isSudden && isMostly(({ hand }) => hand.street > 0);
  return grade === 2 && blinds < MIDDLING_BLINDS && !isLateLeap ? [] : { way, grade, blinds, isSudden };
}

function folded(own: readonly Turn[], wagers: readonly Wager[], taker: number, shares: Shares): OwnPart[] {
  const [previous, last] = [own.at(-2), own.at(-1)];
  if (last?.move !== 'fold' || (last.faces?.player ?? taker) !== taker) return [];
  const lost = { blinds: last.before, isSudden: own.some(({ isLeap }) => isLeap) };
  const grade = foldGradeAt(last, taker, shares);
  const gifts: OwnPart[] = grade === undefined ? [] : [{ way: 'folding', grade, ...lost }];
  // Either the fold or the raise before it must have been bad.
  const worst = grade ?? wagers.find(({ turn }) => turn === previous)?.grade;
  if (worst !== undefined && previous?.move === 'raise' && previous.hand.street === last.hand.street)
    gifts.push({ way: 'raising-and-folding', grade: worst, ...lost });
  return gifts;
}

/** At their last wager. */
function wasWeak(player: number, { turns }: Betting, shares: Shares): boolean {
  const last = turns.findLast((turn) => turn.player === player && turn.after > turn.before);
  return last !== undefined && weaknessAt(last, shares) !== undefined;
}
