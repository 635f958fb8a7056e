import { livePlayers } from '../../hand/facts.ts';
import type { Hand } from '../../hand/state.ts';
import { secondsToMs } from '../../time.ts';
import type { TableDraft } from '../draft.ts';
import type { TableEvent } from '../events.ts';
import { latestHand } from '../facts.ts';

/**
 * Among a finished hand's last events, the streets that were dealt after every live hand was turned over. Each is
 * given by its name and the index of its first card's event.
 */
export function runOutStreets(hand: Hand, events: readonly TableEvent[]): { street: string; from: number }[] {
  const hidden = new Set(livePlayers(hand));
  const streets: { street: string; from: number }[] = [];
  let street: string | undefined;
  for (const [from, event] of events.entries()) {
    if (event.type === 'streetStarted') street = event.street;
    if (event.type === 'shown') hidden.delete(event.player);
    if (event.type !== 'boardDealt' && event.type !== 'cardsDealt') continue;
    if (street && hidden.size === 0) streets.push({ street, from });
    street = undefined;
  }
  return streets;
}

/** As a hand ends. */
export function timeRunOut(draft: TableDraft, now: number): void {
  const { runOutSeconds } = draft.state.settings;
  if (!runOutSeconds) return;
  const { length } = runOutStreets(latestHand(draft.state).play, draft.events);
  if (length > 0) draft.emit({ type: 'runOutTimed', until: now + length * secondsToMs(runOutSeconds) });
}
