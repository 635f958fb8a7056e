import { cutOf } from '../../fairness/commitment.ts';
import { postForcedBets } from '../../hand/forced-bets.ts';
import type { HandRules } from '../../hand/state.ts';
import { at } from '../../invariant.ts';
import { VARIANTS } from '../../variants/variants.ts';
import { isBetween } from '../around.ts';
import { engineDraft, type TableContext, type TableDraft } from '../draft.ts';
import { nextHandNumber } from '../facts.ts';
import { formatOf, keepsSeats, stakesOf } from '../formats/formats.ts';
import { handRulesOf, NO_RAKE, unitOf } from '../hand-rules.ts';
import { drawHighCards } from '../high-card.ts';
import type { Seat, Table } from '../state.ts';
import { antesOf, blindsOf } from './blinds.ts';
import { buttonBlindLineup, firstLineup, type Lineup, nextButton, nextLineup } from './button.ts';
import { regainedTimeBank } from './clock.ts';

function readySeats(table: Table): readonly Seat[] {
  const ready = table.seats.filter(
    (seat) => seat.stack > 0 && !seat.leaving && (!seat.away || keepsSeats(table)),
  );
  return formatOf(table).dealtIn?.(table, ready) ?? ready;
}

export function canDeal(table: Table): boolean {
  const isOpen = table.status === 'open' && table.pausedAt === null;
  return isOpen && readySeats(table).length >= 2 && (formatOf(table).mayDeal?.(table) ?? true);
}

export function commitDeck(draft: TableDraft, hand: number, context: TableContext): void {
  const commitment = context.commitDeck(hand, VARIANTS[draft.state.settings.variant].deck);
  draft.emit({ type: 'deckCommitted', hand, commitment });
}

export function startHand(draft: TableDraft, context: TableContext): void {
  formatOf(draft.state).beforeHand?.(draft, context);
  const table = draft.state;
  const lineup = VARIANTS[table.settings.variant].forcedBets === 'blinds' ? moveButton(draft, context) : null;
  const dealt = lineup?.dealt ?? readySeats(table);
  const number = nextHandNumber(table);
  const entropy = table.seats.flatMap((seat) => seat.entropy ?? []);
  draft.emit({
    type: 'handStarted',
    number,
    version: context.version,
    at: context.time,
    rules: handRulesOf({ ...table.settings, stakes: stakesOf(table) }, rakeOf(table, dealt.length)),
    rotation: lineup?.rotation ?? null,
    players: dealt.map((seat) => ({
      seat: seat.seat,
      playerId: seat.playerId,
      stack: seat.stack,
      timeBankMs: regainedTimeBank(table, seat),
      ...(seat.bounty ? { bounty: seat.bounty } : {}),
    })),
    entropy,
    cut: cutOf(table.nextCommitment, entropy),
  });
  commitDeck(draft, number + 1, context);
  postForcedBets(engineDraft(draft), {
    ...antesOf(table, dealt, lineup?.rotation.big),
    blinds: lineup ? blindsOf(table, lineup) : [],
  });
}

function moveButton(draft: TableDraft, context: TableContext): Lineup {
  const { settings, hand, seats } = draft.state;
  const ready = readySeats(draft.state);
  const last = hand?.rotation;
  if (settings.buttonBlind) {
    return buttonBlindLineup(ready, last ? nextButton(ready, last) : drawButton(draft, ready, context));
  }
  if (!last) return firstLineup(ready, drawButton(draft, ready, context));
  const lineup = nextLineup(ready, last);
  for (const { seat, owesBigBlind } of seats) {
    const wasPassed =
      seat !== last.big && seat !== lineup.rotation.big && isBetween(last.big, seat, lineup.rotation.big);
    if (wasPassed && !owesBigBlind) draft.emit({ type: 'bigBlindMissed', seat });
  }
  return lineup;
}

function drawButton(draft: TableDraft, ready: readonly Seat[], context: TableContext): number {
  const { order, highCards } = drawHighCards(
    ready.map(({ seat }) => seat),
    context.salt,
  );
  draft.emit({ type: 'buttonDrawn', seat: at(order, 0), highCards });
  return at(order, 0);
}

function rakeOf(table: Table, players: number): HandRules['rake'] {
  if (!formatOf(table).isRaked) return NO_RAKE;
  const { rakePercent, rakeCaps } = table.house;
  const units = players === 2 ? rakeCaps.two : players <= 4 ? rakeCaps.threeOrFour : rakeCaps.more;
  return { percent: rakePercent, cap: Math.floor(units * unitOf(stakesOf(table))) };
}
