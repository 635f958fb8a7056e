import { cutOf } from '../../fairness/commitment.ts';
import { type ForcedBets, postForcedBets } from '../../hand/forced-bets.ts';
import type { HandRules } from '../../hand/state.ts';
import type { Stakes } from '../../protocol/play/table-settings.ts';
import { VARIANTS } from '../../variants/variants.ts';
import { engineDraft, type TableContext, type TableDraft } from '../draft.ts';
import { nextHandNumber } from '../facts.ts';
import { formatOf } from '../formats/formats.ts';
import { handRulesOf, NO_RAKE, unitOf } from '../hand-rules.ts';
import type { Seat, Table } from '../state.ts';
import { antesOf, blindsOf } from './blinds.ts';
import type { Lineup } from './button.ts';
import { regainedTimeBank } from './clock.ts';
import { type ComingHand, comingHand, followingGame, variantAt } from './games.ts';
import { bombPotLineup, moveButton, readySeats } from './lineup.ts';

export function canDeal(table: Table): boolean {
  const isOpen = table.status === 'open' && table.pausedAt === null;
  return isOpen && readySeats(table).length >= 2 && (formatOf(table).mayDeal?.(table) ?? true);
}

/** For the next hand, which is to be of that game of the mix. */
export function commitDeck(draft: TableDraft, game: number, context: TableContext): void {
  const hand = nextHandNumber(draft.state);
  const commitment = context.commitDeck(hand, variantAt(draft.state, game).deck);
  draft.emit({ type: 'deckCommitted', hand, commitment, ...(draft.state.settings.mix && { game }) });
}

export function startHand(draft: TableDraft, context: TableContext): void {
  formatOf(draft.state).beforeHand?.(draft, context);
  const table = draft.state;
  const coming = comingHand(table, context.time);
  const { game, handsLeft } = coming;
  const lineup = lineupFor(draft, coming, context);
  const dealt = lineup?.dealt ?? readySeats(table);
  const entropy = table.seats.flatMap((seat) => seat.entropy ?? []);
  draft.emit({
    type: 'handStarted',
    number: nextHandNumber(table),
    version: context.version,
    at: context.time,
    rules: handRulesOf({ ...table.settings, ...coming }, rakeOf(table, coming.stakes, dealt.length)),
    ...(game !== undefined && { mix: { game, ...(handsLeft && { handsLeft: handsLeft - 1 }) } }),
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
  commitDeck(draft, followingGame(draft.state), context);
  postForcedBets(engineDraft(draft), forcedBetsOf(table, coming, dealt, lineup));
}

function lineupFor(
  draft: TableDraft,
  { variant, bombPot }: ComingHand,
  context: TableContext,
): Lineup | null {
  if (bombPot) return bombPotLineup(draft, context);
  return VARIANTS[variant].forcedBets === 'blinds' ? moveButton(draft, context) : null;
}

function forcedBetsOf(
  table: Table,
  { stakes, bombPot }: ComingHand,
  dealt: readonly Seat[],
  lineup: Lineup | null,
): ForcedBets {
  const { bombPots } = table.settings;
  if (bombPot && bombPots) return { antes: dealt.map(() => bombPots.ante), deadAntes: false, blinds: [] };
  return {
    ...antesOf(stakes, dealt, lineup?.rotation.big),
    blinds: lineup ? blindsOf(table, stakes, lineup) : [],
  };
}

function rakeOf(table: Table, stakes: Stakes, players: number): HandRules['rake'] {
  if (!formatOf(table).isRaked) return NO_RAKE;
  const { rakePercent, rakeCaps } = table.house;
  const units = players === 2 ? rakeCaps.two : players <= 4 ? rakeCaps.threeOrFour : rakeCaps.more;
  return { percent: rakePercent, cap: Math.floor(units * unitOf(stakes)) };
}
