import { type Refusal, refuse } from '../../refusal.ts';
import { secondsToMs } from '../../time.ts';
import type { TableDraft } from '../draft.ts';
import { floorOf, runningHand } from '../facts.ts';
import type { Seat, Table } from '../state.ts';
import type { FromTable } from './messages.ts';

const TALKS_MS = secondsToMs(60);

export const NO_DEAL_NOW = refuse(
  'no-deal-now',
  'A deal is made at the final table, once the prizes are fixed.',
);

export function mayTalk({ floor }: Table): boolean {
  return Boolean(floor?.orders.isFinal && !floor.orders.isSelling && floor.orders.keep === null);
}

/**
 * Consent is to the stacks as they are, so during a hand a yes only proposes. A proposal holds the table, which each
 * player can do once a level.
 */
export function answerDeal(draft: TableDraft, { playerId }: Seat, accept: boolean): Refusal | undefined {
  if (!mayTalk(draft.state)) return NO_DEAL_NOW;
  const { talks, proposers } = floorOf(draft.state);
  if (!accept) {
    if (talks) draft.emit({ type: 'talksEnded', cause: 'declined' });
    return undefined;
  }
  const [isPlaying, holdsTable] = [runningHand(draft.state) !== undefined, !proposers.includes(playerId)];
  if (isPlaying && !talks && !holdsTable)
    return refuse('no-deal-now', 'You have already held the table for a deal in this level.');
  if (!talks || (holdsTable && !talks.holdsTable)) draft.emit({ type: 'dealProposed', playerId, holdsTable });
  if (!isPlaying && !talks?.agreed.includes(playerId)) draft.emit({ type: 'dealAccepted', playerId });
  return undefined;
}

/** Between hands. */
export function conductTalks(draft: TableDraft, now: number): FromTable[] {
  const { talks } = floorOf(draft.state);
  if (!talks) return [];
  const { seats } = draft.state;
  if (!mayTalk(draft.state) || seats.length < 2 || (talks.until !== null && talks.until <= now)) {
    draft.emit({ type: 'talksEnded', cause: 'lapsed' });
  } else if (seats.every(({ playerId }) => talks.agreed.includes(playerId))) {
    draft.emit({ type: 'talksEnded', cause: 'agreed' });
    return [{ type: 'dealAgreed' }];
  } else if (talks.holdsTable && talks.until === null)
    draft.emit({ type: 'talksOpened', until: now + TALKS_MS });
  return [];
}
