import { firstDifference, inWords } from '../../audit/difference.ts';
import { isKnown, UNKNOWN } from '../../cards/card.ts';
import { act } from '../../hand/act.ts';
import { dealBoard, dealToPlayer } from '../../hand/deal.ts';
import type { HandEvent } from '../../hand/events.ts';
import { draftHand, type HandDraft, initialHand } from '../../hand/evolve.ts';
import { boardsOf, cardsOf } from '../../hand/facts.ts';
import { type ForcedBets, postForcedBets } from '../../hand/forced-bets.ts';
import { isRunningOut, runTwice } from '../../hand/second-run.ts';
import { isBeaten, muck, show } from '../../hand/showdown.ts';
import type { Hand } from '../../hand/state.ts';
import { eventsOfType, type Seen } from '../../history/write/facts.ts';
import { at } from '../../invariant.ts';
import type { EventView } from '../../protocol/play/event-view.ts';
import type { HandHistory } from '../../protocol/play/hand-history.ts';
import { type Refusal, refuse } from '../../refusal.ts';
import { VARIANTS } from '../../variants/variants.ts';
import { antesOf } from '../dealing/blinds.ts';
import { handRulesOf } from '../hand-rules.ts';

/** The shuffle's check covers the first three, and the others move no chip. */
const PASSED_OVER: readonly EventView['type'][] = [
  'handStarted',
  'burned',
  'reshuffled',
  'timedOut',
  'clockCalled',
];

const NO_CHOICE = refuse('illegal-move', 'The rules do not call for it there.');

/**
 * Plays a history's cards and moves through the engine, and says where the chips did not go as the rules send them.
 * A history does not give the rate of the rake, a bomb pot's ante or who owed a blind, so those are taken as stated.
 */
export function checkHistory(history: HandHistory): string | undefined {
  const [start] = eventsOfType(history.events, 'handStarted');
  const seats = history.players.map(({ seat }) => seat);
  const fault =
    start && firstDifference({ number: history.number, button: history.button, seats }, pick(start));
  if (fault) return `The hand ${inWords(fault, 'its first event has')}.`;
  if (!start || seats.length < 2 || seats.length > VARIANTS[history.variant].maxSeats)
    return 'The hand has no start, or a number of players that its game cannot have.';
  try {
    const draft = begin(history, start);
    return replay(draft, history, seats) ?? checkResult(draft.state, history, seats);
  } catch {
    // The engine asserts what a table guarantees, such as that stacks are chips and that a seat was dealt in.
    return 'The engine cannot play a hand with these seats, stacks and stakes.';
  }
}

function pick({ number, button, seats }: Seen<'handStarted'>) {
  return { number, button, seats };
}

function begin(history: HandHistory, { boards, bombPot }: Seen<'handStarted'>): HandDraft {
  const isRaked = !history.sitAndGo && !history.tournament;
  const rules = handRulesOf(
    { ...history, boards: boards === 2 ? boards : undefined, bombPot },
    { percent: 100, cap: isRaked ? history.rake : 0 },
  );
  const stacks = history.players.map(({ startingStack }) => startingStack);
  const draft = draftHand(initialHand(rules, stacks));
  postForcedBets(draft, forcedBetsOf(history, bombPot));
  return draft;
}

function forcedBetsOf({ stakes, players, events }: HandHistory, isBombPot = false): ForcedBets {
  if (isBombPot) {
    const ante = eventsOfType(events, 'antePosted').reduce((most, { amount }) => Math.max(most, amount), 0);
    return { antes: players.map(() => ante), deadAntes: false, blinds: [] };
  }
  const posts = eventsOfType(events, 'blindPosted').slice(0, players.length);
  const dealt = players.map(({ seat, startingStack }) => ({ seat, stack: startingStack }));
  const antes = antesOf(stakes, dealt, posts.find(({ blind }) => blind === 'big')?.seat);
  if (!('bigBlind' in stakes)) return { ...antes, blinds: [] };
  const { smallBlind: small, bigBlind: big } = stakes;
  const dues = { small, big, straddle: 2 * big, entry: big };
  const placeOf = (seat: number) => players.findIndex((player) => player.seat === seat);
  return {
    ...antes,
    blinds: posts.map(({ seat, blind }) => ({ player: placeOf(seat), blind, due: dues[blind] })),
  };
}

