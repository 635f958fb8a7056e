import { act } from '../../domain/hand/act.ts';
import { runDealer } from '../../domain/hand/dealer.ts';
import type { HandEvent } from '../../domain/hand/events.ts';
import { draftHand, initialHand } from '../../domain/hand/evolve.ts';
import { postForcedBets } from '../../domain/hand/forced-bets.ts';
import type { Move } from '../../domain/hand/moves.ts';
import { nextStep } from '../../domain/hand/next-step.ts';
import type { Hand, HandRules } from '../../domain/hand/state.ts';
import { blindsOf } from '../../domain/history/blinds.ts';
import { at, invariant } from '../../domain/invariant.ts';
import { VARIANTS } from '../../domain/variants/variants.ts';
import { type Random, type Spot, shuffled, spotOf } from './spot.ts';

export type Game = Pick<HandRules, 'variant' | 'limit'>;
export const HOLDEM: Game = { variant: 'holdem', limit: 'no-limit' };

export interface Dealt {
  readonly start: Hand;
  readonly events: readonly HandEvent[];
  readonly end: Hand;
}

export interface Setup extends Game {
  readonly bigBlind: number;
  readonly stacks: readonly number[];
}

/** Plays one hand of a game without draws through the engine. */
export function playHand(setup: Setup, random: Random, choose: (spot: Spot) => Move): Dealt {
  const { variant, limit, bigBlind, stacks } = setup;
  const { deck, forcedBets } = VARIANTS[variant];
  const isStud = forcedBets === 'bring-in';
  const bets = { smallBet: bigBlind, bigBet: limit === 'fixed-limit' ? 2 * bigBlind : bigBlind };
  const rules = {
    variant,
    limit,
    ...bets,
    bringIn: isStud ? bigBlind / 2 : 0,
    maxRaises: 4,
    wholeRaises: false,
  };
  const start = initialHand({ ...rules, rake: { percent: 0, cap: 0 } }, stacks);
  const order = shuffled(random, deck).map((card, position) => ({ card, position }));
  const dealer = { decks: { commitment: () => '', order: () => order }, mucksBeatenHands: false };

  const draft = draftHand(start);
  const blinds = isStud ? [] : blindsOf(stacks.map((_, player) => [bigBlind / 2, bigBlind][player] ?? 0));
  postForcedBets(draft, { antes: stacks.map(() => 0), deadAntes: false, blinds });
  for (;;) {
    runDealer(draft, dealer);
    const step = nextStep(draft.state);
    if (step.type !== 'bet') return { start, events: draft.events, end: draft.state };
    const refusal = act(draft, step.player, choose(spotOf(draft.state, step.player)));
    invariant(refusal === undefined, `a bot's move is legal: ${refusal?.message}`);
  }
}

export function netIn({ start, end }: Dealt, player: number): number {
  return at(end.players, player).stack - at(start.players, player).stack;
}

function actionOf(event: HandEvent): string | string[] {
  if (event.type === 'boardDealt') return `d db ${event.cards.join('')}`;
  const who = 'player' in event ? `p${event.player + 1}` : '';
  if (event.type === 'cardsDealt') return `d dh ${who} ${event.cards.join('')}`;
  if (event.type === 'shown') return `${who} sm ${event.cards.join('')}`;
  if (event.type === 'raised') return `${who} cbr ${event.to}`;
  if (event.type === 'folded') return `${who} f`;
  return event.type === 'checked' || event.type === 'called' ? `${who} cc` : [];
}

/** A no-limit hold'em hand, as one table of a .phhs file. */
export function phhOf(number: number, { start, events, end }: Dealt, players: readonly string[]): string {
  const { smallBet } = start.rules;
  const fields = {
    variant: 'NT',
    antes: players.map(() => 0),
    blinds_or_straddles: players.map((_, player) => [smallBet / 2, smallBet][player] ?? 0),
    min_bet: smallBet,
    starting_stacks: start.players.map(({ stack }) => stack),
    actions: events.flatMap(actionOf),
    players,
    finishing_stacks: end.players.map(({ stack }) => stack),
  };
  const lines = Object.entries(fields).map(([name, value]) => `${name} = ${JSON.stringify(value)}\n`);
  return `[${number}]\n${lines.join('')}\n`;
}
