import { gamesOf } from '../../../domain/contest/mix.ts';
import type { Game } from '../../../domain/protocol/play/table-settings.ts';
import { titleOf } from '../../../domain/table/setup/games.ts';
import { VARIANTS } from '../../../domain/variants/variants.ts';

export function gameText({ variant, limit }: Pick<Game, 'variant' | 'limit'>): string {
  return `${VARIANTS[variant].title}, ${limit}`;
}

/** What a table or a tournament deals. */
export function gamesText(
  settings: Parameters<typeof gamesOf>[0] & { readonly boards?: number | undefined },
): string {
  const games = settings.mix
    ? `${titleOf(settings)} (${gamesOf(settings).map(gameText).join('; ')})`
    : gameText(settings);
  return settings.boards ? `${games}, two boards` : games;
}
