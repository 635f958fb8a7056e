import { gamesOf } from '../../../domain/contest/mix.ts';
import type { EventView } from '../../../domain/protocol/play/event-view.ts';
import type { Game } from '../../../domain/protocol/play/table-settings.ts';
import type { SeatView, TableView } from '../../sdk/index.ts';
import { showing, stepsOf } from './apply-event.ts';
import { NO_HAND, NOT_DEALT, type Scene, type SceneSeat, seatIn } from './scene.ts';

/** That of the hand in play, or else of the next. */
export function gameAt({ settings, tournament, hand, nextHand }: TableView): Game {
  const usual = nextHand ?? { ...settings, stakes: tournament?.stakes ?? settings.stakes };
  const { variant = usual.variant, limit = usual.limit, stakes = usual.stakes } = hand ?? {};
  return { variant, limit, stakes };
}

function bare(table: TableView): Scene {
  const { settings, seats } = table;
  return {
    ...NO_HAND,
    ...gameAt(table),
    seatCount: settings.seats,
    seats: seats.map((seat) => ({ ...seat, hasShown: false })),
  };
}

function samePlayerIn(scene: Scene | undefined, { seat, playerId }: Pick<SeatView, 'seat' | 'playerId'>) {
  const taken = scene && seatIn(scene, seat);
  return taken?.playerId === playerId ? taken : undefined;
}

/** In a mix, the table may have moved on to another. */
function gameJustPlayed({ settings, tournament, lastHand }: TableView): Game | undefined {
  return gamesOf(settings, tournament?.stakes).find(
    ({ variant, limit }) => variant === lastHand?.variant && limit === lastHand.limit,
  );
}

/**
 * Where a hand's events start from. The snapshot's own stacks have already paid for them, so the events are
 * played once to see how much that was. A hand that is already over may have been followed by a top-up.
 */
export function sceneBeforeHand(
  table: TableView,
  events: readonly EventView[],
  earlier: Scene | undefined,
): Scene {
  const unpaid = { ...bare(table), seats: table.seats.map((seat) => ({ ...seat, ...NOT_DEALT })) };
  const paidTwice = stepsOf(unpaid, events).at(-1)?.after;
  const seats = unpaid.seats.map((seat) => {
    const workedBack = 2 * seat.stack - (samePlayerIn(paidTwice, seat)?.stack ?? seat.stack);
    return { ...seat, stack: table.hand ? workedBack : (samePlayerIn(earlier, seat)?.stack ?? workedBack) };
  });
  return { ...unpaid, ...(!table.hand && gameJustPlayed(table)), seats };
}

/**
 * The snapshot has the last word. `played` is where its events led, and adds what a snapshot forgets once
 * a hand is over: the button, the up cards and one's own.
 */
export function sceneOfTable(table: TableView, played: Scene): Scene {
  const { hand, lastHand } = table;
  if (hand) {
    const { number, button, board, boards = [board], bombPot = false, pots } = hand;
    return { ...bare(table), hand: number, button, boards, isBombPot: bombPot, pots, swept: played.swept };
  }
  const isDeserted = table.seats.length === 0 && !table.tournament;
  const isReseated = table.seats.some((seat) => !samePlayerIn(played, seat));
  if (!lastHand || played.hand !== lastHand.number || isReseated || isDeserted) return bare(table);

  const withCards = (seat: SceneSeat): SceneSeat => {
    const now = table.seats.find((taken) => taken.seat === seat.seat);
    const shown = lastHand.shown.find((hand) => hand.seat === seat.seat);
    const isOut = now?.status === 'sittingOut' && seat.status !== 'folded';
    const status = isOut ? 'sittingOut' : seat.status === 'folded' ? 'folded' : 'waiting';
    return {
      ...seat,
      ...(shown && showing(seat, shown.cards)),
      bet: 0,
      lastAction: null,
      status,
      stack: now?.stack ?? seat.stack,
      bounty: now?.bounty,
      runsItTwice: now?.runsItTwice,
    };
  };
  // Whoever is knocked out of a sit-and-go leaves at once, but their last hand stays to be seen.
  const seats = played.seats.filter(
    (seat) => table.tournament || table.seats.some((taken) => taken.seat === seat.seat),
  );
  return {
    ...played,
    pots: [],
    boards: lastHand.boards ?? [lastHand.board],
    awards: lastHand.awards,
    seats: seats.map(withCards),
  };
}