/** Each event is either what the engine has already ruled, or a choice that it is given. */
function replay(draft: HandDraft, { events }: HandHistory, seats: readonly number[]): string | undefined {
  let next = 0;
  const ruled = () => {
    while (draft.events[next]?.type === 'bettingOpened') next++;
    return draft.events[next];
  };
  for (const [index, event] of events.entries()) {
    if (PASSED_OVER.includes(event.type)) continue;
    const refusal = ruled()
      ? undefined
      : perform(draft, event, 'seat' in event ? seats.indexOf(event.seat) : -1);
    const [expected, where] = [ruled(), `Event ${index}, ${event.type},`];
    if (refusal || !expected) return `${where} breaks the rules. ${(refusal ?? NO_CHOICE).message}`;
    const difference = firstDifference({ ...event, proofs: undefined }, asSeen(expected, draft.state, seats));
    if (difference) return `${where} ${inWords(difference, 'the rules give')}.`;
    next++;
  }
  return ruled() || draft.state.phase !== 'over' ? 'The events stop before the hand is over.' : undefined;
}

function perform(draft: HandDraft, event: EventView, player: number): Refusal | undefined {
  const cards = 'cards' in event ? event.cards.map((card) => card ?? UNKNOWN) : [];
  switch (event.type) {
    case 'cardsDealt':
      return dealToPlayer(draft, player, { cards });
    case 'boardDealt':
      return dealBoard(draft, { cards });
    case 'secondRunAgreed':
      return isRunningOut(draft.state) ? runTwice(draft) : NO_CHOICE;
    case 'broughtIn':
      return act(draft, player, { type: 'bringIn' });
    case 'folded':
      return act(draft, player, { type: 'fold' });
    case 'checked':
      return act(draft, player, { type: 'check' });
    case 'called':
      return act(draft, player, { type: 'call' });
    case 'raised':
      return act(draft, player, { type: 'raise', to: event.to });
    case 'discarded':
      return act(draft, player, { type: 'draw', discard: cards });
    case 'shown':
      return show(draft, player, cards);
    case 'mucked':
      return cardsOf(at(draft.state.players, player)).every(isKnown) && !isBeaten(draft.state, player)
        ? refuse('illegal-move', 'The dealer mucks only a hand that is beaten.')
        : muck(draft, player);
    default:
      return NO_CHOICE;
  }
}

/** An event of the engine as a history has it, less its proofs. */
function asSeen(event: HandEvent, { otherBoards }: Hand, seats: readonly number[]): object {
  if (event.type === 'potAwarded') {
    const { type, pot, rake, shares } = event;
    const board = otherBoards && event.board;
    return {
      type,
      rake,
      awards: shares.map(({ player, ...share }) => ({ seat: seats[player], ...share, pot, board })),
    };
  }
  return {
    ...event,
    ...('player' in event && { seat: seats[event.player], player: undefined }),
    ...('cards' in event && { cards: event.cards.map((card) => (isKnown(card) ? card : null)) }),
    ...('board' in event && { board: event.board || undefined }),
    ...(event.type === 'broughtIn' && { due: undefined }),
    dead: undefined,
    size: undefined,
  };
}

function checkResult(hand: Hand, history: HandHistory, seats: readonly number[]): string | undefined {
  const { players, awards, rake, board, boards, bombPot } = history;
  const difference = firstDifference(
    {
      awards,
      rake,
      board,
      boards,
      bombPot,
      players: players.map(({ finishingStack }) => ({ finishingStack })),
    },
    {
      awards: hand.awards.map(({ player, ...award }) => ({ seat: seats[player], ...award })),
      rake: hand.rake,
      board: hand.board,
      boards: hand.otherBoards && boardsOf(hand),
      bombPot: hand.rules.bombPot,
      players: hand.players.map(({ stack }) => ({ finishingStack: stack })),
    },
  );
  return difference && `The hand ${inWords(difference, 'its play gives')}.`;
}
