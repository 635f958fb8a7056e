import type { FromTable } from '../../table/floor/messages.ts';
import { payBounty } from '../chips/places.ts';
import { endSale } from '../chips/requests.ts';
import { type TournamentDraft, tellTable } from '../draft.ts';
import { takeStock } from './arrange.ts';

/** Takes in one thing that a table has reported. */
export function hearTable(draft: TournamentDraft, table: number, message: FromTable, now: number): void {
  switch (message.type) {
    case 'busted':
      for (const player of message.players) draft.emit({ type: 'playerBusted', ...player, table });
      for (const { playerId, paid } of message.knockouts) payBounty(draft, playerId, paid);
      takeStock(draft, now);
      return;
    case 'moved': {
      const { type: _, ...traveller } = message;
      draft.emit({ type: 'playerTaken', playerId: traveller.playerId, table });
      draft.travellers.push(traveller);
      // The champion's finish belongs in the history of the last hand.
      const prize = draft.state.endedBy === 'won' ? draft.state.payouts?.[0] : undefined;
      if (prize !== undefined)
        tellTable(draft, table, { type: 'placed', playerId: traveller.playerId, place: 1, prize });
      return;
    }
    case 'sold':
      endSale(draft, message);
      return;
    case 'rested':
      draft.emit({ type: 'tableRested', table });
      return;
    case 'attendance':
      draft.emit({ type: 'attendanceTaken', table, isDeserted: message.isDeserted });
      return;
    case 'dealAgreed':
      if (!draft.state.endedBy) draft.emit({ type: 'endingStarted', cause: 'deal', at: now });
      return;
    case 'closed':
      draft.emit({ type: 'tableClosed', table });
      return;
  }
}
