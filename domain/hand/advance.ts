import { at } from '../invariant.ts';
import type { HandEvent } from './events.ts';
import type { HandDraft } from './evolve.ts';
import { countLive, variantOf } from './facts.ts';
import { pendingStep } from './next-step.ts';
import { openerOf } from './opener.ts';
import { dependsOnUnknownCards, settle } from './settle.ts';
import { uncalledBet } from './side-pots.ts';
import type { Hand } from './state.ts';

/** Makes every transition that needs neither a card nor a player's choice. */
export function advance(draft: HandDraft): void {
  while (draft.state.phase !== 'over') {
    if (countLive(draft.state) === 1) {
      collectBets(draft);
      settle(draft);
      return;
    }
    const step = pendingStep(draft.state);
    if (step?.type === 'showdown' && step.players.length === 0 && !dependsOnUnknownCards(draft.state)) {
      settle(draft);
    }
    if (step !== undefined) return;
    const opener = draft.state.phase === 'dealing' ? openerOf(draft.state) : undefined;
    if (opener === undefined) endStreet(draft);
    else draft.emit({ type: 'bettingOpened', player: opener });
  }
}

function endStreet(draft: HandDraft): void {
  collectBets(draft);
  draft.emit(afterStreet(draft.state));
}

function afterStreet(hand: Hand): HandEvent {
  const { streets } = variantOf(hand);
  const { rerun } = hand;
  const next = streets[hand.street + 1];
  if (next && rerun?.board) return { type: 'streetStarted', street: next.name, board: rerun.board };
  if (next) return { type: 'streetStarted', street: next.name };
  if (rerun?.board === 0) return { type: 'streetStarted', street: at(streets, rerun.street).name, board: 1 };
  return { type: 'showdownStarted' };
}

function collectBets(draft: HandDraft): void {
  const { phase, round } = draft.state;
  if (phase !== 'betting' && round.price === 0) return;
  const uncalled = uncalledBet(draft.state);
  if (uncalled) draft.emit({ type: 'betReturned', player: uncalled.player, amount: uncalled.amount });
  draft.emit({ type: 'betsCollected' });
}
