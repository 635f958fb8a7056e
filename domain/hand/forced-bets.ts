import { at } from '../invariant.ts';
import type { Blind } from './events.ts';
import type { HandDraft } from './evolve.ts';
import { variantOf } from './facts.ts';

export interface ForcedBets {
  /** One for each player. */
  readonly antes: readonly number[];
  /** Dead antes can be won whole by a player who paid less, as a big-blind ante can. */
  readonly deadAntes: boolean;
  /** In posting order. The player after the last one that is not an `entry` opens the first round. */
  readonly blinds: readonly { readonly player: number; readonly blind: Blind; readonly due: number }[];
}

/** Antes are paid before blinds. The hand then waits for its first cards. */
export function postForcedBets(draft: HandDraft, { antes, deadAntes, blinds }: ForcedBets): void {
  if (antes.some((ante) => ante > 0)) postAntes(draft, antes, deadAntes);
  for (const { player, blind, due } of blinds) {
    const amount = Math.min(due, at(draft.state.players, player).stack);
    if (due > 0) draft.emit({ type: 'blindPosted', player, blind, amount, due });
  }
  draft.emit({ type: 'streetStarted', street: at(variantOf(draft.state).streets, 0).name });
}

function postAntes(draft: HandDraft, antes: readonly number[], deadAntes: boolean): void {
  const affordable = draft.state.players.map(({ stack }, player) => Math.min(at(antes, player), stack));
  // The part of a live ante that nobody can match is not taken, just as an uncalled bet goes back.
  const matched = at(
    affordable.toSorted((a, b) => b - a),
    deadAntes ? 0 : 1,
  );
  affordable.forEach((ante, player) => {
    const amount = Math.min(ante, matched);
    if (amount > 0) draft.emit({ type: 'antePosted', player, amount, dead: deadAntes });
  });
}
