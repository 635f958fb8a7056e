import { shuffle } from '../../fairness/shuffle.ts';
import { at } from '../../invariant.ts';
import { secondsToMs } from '../../time.ts';
import { clockwiseFrom, isBetween } from '../around.ts';
import type { TableContext, TableDraft } from '../draft.ts';
import { floorOf, lastRotation } from '../facts.ts';
import type { Seat, Table } from '../state.ts';
import { type FromTable, luggageOf, type ToTable } from './messages.ts';

/** The first of the seats that the big blind will reach. In stud, and before the first hand, it is drawn. */
function nextBigBlind<Placed extends { readonly seat: number }>(
  { hand }: Table,
  seats: readonly Placed[],
  lot: string,
): Placed {
  return hand?.rotation ? at(clockwiseFrom(hand.rotation.big, seats), 0) : drawn(seats, lot);
}

function drawn<Placed>(seats: readonly Placed[], lot: string): Placed {
  return at(shuffle(seats, 'tapis-seat', lot), 0);
}

export function arrive(draft: TableDraft, arrival: Extract<ToTable, { type: 'seat' }>): void {
  const table = draft.state;
  const { playerId, lot, isBalancing = false } = arrival;
  const free = Array.from({ length: table.settings.seats }, (_, seat) => ({ seat })).filter(
    ({ seat }) => !table.seats.some((taken) => taken.seat === seat),
  );
  const { seat } = isBalancing ? nextBigBlind(table, free, lot) : drawn(free, lot);
  const fullBankMs = secondsToMs(table.settings.timeBankSeconds);
  const { timeBankMs, away, ...brought } = luggageOf(arrival, floorOf(table).terms, fullBankMs);
  draft.emit({ type: 'playerSat', seat, playerId, waitsForBigBlind: isBalancing, timeBankMs });
  draft.emit({ type: 'stackBrought', seat, ...brought });
  if (away) draft.emit({ type: 'satOut', seat, cause: away.cause, at: away.since });
}

/** Gives up players until the table is down to its orders. */
export function giveUpPlayers(draft: TableDraft, { time, salt }: TableContext): FromTable[] {
  const { keep, isEnding } = floorOf(draft.state).orders;
  const moves: FromTable[] = [];
  while (keep !== null && draft.state.seats.length > keep) {
    const { seats } = draft.state;
    const leaver = keep === 0 ? at(seats, 0) : nextBigBlind(draft.state, seats, salt);
    const { seat, playerId, stack, bounty = 0, rebuysLeft = 0, timeBankMs, away } = leaver;
    draft.emit({ type: 'playerLeft', seat, playerId, cause: isEnding ? 'finished' : 'moved', at: time });
    const absence = away && { cause: away.cause, since: away.since };
    const luggage = { stack, bounty, rebuysLeft, timeBankMs, away: absence };
    moves.push({ type: 'moved', playerId, luggage, ...(keep > 0 && { isBalancing: true }) });
  }
  return moves;
}

/** An arrival sits out one hand between the button and the small blind. One moved to balance never posts the small. */
export function dealtIn(table: Table, ready: readonly Seat[]): readonly Seat[] {
  const last = lastRotation(table);
  if (!last || table.settings.buttonBlind) return ready;
  const { small: button, big: small } = last;
  const inLastBlinds = table.hand?.rotation ? table.hand.players : [];
  const mustWait = ({ seat, playerId, waitsForBigBlind }: Seat) =>
    !inLastBlinds.some((player) => player.playerId === playerId && player.seat === seat) &&
    (seat === small ? waitsForBigBlind : seat !== button && isBetween(button, seat, small));
  const dealt = ready.filter((seat) => !mustWait(seat));
  return dealt.length >= 2 ? dealt : ready;
}
