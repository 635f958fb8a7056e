import { decksOf } from '../fairness/deck.ts';
import { act as actOn } from '../hand/act.ts';
import { type Dealer, runDealer } from '../hand/dealer.ts';
import type { HandEvent } from '../hand/events.ts';
import { draftHand, initialHand } from '../hand/evolve.ts';
import { postForcedBets } from '../hand/forced-bets.ts';
import { nextStep } from '../hand/next-step.ts';
import type { Hand as HandState } from '../hand/state.ts';
import { moveSchema } from '../protocol/commands.ts';
import { parseInput } from '../protocol/parse.ts';
import { EngineError, orThrow } from './error.ts';
import { type Hand, handOf, type Move } from './hand.ts';
import { type Game, gameOf, type HandSetup, parseSetup } from './setup.ts';

/** All that stands behind a `Hand`. */
export interface Play {
  readonly game: Game;
  readonly dealer: Dealer;
  readonly state: HandState;
  readonly events: readonly HandEvent[];
}

const PLAY = Symbol('play');

/** Posts the forced bets, and deals until somebody must act. */
export function startHand(given: HandSetup): Hand {
  const setup = parseSetup(given);
  return publish(setup, [], begin(setup));
}

/** Makes a move for the player whose turn it is, and deals until the next turn or the end. */
export function act(hand: Hand, given: Move): Hand {
  const move = orThrow(parseInput(moveSchema, given));
  return publish(hand.setup, [...hand.played, move], proceed(playOf(hand), move));
}

export function playOf(hand: Hand & { readonly [PLAY]?: Play }): Play {
  return hand[PLAY] ?? playOf(hand.played.reduce(act, startHand(hand.setup)));
}

function publish(setup: HandSetup, played: readonly Move[], play: Play): Hand {
  return Object.defineProperty(handOf(setup, played, play.state), PLAY, { value: play });
}

function begin(setup: HandSetup): Play {
  const { stacks, seed, runItTwice } = setup;
  const game = gameOf(setup);
  const runsTwice = (player: number) =>
    (typeof runItTwice === 'object' ? runItTwice[player] : runItTwice) === true;
  const dealer = { decks: decksOf(seed, ''), mucksBeatenHands: false, runsTwice };
  const draft = draftHand(initialHand(game.rules, stacks));
  postForcedBets(draft, game.forcedBets);
  runDealer(draft, dealer);
  return { game, dealer, state: draft.state, events: draft.events };
}

function proceed(play: Play, move: Move): Play {
  const step = nextStep(play.state);
  if (!('player' in step)) throw new EngineError('not-available', 'The hand is over.');
  const draft = draftHand(play.state);
  orThrow(actOn(draft, step.player, move));
  runDealer(draft, play.dealer);
  const { game, dealer, events } = play;
  return { game, dealer, state: draft.state, events: events.concat(draft.events) };
}

export function eventsOf(hand: Hand): readonly HandEvent[] {
  return playOf(hand).events;
}
