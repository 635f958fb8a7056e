import { hashPartsToHex } from '../../fairness/hash.ts';
import type { HandHistory } from '../../protocol/play/hand-history.ts';

/** Always of `digits` digits, and the same for the same id. The first is below 9, which leaves room to count on. */
function numberFor(purpose: string, id: string, digits: number): number {
  const least = 10n ** BigInt(digits - 1);
  return Number(least + (BigInt(`0x${hashPartsToHex(purpose, id)}`) % (8n * least)));
}

/**
 * Trackers drop a hand whose number they have seen, so each table counts from its own point among 8 × 10^15.
 * Sixteen digits is the most that a reader can hold exactly in a double.
 */
export function handNumber({ tableId, number }: HandHistory): number {
  return numberFor('hand-number', tableId, 16) + number;
}

/** The same at every table of a tournament. A sit-and-go has only its table's id. */
export function tournamentNumber({ tournament, tableId }: HandHistory): number {
  return numberFor('tournament-number', tournament?.id ?? tableId, 15);
}

export function playerNumber(playerId: string): number {
  return numberFor('player-number', playerId, 8);
}
