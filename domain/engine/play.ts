import * as z from 'zod';
import { decksOf } from '../fairness/deck.ts';
import { act as actOn } from '../hand/act.ts';
import { type Dealer, runDealer } from '../hand/dealer.ts';
import type { HandEvent } from '../hand/events.ts';
import { draftHand, initialHand } from '../hand/evolve.ts';
import { postForcedBets } from '../hand/forced-bets.ts';
import { nextStep } from '../hand/next-step.ts';
import type { Hand as HandState } from '../hand/state.ts';
import { blindsOf } from '../history/blinds.ts';
import { moveSchema } from '../protocol/commands.ts';
import { chipsSchema } from '../protocol/fields.ts';
import { parseInput } from '../protocol/parse.ts';
import { newTableSchema } from '../protocol/play/new-table.ts';
import type { TableSettings } from '../protocol/play/table-settings.ts';
import { handRulesOf } from '../table/hand-rules.ts';
import { resolveSettings } from '../table/settings.ts';
import { EngineError, orThrow } from './error.ts';
import { type Hand, type HandSetup, handOf, type Move } from './hand.ts';

/** All that stands behind a `Hand`. */
export interface Play {
  readonly settings: TableSettings;
  readonly dealer: Dealer;
  readonly state: HandState;
  readonly events: readonly HandEvent[];
}

const setupSchema = newTableSchema
  .pick({ variant: true, limit: true, stakes: true, maxRaises: true, wholeRaises: true })
  .required({ stakes: true })
  .extend({ stacks: z.array(chipsSchema), seed: z.string() });

/**
 * Only a saving: a hand without this hidden field, such as a copy or one read back from JSON, is played again
 * from its start. A WeakMap would keep every dead hand until a full collection, at twice the cost.
 */
const PLAY = Symbol('play');

/** Posts the forced bets, and deals until somebody must act. */
export function startHand(given: HandSetup): Hand {
  const setup = orThrow(parseInput(setupSchema, given));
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

function begin({ stacks, seed, ...table }: HandSetup): Play {
  const settings = orThrow(resolveSettings({ ...table, seats: stacks.length }));
  const { stakes } = settings;
  const dealer = { decks: decksOf(seed, ''), mucksBeatenHands: false };
  const draft = draftHand(initialHand(handRulesOf(settings), stacks));
  const blinds = 'bigBlind' in stakes ? [stakes.smallBlind, stakes.bigBlind] : [];
  postForcedBets(draft, {
    antes: stacks.map(() => stakes.ante),
    deadAntes: false,
    blinds: blinds.length > 0 ? blindsOf(stacks.map((_, player) => blinds[player] ?? 0)) : [],
  });
  runDealer(draft, dealer);
  return { settings, dealer, state: draft.state, events: draft.events };
}

function proceed(play: Play, move: Move): Play {
  const step = nextStep(play.state);
  if (!('player' in step)) throw new EngineError('not-available', 'The hand is over.');
  const draft = draftHand(play.state);
  orThrow(actOn(draft, step.player, move));
  runDealer(draft, play.dealer);
  const { settings, dealer, events } = play;
  return { settings, dealer, state: draft.state, events: events.concat(draft.events) };
}
