import { gameAtLevel, gamesOf } from '../../contest/mix.ts';
import { at } from '../../invariant.ts';
import type { Game } from '../../protocol/play/table-settings.ts';
import { hasBoard } from '../../variants/boards.ts';
import type { Variant } from '../../variants/variant.ts';
import { VARIANTS } from '../../variants/variants.ts';
import { latestHand, nextHandNumber } from '../facts.ts';
import { formatOf, stakesOf } from '../formats/formats.ts';
import type { Table } from '../state.ts';

/** What a hand is to be dealt as. */
export interface ComingHand extends Game {
  readonly bombPot: boolean;
  readonly boards: number;
  /** Its place in a mix. */
  readonly game?: number;
  /** Of that game, this one included. Where there are levels, they decide instead. */
  readonly handsLeft?: number;
  readonly handsToBombPot?: number;
}

export function variantAt({ settings }: Table, game = 0): Variant {
  return VARIANTS[at(gamesOf(settings), game).variant];
}

export function latestGame(table: Table): Game {
  return at(gamesOf(table.settings, stakesOf(table)), latestHand(table).mix?.game ?? 0);
}

/** The next hand, if it started at that time. */
export function comingHand(table: Table, time: number): ComingHand {
  const { mix, bombPots, boards = 1 } = table.settings;
  const level = formatOf(table).levelAt?.(table, time);
  const place = mix && (level ? { game: gameOfLevelOrDeck(table, level.level) } : countedGame(table));
  const game = at(gamesOf(table.settings, level?.stakes), place?.game ?? 0);
  if (!bombPots) return { ...game, bombPot: false, boards, ...place };
  const handsToBombPot = Math.max(0, (table.lastBombPot ?? 0) + bombPots.everyHands - nextHandNumber(table));
  const bombPot = handsToBombPot === 0 && hasBoard(VARIANTS[game.variant]);
  return { ...game, bombPot, boards: (bombPot && bombPots.boards) || boards, ...place, handsToBombPot };
}

/** Players have cut the deck that was committed, so a level whose game needs another waits one hand for it. */
function gameOfLevelOrDeck(table: Table, level: number): number {
  const [wanted, committed] = [gameAtLevel(table.settings, level), table.nextGame ?? 0];
  return variantAt(table, wanted).deck === variantAt(table, committed).deck ? wanted : committed;
}

function countedGame({ settings: { mix }, hand, seats, nextGame = 0 }: Table): {
  game: number;
  handsLeft: number;
} {
  const handsEach = (typeof mix === 'object' && mix.handsEach) || Math.max(2, seats.length);
  return { game: nextGame, handsLeft: hand?.mix?.handsLeft || handsEach };
}

/** The game to shuffle for, as a hand starts. */
export function followingGame(table: Table): number {
  const { settings, tournament } = table;
  if (tournament) return gameAtLevel(settings, tournament.level);
  const { game = 0, handsLeft } = latestHand(table).mix ?? {};
  return handsLeft ? game : (game + 1) % gamesOf(settings).length;
}
