import { type GameName, gamesOf } from '../../../domain/contest/mix.ts';
import { at } from '../../../domain/invariant.ts';
import type { Game, TableSettings } from '../../../domain/protocol/play/table-settings.ts';
import { stakesLabel } from './format.ts';
import { words } from './language.ts';

/** A table's settings, or a tournament's. */
type Offer = Parameters<typeof gamesOf>[0] & Pick<TableSettings, 'boards' | 'bombPots' | 'runItTwice'>;

export const FORMATS = ['twoBoards', 'bombPots', 'runItTwice'] as const;
export type Format = (typeof FORMATS)[number];

export function formatsOf({ boards, bombPots, runItTwice }: Offer): Format[] {
  const has = { twoBoards: boards ?? bombPots?.boards, bombPots, runItTwice };
  return FORMATS.filter((format) => has[format]);
}

export function formatNames(offer: Offer): string[] {
  // The second board of a bomb pot is a detail of it.
  const named = formatsOf(offer).filter((format) => format !== 'twoBoards' || offer.boards);
  return named.map((format) => words().formats.names[format]);
}

export function limitTitle(offer: Offer): string {
  const { limits, formats } = words();
  return gamesOf(offer).every(({ limit }) => limit === offer.limit)
    ? limits[offer.limit]
    : formats.mixedLimits;
}

/** In a mix, those of its first game. */
export function openingStakes(offer: Offer): string {
  const { stakes, limit } = at(gamesOf(offer), 0);
  return stakesLabel(stakes, limit);
}

export function gameLabel({ variant, limit }: GameName): string {
  return `${words().games[variant]} · ${words().limits[limit]}`;
}

/** A level's stakes. In a mix they say little without its game, which then comes first. */
export function levelLabel({ mix }: Pick<Offer, 'mix'>, game: Game): string {
  const stakes = stakesLabel(game.stakes, game.limit);
  return mix ? `${gameLabel(game)} · ${stakes}` : stakes;
}
