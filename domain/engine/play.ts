import { act as actOn } from '../hand/act.ts';
import { type Dealer, runDealer } from '../hand/dealer.ts';
import type { HandEvent } from '../hand/events.ts';
import { draftHand, initialHand } from '../hand/evolve.ts';
import { postForcedBets } from '../hand/forced-bets.ts';
import { nextStep } from '../hand/next-step.ts';
import type { Hand as HandState } from '../hand/state.ts';
import { moveSchema } from '../protocol/commands.ts';
import { parseInput } from '../protocol/parse.ts';
import { decksOfSeed } from './decks.ts';
import { EngineError, orThrow } from './error.ts';
import { type Hand, handOf, type Move } from './hand.ts';
import { hiddenField } from './hidden-field.ts';
import { type Game, type HandSetup, isChips, readSetup } from './setup.ts';

/** All that stands behind a `Hand`. */
export interface Play {
  readonly game: Game;
  readonly dealer: Dealer;
  readonly state: HandState;
  readonly log: Log;
}

/** The events of one move, and of those before it. */
interface Log {
  readonly events: readonly HandEvent[];
  readonly earlier: Log | undefined;
}

/** Only a saving: a hand without it, such as a copy or one read back from JSON, is played again from its start. */
const PLAY = hiddenField<Play>();

/** Posts the forced bets, and deals until somebody must act. */
export function startHand(given: HandSetup): Hand {
  const { setup, game } = readSetup(given);
  return publish(setup, [], begin(setup, game));
}

/** Makes a move for the player whose turn it is, and deals until the next turn or the end. */
export function act(hand: Hand, given: Move): Hand {
  const move = parseMove(given);
  return publish(hand.setup, [...hand.played, move], proceed(playOf(hand), move));
}

/** The schema copies a move as this does, at ten times the cost, so it is left the draws and the faults. */
function parseMove(given: Move): Move {
  if (typeof given === 'object' && given !== null && !Array.isArray(given)) {
    const { type } = given;
    if (type === 'fold' || type === 'check' || type === 'call') return { type };
    if (type === 'raise' && isChips(given.to)) return { type, to: given.to };
  }
  return orThrow(parseInput(moveSchema, given));
}

export function playOf(hand: Hand): Play {
  return PLAY.get(hand) ?? playOf(hand.played.reduce(act, startHand(hand.setup)));
}

function publish(setup: HandSetup, played: readonly Move[], play: Play): Hand {
  const hand = handOf(setup, played, play.state);
  PLAY.set(hand, play);
  return hand;
}

function begin({ stacks, seed, runItTwice }: HandSetup, game: Game): Play {
  const runsTwice = (player: number) =>
    (typeof runItTwice === 'object' ? runItTwice[player] : runItTwice) === true;
  const dealer = { decks: decksOfSeed(seed), mucksBeatenHands: false, runsTwice };
  const draft = draftHand(initialHand(game.rules, stacks));
  postForcedBets(draft, game.forcedBets);
  runDealer(draft, dealer);
  return { game, dealer, state: draft.state, log: { events: draft.events, earlier: undefined } };
}

function proceed(play: Play, move: Move): Play {
  const step = nextStep(play.state);
  if (!('player' in step)) throw new EngineError('not-available', 'The hand is over.');
  const draft = draftHand(play.state);
  const refusal = actOn(draft, step.player, move);
  if (refusal) orThrow(refusal);
  runDealer(draft, play.dealer);
  const { game, dealer, log } = play;
  return { game, dealer, state: draft.state, log: { events: draft.events, earlier: log } };
}

export function eventsOf(hand: Hand): readonly HandEvent[] {
  const events: HandEvent[] = [];
  for (let log: Log | undefined = playOf(hand).log; log; log = log.earlier) events.unshift(...log.events);
  return events;
}
