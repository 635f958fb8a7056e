import { at } from '../../invariant.ts';
import { isBetween } from '../around.ts';
import type { TableContext, TableDraft } from '../draft.ts';
import type { Rotation } from '../events.ts';
import { lastRotation } from '../facts.ts';
import { formatOf, keepsSeats } from '../formats/formats.ts';
import { drawHighCards } from '../high-card.ts';
import type { Seat, Table } from '../state.ts';
import { buttonBlindLineup, firstLineup, type Lineup, nextButton, nextLineup } from './button.ts';

export function readySeats(table: Table): readonly Seat[] {
  return table.seats.filter((seat) => seat.stack > 0 && !seat.leaving && (!seat.away || keepsSeats(table)));
}

/** For a hand with blinds. */
export function moveButton(draft: TableDraft, context: TableContext): Lineup {
  const table = draft.state;
  const ready = formatOf(table).dealtIn?.(table, readySeats(table)) ?? readySeats(table);
  const last = lastRotation(table);
  if (!last) {
    const button = drawButton(draft, ready, context);
    return table.settings.buttonBlind ? buttonBlindLineup(ready, button) : firstLineup(ready, button);
  }
  const lineup = lineupAfter(table, ready, last);
  if (table.settings.buttonBlind) return lineup;
  for (const { seat, owesBigBlind } of table.seats) {
    const wasPassed =
      seat !== last.big && seat !== lineup.rotation.big && isBetween(last.big, seat, lineup.rotation.big);
    if (wasPassed && !owesBigBlind) draft.emit({ type: 'bigBlindMissed', seat });
  }
  return lineup;
}

function lineupAfter({ settings }: Table, ready: readonly Seat[], last: Rotation): Lineup {
  return settings.buttonBlind ? buttonBlindLineup(ready, nextButton(ready, last)) : nextLineup(ready, last);
}

/** Whoever chose to put nothing in before their big blind is left out, if two others can play. */
export function bombPotLineup(draft: TableDraft, context: TableContext): Lineup {
  const ready = readySeats(draft.state);
  const willing = ready.filter(({ waitsForBigBlind }) => !waitsForBigBlind);
  const dealt = willing.length >= 2 && lastRotation(draft.state) ? willing : ready;
  return buttonBlindLineup(dealt, bombPotButton(draft.state, ready) ?? drawButton(draft, dealt, context));
}

/** It stays where it is, which after stud is one seat on. Where every hand is a bomb pot, it has to move. */
function bombPotButton(table: Table, ready: readonly Seat[]): number | undefined {
  const [latest, blinds] = [table.hand?.rotation, lastRotation(table)];
  if (latest) return blinds ? latest.button : nextButton(ready, latest);
  return blinds && lineupAfter(table, ready, blinds).rotation.button;
}

function drawButton(draft: TableDraft, ready: readonly Seat[], context: TableContext): number {
  const { order, highCards } = drawHighCards(
    ready.map(({ seat }) => seat),
    context.salt,
  );
  draft.emit({ type: 'buttonDrawn', seat: at(order, 0), highCards });
  return at(order, 0);
}
