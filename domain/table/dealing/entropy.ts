import type { TableCommand } from '../commands.ts';
import type { TableDraft } from '../draft.ts';
import { nextHandNumber, seatOf } from '../facts.ts';

/**
 * A seated player's first contribution to the next deck's cut counts. One that comes too late for its hand
 * is passed over, and does not spoil the command that carried it.
 */
export function addEntropy(draft: TableDraft, playerId: string | undefined, command: TableCommand): void {
  const entropy = 'entropy' in command ? command.entropy : undefined;
  const seat = seatOf(draft.state, playerId);
  if (seat?.entropy !== null || entropy?.hand !== nextHandNumber(draft.state)) return;
  draft.emit({ type: 'entropyAdded', seat: seat.seat, value: entropy.value });
}
