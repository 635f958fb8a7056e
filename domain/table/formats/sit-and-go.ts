import { apportion } from '../../apportion.ts';
import { icmShares } from '../../contest/icm.ts';
import { tiedPrizes } from '../../contest/payouts.ts';
import { at } from '../../invariant.ts';
import { refuse } from '../../refusal.ts';
import { sum } from '../../sum.ts';
import { minutesToMs } from '../../time.ts';
import type { TableContext, TableDraft } from '../draft.ts';
import { isAbandoned, latestHand, runningHand, seatAt } from '../facts.ts';
import { drawHighCards } from '../high-card.ts';
import { SINCE } from '../revisions.ts';
import type { Seat, Table } from '../state.ts';
import { unseat } from '../unseat.ts';
import { levelAt, raiseLevel } from './levels.ts';
import type { TableFormat } from './table-format.ts';

/** A tournament at one table. It starts when every seat is taken, and until then an entry can be taken back. */
export const sitAndGo: TableFormat = {
  deposit: 'entry',
  isRaked: false,
  hasSitInFee: false,
  refuses: {
    topUps: refuse('no-top-ups', 'Chips cannot be added in a sit-and-go.'),
    waitlist: refuse('no-waitlist', 'A sit-and-go has no waiting list.'),
  },
  keepsSeats: ({ tournament }) => tournament !== null,
  stakesOf: ({ tournament, settings }) => tournament?.stakes ?? settings.stakes,
  ownChips: ({ tournament, seats, settings }) =>
    tournament && seats.length > 0 ? settings.seats * (settings.sitAndGo?.startingStack ?? 0) : 0,
  levelAt,
  afterSitting: startIfFull,
  beforeHand: (draft, { time }) => raiseLevel(draft, time),
  release: (draft, seat, cause, now) =>
    unseat(draft, seat, cause, { reason: 'entryReturned', amount: seat.brought }, now),
  settle(draft, context) {
    if (!draft.state.tournament || runningHand(draft.state)) return;
    if (draft.events.some(({ type }) => type === 'handEnded')) {
      knockOut(draft, context.time);
      closeIfAbandoned(draft, context.time);
    }
    if (draft.state.status === 'closing') shareOutPrizes(draft, context);
  },
};

function startIfFull(draft: TableDraft, context: TableContext): void {
  const table = draft.state;
  const { sitAndGo: terms, seats } = table.settings;
  if (!terms || table.tournament || table.seats.length < seats) return;
  const { order, highCards } = drawHighCards(
    table.seats.map(({ seat }) => seat),
    context.salt,
  );
  draft.emit({
    type: 'tournamentStarted',
    highCards,
    seating: order.map((seat) => seatAt(table, seat).playerId),
    stack: terms.startingStack,
    // A pause delays the levels by its whole length, so one already under way counts from its start.
    nextLevelAt: (table.pausedAt ?? context.time) + minutesToMs(terms.levelMinutes),
  });
}

/** What each place from 1 to `last` wins. */
function prizesUpTo({ settings }: Table, last: number): number[] {
  const prizes = settings.sitAndGo
    ? apportion(settings.sitAndGo.entry * settings.seats, settings.sitAndGo.prizes)
    : [];
  return Array.from({ length: last }, (_, index) => prizes[index] ?? 0);
}

function finish(draft: TableDraft, seat: Seat, place: number, prize: number, now: number): void {
  draft.emit({ type: 'playerFinished', playerId: seat.playerId, place, prize });
  unseat(draft, seat, 'finished', { reason: 'prize', amount: prize }, now);
}

/** Players knocked out in one hand rank by the stack they started it with. Equal stacks share a place. */
function knockOut(draft: TableDraft, now: number): void {
  const busted = latestHand(draft.state).players.filter(({ seat }) => seatAt(draft.state, seat).stack === 0);
  const startingStacks = [...new Set(busted.map((player) => player.startingStack))].sort((a, b) => a - b);
  for (const startingStack of startingStacks) {
    const tied = busted.filter((player) => player.startingStack === startingStack);
    const place = draft.state.seats.length - tied.length + 1;
    const shares = tiedPrizes(prizesUpTo(draft.state, draft.state.seats.length), place, tied.length);
    for (const [index, { seat }] of tied.entries()) {
      finish(draft, seatAt(draft.state, seat), place, at(shares, index), now);
    }
  }
  if (draft.state.seats.length > 1) return;
  finish(draft, at(draft.state.seats, 0), 1, draft.state.prizePool, now);
  if (draft.state.status === 'open') draft.emit({ type: 'closingStarted', cause: 'finished' });
}

function closeIfAbandoned(draft: TableDraft, now: number): void {
  if (draft.state.status === 'open' && isAbandoned(draft.state, now))
    draft.emit({ type: 'closingStarted', cause: 'abandoned' });
}

/** When one is stopped early, the survivors rank by their chips and share the prizes still to be won. */
function shareOutPrizes(draft: TableDraft, { time, rules }: TableContext): void {
  const { seats } = draft.state;
  if (seats.length === 0) return;
  const share = rules >= SINCE.icm ? icmShares : sharesByChips;
  const shares = share(
    seats.map(({ stack }) => stack),
    prizesUpTo(draft.state, seats.length),
  );
  for (const [index, seat] of seats.entries()) {
    const place = 1 + seats.filter(({ stack }) => stack > seat.stack).length;
    finish(draft, seat, place, at(shares, index), time);
  }
}

/** Each gets the prize already sure, and the rest goes by the chips. The leader could get more than first prize. */
function sharesByChips(stacks: readonly number[], prizes: readonly number[]): number[] {
  const sure = at(prizes, stacks.length - 1);
  return apportion(
    sum(prizes, (prize) => prize - sure),
    stacks,
  ).map((share) => sure + share);
}
