import { levelOf, periodAt } from '../../contest/timetable.ts';
import { invariant } from '../../invariant.ts';
import { refuse } from '../../refusal.ts';
import type { TableContext, TableDraft } from '../draft.ts';
import { floorOf, runningHand } from '../facts.ts';
import { attendance } from '../floor/attendance.ts';
import { afterAnyBreak, holdOn, rest } from '../floor/holds.ts';
import { knockOut } from '../floor/knockouts.ts';
import type { FromTable } from '../floor/messages.ts';
import { dealtIn, giveUpPlayers } from '../floor/moves.ts';
import { isAwaitingOrders, report } from '../floor/report.ts';
import { offerRebuys, stackBoughtChips } from '../floor/sales.ts';
import { conductTalks } from '../floor/talks.ts';
import type { TableFormat } from './table-format.ts';

const RUN_BY_TOURNAMENT = refuse('tournament-table', 'This table is run by its tournament: ask there.');

/** One table of many. Its tournament sends it players and orders, and hears of its busts. */
export const tournamentTable: TableFormat = {
  deposit: 'entry',
  isRaked: false,
  hasSitInFee: false,
  refuses: {
    topUps: RUN_BY_TOURNAMENT,
    waitlist: RUN_BY_TOURNAMENT,
    sitting: RUN_BY_TOURNAMENT,
    running: RUN_BY_TOURNAMENT,
  },
  keepsSeats: () => true,
  stakesOf: ({ tournament, settings }) => tournament?.stakes ?? settings.stakes,
  levelAt: (table, time) => periodAt(floorOf(table).terms, floorOf(table).orders.clock, time),
  ownChips: (table) => floorOf(table).chips,
  mayDeal: (table) => holdOn(table) === null && !isAwaitingOrders(floorOf(table)),
  dealsFrom: afterAnyBreak,
  dealtIn,
  beforeHand(draft, { time }) {
    const { terms, orders, talks } = floorOf(draft.state);
    const { level, stakes } = periodAt(terms, orders.clock, time);
    const nextLevelAt = orders.clock.startedAt + levelOf(terms, level + 1).from;
    if (level !== draft.state.tournament?.level)
      draft.emit({ type: 'levelReached', level, stakes, nextLevelAt });
    if (talks) draft.emit({ type: 'talksEnded', cause: 'lapsed' });
  },
  release: () => invariant(false, 'a seat in a tournament is kept'),
  settle(draft, context) {
    stackBoughtChips(draft);
    if (draft.state.status !== 'open' || runningHand(draft.state)) return;
    offerRebuys(draft, context.time);
    if (!floorOf(draft.state).rebuyOffer) report(draft, betweenHands(draft, context));
  },
};

/** A bust may change the table's orders, so nobody is moved on the strength of the old ones. */
function betweenHands(draft: TableDraft, context: TableContext): FromTable[] {
  const busts = knockOut(draft, context.time);
  const mayMove = busts.length === 0 && !isAwaitingOrders(floorOf(draft.state));
  return [
    ...busts,
    ...conductTalks(draft, context.time),
    ...(mayMove ? giveUpPlayers(draft, context) : []),
    ...rest(draft.state),
    ...attendance(draft.state, context.time),
  ];
}
