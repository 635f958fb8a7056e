import type { Scene, Win } from '../scene/scene.ts';
import { classes } from '../ui/classes.ts';
import { boardName, chips, handName, potName } from '../words/format.ts';
import { words } from '../words/language.ts';
import { nameAmong } from '../words/namesakes.ts';
import { BoardMark } from './board-mark.tsx';

/** How many pots, or wins, fit beside the board in full on a phone. */
export const ROOMY = 2;
const MOST_WIN_LINES = 3;
const MOST_SHARES = 6;

interface ResultProps {
  readonly scene: Scene;
  /** All of one board. */
  readonly wins: readonly Win[];
}

/** Where there are too many winners to list, each seat still shows its share. */
export function Result({ wins, scene }: ResultProps) {
  const [first] = wins;
  if (!first) return null;
  const { board } = first;
  const [Line, most] = board === undefined ? [WinLine, MOST_WIN_LINES] : [Share, MOST_SHARES];
  return (
    <div
      class={classes(
        'result',
        wins.length > ROOMY && 'crowded',
        board !== undefined && `of-board board-${board + 1}`,
      )}
    >
      {board !== undefined && <BoardMark board={board} name={boardName(scene, board)} />}
      {wins.length > most ? (
        <strong>{words().table.shared(new Set(wins.map(({ seat }) => seat.seat)).size)}</strong>
      ) : (
        wins.map((win) => <Line key={`${win.seat.seat} ${win.half}`} win={win} scene={scene} />)
      )}
    </div>
  );
}

interface LineProps {
  readonly win: Win;
  readonly scene: Scene;
}

/** Two boards leave no room for sentences. A long name gives way, and never the half or the amount. */
function Share({ win: { seat, amount, half, hand }, scene }: LineProps) {
  return (
    <div class="share">
      <div class="taker">
        {half && <span class="half">{words().log.halves[half]} </span>}
        <strong>{nameAmong(seat, scene.seats)}</strong> <b>+{chips(amount)}</b>
      </div>
      {hand && <span class="made"> {handName(hand)}</span>}
    </div>
  );
}

function WinLine({ win: { seat, amount, half, hand, pots }, scene }: LineProps) {
  const namesPots = scene.awards.some(({ pot }) => pot > 0);
  const { log } = words();
  const [first = 0, last = first] = [pots[0], pots.at(-1)];
  const potNames = pots.length > 2 ? `${potName(first)} … ${potName(last)}` : pots.map(potName).join(', ');
  const about = [namesPots && potNames, hand && handName(hand)].filter(Boolean).join(' · ');
  return (
    <p>
      <strong>
        {log.wins(nameAmong(seat, scene.seats), amount)}
        {half && ` (${log.halves[half]})`}
      </strong>{' '}
      {about && <span>{about}</span>}
    </p>
  );
}
