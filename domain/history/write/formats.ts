import type { HandHistory, HistoryFormat } from '../../protocol/play/hand-history.ts';
import type { Refusal } from '../../refusal.ts';
import { writePhh } from './phh/hand.ts';
import { writePokerStars } from './pokerstars/hand.ts';

export type TextFormat = Exclude<HistoryFormat, 'json'>;

/** A writer is given one viewer's history and nothing else, so it cannot name a card that is hidden from them. */
export function writeHand(format: TextFormat, history: HandHistory): string | Refusal {
  return format === 'phh' ? writePhh(history) : writePokerStars(history);
}

/** A written hand as one of many in a file. `position` counts from 1. */
export function asEntry(format: TextFormat, hand: string, position: number): string {
  return format === 'phh' ? `[${position}]\n${hand}\n` : `${hand}\n\n\n`;
}
