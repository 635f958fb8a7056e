import type { Stakes } from '../../../../domain/protocol/play/table-settings.ts';
import type { Level } from '../../../../domain/protocol/tournaments/tournament.ts';
import { BREAK_MINUTES, type Game, hasBlinds, stepsAbove } from './level-draft.ts';

export const STRUCTURE_NAMES = ['turbo', 'regular', 'deep'] as const;
export type StructureName = (typeof STRUCTURE_NAMES)[number];

export const STRUCTURES: Readonly<
  Record<StructureName, { readonly startingStack: number; readonly levelMinutes: number }>
> = {
  turbo: { startingStack: 1500, levelMinutes: 3 },
  regular: { startingStack: 3000, levelMinutes: 6 },
  deep: { startingStack: 10_000, levelMinutes: 10 },
};

const LEVELS = 20;
const MINUTES_BETWEEN_BREAKS = 60;

function openingOf(game: Game, hasBigBlindAnte: boolean): Stakes {
  const bets = { smallBet: 20, bigBet: 40 };
  if (!hasBlinds(game)) return { ante: 2, bringIn: 5, ...bets };
  return {
    smallBlind: game.buttonBlind ? 0 : 10,
    bigBlind: 20,
    ante: 0,
    ...bets,
    ...(hasBigBlindAnte && { bigBlindAnte: 20 }),
  };
}

/** The room's own ladder, with a break after each hour of play. */
export function readyLevels(game: Game, minutes: number, hasBigBlindAnte: boolean): Level[] {
  const opening = openingOf(game, hasBigBlindAnte);
  const perBreak = Math.ceil(MINUTES_BETWEEN_BREAKS / minutes);
  return Array.from({ length: LEVELS }, (_, step): Level[] => {
    const level = { stakes: stepsAbove(opening, step), minutes };
    return step > 0 && step % perBreak === 0 ? [{ breakMinutes: BREAK_MINUTES }, level] : [level];
  }).flat();
}
