import { canBet, hasOpponentWithChips } from '../../hand/facts.ts';
import { isBringInDue, legalMoves } from '../../hand/legal-moves.ts';
import { limitOf } from '../../hand/limits.ts';
import { allows, type Move } from '../../hand/moves.ts';
import type { Hand } from '../../hand/state.ts';
import { at } from '../../invariant.ts';
import type { PreAction } from '../../protocol/play/table-parts.ts';
import type { PreActionOffer } from '../../protocol/play/table-view.ts';
import { type Refusal, refuse } from '../../refusal.ts';
import type { CommandOf } from '../commands.ts';
import type { TableContext, TableDraft } from '../draft.ts';
import { latestHand, placeIn, runningHand } from '../facts.ts';
import { SINCE } from '../revisions.ts';
import type { Seat } from '../state.ts';
import { roundIdOf } from './turn-ids.ts';

/** What a player can choose now, at the present price. */
export function preActionsOnOffer(hand: Hand, place: number): PreActionOffer[] {
  const player = at(hand.players, place);
  if (hand.phase !== 'betting' || !canBet(player) || isBringInDue(hand)) return [];
  const owed = hand.round.price - player.bet;
  // Even where the betting is closed to this player for now, another raise would open it again.
  const raises =
    player.stack > owed && hasOpponentWithChips(hand, place) ? limitOf(hand).raises(hand, player) : [];
  const [min, max] = [raises.at(0)?.min, raises.at(-1)?.max];
  const isAllInOutOfReach =
    hand.rules.limit === 'fixed-limit' && player.stack > owed && max !== player.stack + player.bet;
  return [
    { choice: 'checkFold' },
    { choice: 'fold' },
    owed > 0 ? { choice: 'call', amount: Math.min(owed, player.stack) } : { choice: 'check' },
    { choice: 'callAny' },
    ...(min === undefined ? [] : ([{ choice: 'raise', min, max }, { choice: 'raiseAny' }] as const)),
    ...(isAllInOutOfReach ? [] : [{ choice: 'allIn' } as const]),
  ];
}

function isOnOffer(
  hand: Hand,
  place: number,
  { choice, amount = 0, price = hand.round.price }: PreAction,
): boolean {
  if (price !== hand.round.price) return false;
  const offer = preActionsOnOffer(hand, place).find((offered) => offered.choice === choice);
  if (choice === 'call') return offer?.amount === amount;
  if (choice !== 'raise') return offer !== undefined;
  if (hand.rules.limit === 'fixed-limit') return amount === offer?.min || amount === offer?.max;
  // A pot limit may have risen by the time the turn comes, so only the stack bounds the amount now.
  const { stack, bet } = at(hand.players, place);
  return amount >= (offer?.min ?? Infinity) && amount <= stack + bet;
}

function describeOffer({ choice, amount, min, max }: PreActionOffer): string {
  if (amount !== undefined) return `${choice} ${amount}`;
  return min === undefined ? choice : `${choice} ${min === max ? min : `${min} to ${max}`}`;
}

export function preAct(
  draft: TableDraft,
  seat: Seat,
  command: CommandOf<'preAct'>,
  { rules }: TableContext,
): Refusal | undefined {
  const hand = runningHand(draft.state);
  if (!hand || roundIdOf(hand) !== command.round) return refuse('stale-turn', 'That betting round is over.');
  const player = placeIn(hand, seat.playerId);
  if (player === undefined) return refuse('illegal-move', 'You were not dealt into this hand.');
  const { choice, amount, price } = command;
  if (choice === null) {
    if (rules >= SINCE.quietClearing && !canBet(at(hand.play.players, player))) return undefined;
    // Recorded even when nothing was set, so that a late retry of it cannot clear a later choice.
    draft.emit({ type: 'preActionEnded', player, cause: 'cleared' });
    return undefined;
  }
  if (price !== undefined && price !== hand.play.round.price)
    return refuse('price-changed', 'The price has changed.');
  const preAction = {
    choice,
    ...((choice === 'call' || choice === 'raise') && { amount }),
    ...(price !== undefined && { price }),
  };
  if (!isOnOffer(hand.play, player, preAction)) {
    const offers = preActionsOnOffer(hand.play, player).map(describeOffer).join(', ') || 'none';
    return refuse('illegal-move', `That pre-action is not possible now. On offer: ${offers}.`);
  }
  draft.emit({ type: 'preActionSet', player, ...preAction });
  return undefined;
}

/** Cancels those that a change of price has made impossible, so that their owners know at once. */
export function lapsePreActions(draft: TableDraft): void {
  const { players, play } = latestHand(draft.state);
  for (const [player, { preAction }] of players.entries()) {
    if (preAction && !isOnOffer(play, player, preAction)) {
      draft.emit({ type: 'preActionEnded', player, cause: 'lapsed' });
    }
  }
}

/** Ends the pre-action of the player whose turn has come, and returns its move if that is still possible. */
export function takePreAction(draft: TableDraft, player: number): Move | undefined {
  const { players, play } = latestHand(draft.state);
  const { preAction } = at(players, player);
  if (!preAction) return undefined;
  const moves = legalMoves(play);
  const move = movesMeant(play, player, preAction).find((meant) =>
    moves.some((legal) => allows(legal, meant)),
  );
  draft.emit({ type: 'preActionEnded', player, cause: move ? 'used' : 'lapsed' });
  return move;
}

/** In order of preference. */
function movesMeant(hand: Hand, place: number, { choice, amount = 0 }: PreAction): Move[] {
  const { stack, bet } = at(hand.players, place);
  const owed = Math.min(hand.round.price - bet, stack);
  switch (choice) {
    case 'checkFold':
      return [{ type: 'check' }, { type: 'fold' }];
    case 'fold':
    case 'check':
      return [{ type: choice }];
    case 'call':
      return owed === amount ? [{ type: 'call' }] : [];
    case 'callAny':
      return [{ type: 'check' }, { type: 'call' }];
    case 'raise':
      return [{ type: 'raise', to: amount }];
    case 'raiseAny':
      return legalMoves(hand).flatMap((move) =>
        move.type === 'raise' ? { type: 'raise', to: move.min } : [],
      );
    case 'allIn':
      // A call is all there is to put in when it takes the whole stack, or every opponent is all-in.
      return owed === stack || !hasOpponentWithChips(hand, place)
        ? [{ type: 'call' }]
        : [{ type: 'raise', to: stack + bet }];
  }
}
