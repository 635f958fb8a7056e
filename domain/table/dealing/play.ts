import { act } from '../../hand/act.ts';
import { runDealer } from '../../hand/dealer.ts';
import { legalMoves } from '../../hand/legal-moves.ts';
import type { Move } from '../../hand/moves.ts';
import { nextStep } from '../../hand/next-step.ts';
import { show } from '../../hand/showdown.ts';
import type { Hand } from '../../hand/state.ts';
import { at, invariant } from '../../invariant.ts';
import { type Refusal, refuse } from '../../refusal.ts';
import type { CommandOf } from '../commands.ts';
import { engineDraft, type TableContext, type TableDraft } from '../draft.ts';
import { latestHand, placeIn, runningHand } from '../facts.ts';
import { LEAVING } from '../seating/access.ts';
import type { Seat } from '../state.ts';
import { chargeTimeBank, clockFor, seatOfPlayer } from './clock.ts';
import { lapsePreActions, takePreAction } from './pre-actions.ts';
import { timeRunOut } from './run-out.ts';
import { turnIdOf } from './turn-ids.ts';

/** An action that arrives after its deadline but ahead of the timer stands. */
export function takeTurn(
  draft: TableDraft,
  seat: Seat,
  command: CommandOf<'act'>,
  now: number,
): Refusal | undefined {
  const hand = runningHand(draft.state);
  if (!hand?.turn || turnIdOf(hand) !== command.turn)
    return refuse('stale-turn', 'That is not the current turn.');
  if (placeIn(hand, seat.playerId) !== hand.turn.player) {
    return refuse(
      'not-your-turn',
      `It is seat ${at(hand.players, hand.turn.player).seat}'s turn, not yours.`,
    );
  }
  chargeTimeBank(draft, now);
  return act(engineDraft(draft), hand.turn.player, command.move);
}

/** Deals, and moves for those who have left or chosen ahead, until somebody must be asked or the hand ends. */
export function playOn(draft: TableDraft, context: TableContext): void {
  const { number, cut } = latestHand(draft.state);
  const dealer = {
    decks: context.decksOf(number, cut),
    mucksBeatenHands: draft.state.settings.muckBeatenHands,
    runsTwice: (player: number) => seatOfPlayer(draft.state, player).runsItTwice === true,
  };
  const engine = engineDraft(draft);
  for (;;) {
    runDealer(engine, dealer);
    const step = nextStep(engine.state);
    if (step.type !== 'bet' && step.type !== 'draw') {
      timeRunOut(draft, context.time);
      return;
    }
    lapsePreActions(draft);
    const { player } = step;
    const seat = seatOfPlayer(draft.state, player);
    const move = isAbsent(seat) ? passiveMove(engine.state, 'fold') : takePreAction(draft, player);
    if (!move) {
      const isNewTurn = latestHand(draft.state).turn === null;
      if (isNewTurn)
        draft.emit({ type: 'turnStarted', player, at: context.time, ...clockFor(draft.state, seat) });
      return;
    }
    chargeTimeBank(draft, context.time);
    moveFor(draft, player, move);
  }
}

/**
 * Someone who sat out during this hand still plays it, and so does someone whom the host removed, or a host
 * could win a pot that way. Those who sat out before are dealt in only where seats are kept.
 */
export function isAbsent({ leaving, away }: Seat): boolean {
  return (
    (leaving !== null && leaving !== 'removed') ||
    (away !== null && (away.cause === 'left' || away.hands > 0))
  );
}

/** An absent player is folded whatever they chose, so a choice is refused rather than ignored. */
export function checkMayPreAct(seat: Seat, { choice }: CommandOf<'preAct'>): Refusal | undefined {
  if (choice === null || !isAbsent(seat)) return undefined;
  return seat.leaving ? LEAVING : refuse('sitting-out', 'You are sitting out: sit in to play this hand.');
}

/** A bring-in is posted and a draw keeps its cards. Otherwise the hand checks or folds. */
function passiveMove(hand: Hand, whenFree: 'check' | 'fold'): Move {
  const offered = legalMoves(hand).map(({ type }) => type);
  if (offered.includes('draw')) return { type: 'draw', discard: [] };
  if (offered.includes('bringIn')) return { type: 'bringIn' };
  return { type: offered.includes('check') ? whenFree : 'fold' };
}

function moveFor(draft: TableDraft, player: number, move: Move): void {
  invariant(act(engineDraft(draft), player, move) === undefined, 'a move made for a player is legal');
}

export function timeOut(draft: TableDraft, now: number): void {
  const hand = runningHand(draft.state);
  if (!hand?.turn || hand.turn.deadline > now) return;
  const { player } = hand.turn;
  const { seat, away } = seatOfPlayer(draft.state, player);
  // When a called clock runs out the hand is dead, even if it could have checked.
  const move = passiveMove(hand.play, draft.state.settings.calledClock ? 'fold' : 'check');
  draft.emit({ type: 'timedOut', player });
  if (move.type !== 'draw') {
    chargeTimeBank(draft, now);
    if (!away) draft.emit({ type: 'satOut', seat, cause: 'timeout', at: now });
  }
  moveFor(draft, player, move);
}

export function showByChoice(draft: TableDraft, playerId: string): Refusal | undefined {
  const { hand } = draft.state;
  if (runningHand(draft.state))
    return refuse('hand-running', 'Cards can be shown only between hands, and a hand is being played.');
  const player = placeIn(hand, playerId);
  if (!hand || player === undefined)
    return refuse('nothing-to-show', 'You were not dealt into the last hand.');
  return at(hand.play.players, player).shown ? undefined : show(engineDraft(draft), player);
}
