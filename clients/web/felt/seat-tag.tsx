import { sum } from '../../../domain/sum.ts';
import type { Scene, SceneSeat, Win } from '../scene/scene.ts';
import { classes } from '../ui/classes.ts';
import { boardName, chanceLabel, chips } from '../words/format.ts';
import { words } from '../words/language.ts';
import { BoardMark } from './board-mark.tsx';

interface SeatTagProps {
  readonly scene: Scene;
  readonly seat: SceneSeat;
  /** This seat's. */
  readonly wins: readonly Win[];
}

/** The one thing that a seat has to say: what it won, its chance in an all-in, or else what it last did. */
export function SeatTag({ scene, seat, wins }: SeatTagProps) {
  if (wins.length > 0) {
    const won = `+${chips(sum(wins, ({ amount }) => amount))}`;
    const boards = [...scene.boards.keys()].filter((board) => wins.some((win) => win.board === board));
    return (
      <span key={won} class="tag tag-won">
        {won}
        {boards.map((board) => (
          <BoardMark key={board} board={board} name={boardName(scene, board)} />
        ))}
      </span>
    );
  }
  const chance = scene.chances.find((each) => each.seat === seat.seat);
  if (chance) {
    const isAhead = scene.chances.every(({ share }) => share <= chance.share);
    return (
      <span
        key={chance.share}
        class={classes('tag tag-chance', isAhead && 'ahead')}
        title={words().formats.chance}
      >
        <span class="unseen">{words().formats.chance} </span>
        {chanceLabel(chance.share)}
      </span>
    );
  }
  const deed = deedOf(seat);
  return deed ? (
    <span key={deed.text} class={`tag tag-${deed.kind}`}>
      {deed.text}
    </span>
  ) : null;
}

function deedOf({
  status,
  lastAction,
}: SceneSeat): { readonly kind: string; readonly text: string } | undefined {
  const { seat } = words();
  if (lastAction?.type === 'draw') return { kind: 'draw', text: seat.drew(lastAction.amount ?? 0) };
  if (status !== 'playing' && status !== 'waiting') return { kind: status, text: seat.status[status] };
  return lastAction ? { kind: lastAction.type, text: seat.actions[lastAction.type] } : undefined;
}
