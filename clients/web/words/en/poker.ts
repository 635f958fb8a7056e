import type { Rank, Suit } from '../../../../domain/cards/card.ts';
import type { PreActionChoice } from '../../../../domain/protocol/commands.ts';
import type { Limit, VariantName } from '../../../../domain/variants/variant.ts';
import type { HandNames, KnownError } from '../vocabulary.ts';

const one: Record<Rank, string> = {
  2: 'two',
  3: 'three',
  4: 'four',
  5: 'five',
  6: 'six',
  7: 'seven',
  8: 'eight',
  9: 'nine',
  T: 'ten',
  J: 'jack',
  Q: 'queen',
  K: 'king',
  A: 'ace',
};
const suits: Record<Suit, string> = { c: 'clubs', d: 'diamonds', h: 'hearts', s: 'spades' };
const many = (rank: Rank) => (rank === '6' ? 'sixes' : `${one[rank]}s`);

export const card = (rank: Rank, suit: Suit) => `${one[rank]} of ${suits[suit]}`;

export const hands: HandNames = {
  'high-card': ({ first }) => `High card, ${one[first]}`,
  pair: ({ first }) => `Pair of ${many(first)}`,
  'two-pair': ({ first, second }) => `Two pair, ${many(first)} and ${many(second)}`,
  'three-of-a-kind': ({ first }) => `Three of a kind, ${many(first)}`,
  straight: ({ first }) => `Straight, ${one[first]} high`,
  flush: ({ first }) => `Flush, ${one[first]} high`,
  'full-house': ({ first, second }) => `Full house, ${many(first)} full of ${many(second)}`,
  'four-of-a-kind': ({ first }) => `Four of a kind, ${many(first)}`,
  'straight-flush': ({ first }) => `Straight flush, ${one[first]} high`,
  'royal-flush': () => 'Royal flush',
  low: ({ all }) => `Low, ${all}`,
  'one-card': ({ all }) => `One card, ${all}`,
  'two-card': ({ all }) => `Two cards, ${all}`,
  'three-card': ({ all }) => `Three cards, ${all}`,
  badugi: ({ all }) => `Badugi, ${all}`,
};

export const games: Record<VariantName, string> = {
  holdem: 'Texas hold’em',
  omaha: 'Omaha',
  'five-card-draw': 'Five-card draw',
  stud: 'Seven-card stud',
  'omaha-hi-lo': 'Omaha hi-lo',
  'stud-hi-lo': 'Stud hi-lo',
  razz: 'Razz',
  'short-deck': 'Short deck',
  'deuce-seven-single-draw': '2-7 single draw',
  'deuce-seven-triple-draw': '2-7 triple draw',
  badugi: 'Badugi',
  'five-card-omaha': 'Five-card Omaha',
  'five-card-omaha-hi-lo': 'Five-card Omaha hi-lo',
};

export const limits: Record<Limit, string> = {
  'no-limit': 'No-limit',
  'pot-limit': 'Pot-limit',
  'fixed-limit': 'Fixed-limit',
};

export const streets = {
  preflop: 'Preflop',
  flop: 'Flop',
  turn: 'Turn',
  river: 'River',
  third: 'Third street',
  fourth: 'Fourth street',
  fifth: 'Fifth street',
  sixth: 'Sixth street',
  seventh: 'Seventh street',
  predraw: 'Before the draw',
  draw: 'The draw',
  'first-draw': 'First draw',
  'second-draw': 'Second draw',
  'third-draw': 'Third draw',
};

export const preActions: Record<PreActionChoice, string> = {
  checkFold: 'Check/fold',
  fold: 'Fold',
  check: 'Check',
  call: 'Call',
  callAny: 'Call any',
  raise: 'Raise to',
  raiseAny: 'Raise any',
  allIn: 'All-in',
};

export const errors: Record<KnownError, string> = {
  'invalid-message': 'The room cannot take that. Check its length and characters.',
  'invalid-settings': 'A table cannot be dealt with those settings.',
  unauthorized: 'Your sign-in has expired. Please enter again.',
  forbidden: 'That is closed to you.',
  banned: 'You are banned from this room.',
  muted: 'You are muted at this table.',
  'not-found': 'There is nothing at that address.',
  'unknown-table': 'There is no such table.',
  'unknown-player': 'There is no such player.',
  'unknown-report': 'That report is gone.',
  'unknown-hand': 'There is no such hand.',
  'unknown-invitation': 'This invitation is wrong, or is no longer good.',
  'unknown-code': 'That code is wrong, used or expired.',
  'unknown-webhook': 'That webhook has already been removed.',
  'unknown-tournament': 'There is no such tournament.',
  'unknown-club': 'There is no such club.',
  'unknown-season': 'The club has no such season.',
  'table-closed': 'This table is closed.',
  'table-full': 'This table is full.',
  'seat-taken': 'That seat has just been taken.',
  'unknown-seat': 'There is no such seat.',
  'already-seated': 'You already have a seat at this table.',
  'not-seated': 'You are not seated at this table.',
  'buy-in-out-of-range': 'This table does not allow you that buy-in.',
  'insufficient-chips': 'You do not have enough chips.',
  'stale-turn': 'Too late: the hand has moved on.',
  'not-your-turn': 'It is not your turn.',
  'illegal-move': 'That move is not allowed now.',
  'not-available': 'That is not possible at the moment.',
  'cards-in-chat':
    'No naming cards during a hand. Your line was withheld, and another will mute you until the hand ends.',
  'chips-remaining': 'A refill is for players who have run out of chips.',
  'refill-cooldown': 'It is too soon for another refill.',
  'too-large': 'That is too long.',
  'id-reused': 'The room took that for an earlier request. Try again.',
  'rate-limited': 'Not so fast. Try again in a moment.',
  'limit-reached': 'You have reached one of the room’s limits.',
  'internal-error': 'Something went wrong in the room. Try again.',
  unavailable: 'The room is busy. Try again in a moment.',
  unreachable: 'The room cannot be reached.',
  closed: 'The connection is closed.',
  'bad-response': 'The room’s answer could not be read.',
  'unfair-hand': 'A hand failed the shuffle check.',
  'unchecked-hand': 'A hand’s shuffle could not be checked.',
  'sign-in-failed': 'Signing in did not work. Try again.',
  'not-operator':
    'That is not an admin’s or a backend’s token for this room, or it has expired or been revoked.',
  thatField: 'That field',
  unknown: 'Something went wrong.',
};
