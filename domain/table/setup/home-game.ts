import { gamesOf, mostSeats } from '../../contest/mix.ts';
import type { NewTable } from '../../protocol/play/new-table.ts';
import type { TableSettings } from '../../protocol/play/table-settings.ts';
import { hasBoard } from '../../variants/boards.ts';
import { VARIANTS } from '../../variants/variants.ts';
import type { Conflict } from './conflict.ts';
import { titleOf } from './games.ts';

type HomeGame = Pick<TableSettings, 'boards' | 'bombPots' | 'runItTwice' | 'runOutSeconds'>;

/** Each is left out while it is off, so that a table without them is stored as it always was. */
export function homeGameOf({ boards, bombPots, runItTwice, runOutSeconds }: NewTable): HomeGame {
  const twoBoards = (count: number | undefined) => count === 2 && { boards: count };
  return {
    ...twoBoards(boards),
    ...(bombPots && {
      bombPots: {
        everyHands: bombPots.everyHands,
        ante: bombPots.ante,
        ...twoBoards(bombPots.boards ?? boards),
      },
    }),
    ...(runItTwice && { runItTwice }),
    ...(runOutSeconds && { runOutSeconds }),
  };
}

export function homeGameConflicts(settings: TableSettings): Conflict[] {
  const { seats, mix, boards, bombPots, runItTwice, sitAndGo, buyIn } = settings;
  const games = gamesOf(settings);
  const withBoard = games.filter(({ variant }) => hasBoard(VARIANTS[variant]));
  const without = games.find((game) => !withBoard.includes(game));
  const limit = mostSeats(withBoard, boards ?? bombPots?.boards);
  const title = titleOf(settings);
  return [
    [
      sitAndGo !== null && typeof mix === 'object' && mix.handsEach !== undefined,
      'options-conflict',
      'In a tournament the game changes with each level: leave out mix.handsEach.',
    ],
    [sitAndGo !== null && bombPots !== undefined, 'options-conflict', 'Bomb pots are for cash tables only.'],
    [
      sitAndGo !== null && runItTwice === true,
      'options-conflict',
      'Running it twice is for cash tables only.',
    ],
    [
      boards !== undefined && without !== undefined,
      'needs-board',
      `${without && VARIANTS[without.variant].title} has no board, and so cannot have two.`,
    ],
    [
      bombPots !== undefined && withBoard.length === 0,
      'needs-board',
      `${title} has no flop for a bomb pot to start on.`,
    ],
    [runItTwice === true && withBoard.length === 0, 'needs-board', `${title} has no board to run twice.`],
    [
      boards !== undefined && bombPots !== undefined && bombPots.boards === undefined,
      'options-conflict',
      'Where every hand has two boards, so do the bomb pots.',
    ],
    [
      seats > limit,
      'deck-too-small',
      `On two boards the deck has cards for ${limit} players, not ${seats}.`,
      { limit },
    ],
    [
      bombPots !== undefined && bombPots.ante > buyIn.max,
      'too-big',
      `bombPots.ante: expected no more than the maximum buy-in, ${buyIn.max}.`,
      { field: 'bombPots.ante', limit: buyIn.max },
    ],
  ];
}
