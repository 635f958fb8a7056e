import { type GameName, MIXES, mostSeats } from '../../../domain/contest/mix.ts';
import { MIX_NAMES } from '../../../domain/protocol/play/table-settings.ts';
import { hasBoard } from '../../../domain/variants/boards.ts';
import type { Limit, VariantName } from '../../../domain/variants/variant.ts';
import { VARIANTS } from '../../../domain/variants/variants.ts';
import type { NewTable } from '../../sdk/index.ts';
import type { Words } from '../words/en.ts';

export const MIX_CHOICES = [...MIX_NAMES, 'custom'] as const;
export type FormatSwitch = keyof Words['formats']['switches'];
export type FormatCount = keyof Words['formats']['fields'];

/** The part of a form that says what is dealt. */
export interface FormatDraft extends GameName, Readonly<Record<FormatSwitch, boolean>> {
  readonly kind: 'cash' | 'sitAndGo';
  /** In place of `variant` and `limit`. */
  readonly mix: (typeof MIX_CHOICES)[number] | undefined;
  /** Those of a custom mix. */
  readonly games: readonly GameName[];
  /** Text, as typed. */
  readonly formatCounts: Readonly<Partial<Record<FormatCount, string>>>;
}

export const NO_FORMATS = {
  games: [
    { variant: 'holdem', limit: 'no-limit' },
    { variant: 'omaha', limit: 'pot-limit' },
  ],
  twoBoards: false,
  bombPots: false,
  bombBoards: false,
  runItTwice: false,
  formatCounts: {},
} as const;

const USUAL_BOMB_POTS = { everyHands: 10, anteInBlinds: 2 };

export function usualLimitOf(variant: VariantName): Limit {
  return VARIANTS[variant].forcedBets === 'blinds' ? 'no-limit' : 'fixed-limit';
}

export function gamesIn({ mix, games, variant, limit }: FormatDraft): readonly GameName[] {
  if (!mix) return [{ variant, limit }];
  return mix === 'custom' ? games : MIXES[mix].games;
}

export function switchesOffered(draft: FormatDraft): FormatSwitch[] {
  const boarded = gamesIn(draft).map(({ variant }) => hasBoard(VARIANTS[variant]));
  const mayDouble = boarded.every(Boolean);
  const isDoubled = mayDouble && draft.twoBoards;
  const mayBomb = draft.kind === 'cash' && boarded.some(Boolean);
  const offers: [FormatSwitch, boolean][] = [
    ['twoBoards', mayDouble],
    ['bombPots', mayBomb],
    ['bombBoards', mayBomb && draft.bombPots && !isDoubled],
    // Two boards are never run twice.
    ['runItTwice', mayBomb && !isDoubled],
  ];
  return offers.flatMap(([name, isOffered]) => (isOffered ? name : []));
}

/** A switch that was ticked and then hidden counts for nothing. */
export function isOn(draft: FormatDraft, name: FormatSwitch): boolean {
  return draft[name] && switchesOffered(draft).includes(name);
}

export function mostSeatsIn(draft: FormatDraft): number {
  return mostSeats(gamesIn(draft), isOn(draft, 'twoBoards') || isOn(draft, 'bombBoards') ? 2 : 1);
}

type Formats = Pick<NewTable, 'variant' | 'limit' | 'mix' | 'boards' | 'bombPots' | 'runItTwice'>;

function gameOrMixOf({ kind, mix, games, variant, limit }: FormatDraft, handsEach?: number): Formats {
  if (!mix) return { variant, limit };
  return { mix: mix === 'custom' ? { games, handsEach: kind === 'cash' ? handsEach : undefined } : mix };
}

export function formatsIn(draft: FormatDraft, bigBlind: number): Formats {
  const typed = (name: FormatCount) =>
    draft.formatCounts[name] ? Number(draft.formatCounts[name]) : undefined;
  const bombPots = {
    everyHands: typed('everyHands') ?? USUAL_BOMB_POTS.everyHands,
    ante: typed('bombAnte') ?? USUAL_BOMB_POTS.anteInBlinds * bigBlind,
    ...(isOn(draft, 'bombBoards') && { boards: 2 }),
  };
  return {
    ...gameOrMixOf(draft, typed('handsEach')),
    ...(isOn(draft, 'twoBoards') && { boards: 2 }),
    ...(isOn(draft, 'bombPots') && { bombPots }),
    ...(isOn(draft, 'runItTwice') && { runItTwice: true }),
  };
}
