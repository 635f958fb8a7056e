import type { Context } from '../../log/decider.ts';
import { countSurvivors, endIfWon } from '../chips/ending.ts';
import { fixPrizesIfDue, placeFallen } from '../chips/places.ts';
import type { TournamentDraft } from '../draft.ts';
import { balanceTables, breakTables, seatTravellers } from './balance.ts';
import { callRound, isRoundUnderWay } from './hand-for-hand.ts';

/** Places those who have bust, if it may. Outside hand-for-hand that is after each table's report. */
export function takeStock(draft: TournamentDraft, now: number): void {
  const mayPlace = !isRoundUnderWay(draft.state);
  if (mayPlace) endIfWon(draft, now);
  fixPrizesIfDue(draft, now);
  if (mayPlace) placeFallen(draft);
}

/** What a floor manager does after any news, once play has started. */
export function arrange(draft: TournamentDraft, { time, version }: Context): void {
  const { tables, endedBy } = draft.state;
  const isAbandoned =
    tables.some(({ size }) => size > 0) && tables.every(({ size, isDeserted }) => isDeserted || size === 0);
  if (isAbandoned && !endedBy && draft.travellers.length === 0)
    draft.emit({ type: 'endingStarted', cause: 'abandoned', at: time });
  takeStock(draft, time);
  const mayMove = !isRoundUnderWay(draft.state);
  if (draft.state.endedBy) countSurvivors(draft);
  else {
    if (mayMove) breakTables(draft, version);
    seatTravellers(draft, version);
    balanceTables(draft, mayMove);
  }
  if (mayMove) callRound(draft);
}
