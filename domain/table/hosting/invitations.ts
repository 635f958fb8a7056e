import type { Refusal } from '../../refusal.ts';
import { refuse } from '../../refusal.ts';
import type { TableContext, TableDraft } from '../draft.ts';
import { seatOf } from '../facts.ts';
import { SINCE } from '../revisions.ts';
import { isHost, REMOVED } from '../seating/access.ts';
import { isWaiting } from '../seating/waitlist.ts';
import { checkRoomIn } from './host.ts';

export const UNKNOWN_INVITATION = refuse('unknown-invitation', 'No open table has that invitation code.');

export function acceptInvitation(
  draft: TableDraft,
  playerId: string,
  code: string,
  { rules }: TableContext,
): Refusal | undefined {
  const table = draft.state;
  if (table.status !== 'open' || table.invitationCode !== code) return UNKNOWN_INVITATION;
  if (table.barred.includes(playerId)) return REMOVED;
  if (isHost(table, playerId) || table.invited.includes(playerId)) return undefined;
  if (checkRoomIn(table.invited) && rules >= SINCE.lapsingInvitations) {
    // The earliest guest who is no longer here. The code still lets them back.
    const gone = table.invited.find((id) => !seatOf(table, id) && !isWaiting(table, id));
    if (gone !== undefined) draft.emit({ type: 'invitationLapsed', playerId: gone });
  }
  const refusal = checkRoomIn(draft.state.invited);
  if (!refusal) draft.emit({ type: 'invitationAccepted', playerId });
  return refusal;
}
