import type { Rank } from '../../../domain/cards/card.ts';
import type { HandCategory } from '../../../domain/cards/ranking.ts';
import type { Reason } from '../../../domain/reasons.ts';
import type { ErrorCode } from '../../../domain/refusal.ts';

/** The room's codes, the SDK's own, and this page's. */
export type KnownError =
  | ErrorCode
  | 'unreachable'
  | 'closed'
  | 'bad-response'
  | 'unfair-hand'
  | 'unchecked-hand'
  | 'sign-in-failed'
  | 'not-operator'
  | 'thatField'
  | 'unknown';

/** `second` is the rank of the next group of cards, and `all` lists every rank, as in "7-5-4-3-2". */
export interface HandRanks {
  readonly first: Rank;
  readonly second: Rank;
  readonly all: string;
}

export type HandNames = Record<HandCategory, (ranks: HandRanks) => string>;

/** `field` is the label of the field at fault, and `figure` writes one of the refusal's details as a number. */
export type ReasonWords = Record<
  Reason,
  (about: { readonly field: string; figure(name: string): string }) => string
>;
