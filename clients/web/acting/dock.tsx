import type { ComponentChildren } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import type { BestHand } from '../../../domain/protocol/play/table-view.ts';
import type { Move, SeatView, TableView } from '../../sdk/index.ts';
import { BoardMark } from '../felt/board-mark.tsx';
import type { Discards } from '../felt/seat-cards.tsx';
import type { LiveTable } from '../session/live-table.ts';
import { classes } from '../ui/classes.ts';
import { attempt } from '../ui/notices.ts';
import { handName } from '../words/format.ts';
import { words } from '../words/language.ts';
import { Betting } from './betting.tsx';
import { Drawing } from './drawing.tsx';
import { GuardContext, useGuard } from './guard.ts';
import { PreActions } from './pre-actions.tsx';
import { Resting } from './resting.tsx';

interface DockProps {
  readonly live: LiveTable;
  readonly table: TableView;
  readonly you: NonNullable<TableView['you']>;
  readonly own: SeatView;
  /** False while the felt is still showing what led here. */
  readonly isCurrent: boolean;
  readonly canShow: boolean;
  readonly discards: Discards | undefined;
  readonly onAddChips: () => void;
  /** What a tournament asks of the player while they have nothing to play. */
  readonly question?: ComponentChildren;
}

/** A seated player's controls, below the felt. */
export function Dock(props: DockProps) {
  const { live, you, own, isCurrent } = props;
  const guard = useGuard(meaningOf(props));
  const isSending = you.turn !== null && live.sending.value === you.turn.id;
  const { act, seat } = words();
  const ref = useRef<HTMLElement>(null);
  const turnId = isCurrent ? you.turn?.id : undefined;
  const best = isCurrent ? you.best : null;
  // The control that had the focus is gone with each turn. Someone typing elsewhere is left alone.
  useLayoutEffect(() => {
    if (document.activeElement === document.body) ref.current?.focus({ preventScroll: true });
  }, [turnId]);
  // On a short screen, the controls may be out of sight: at each turn, and when the player is first dealt in.
  const isDealtIn = own.cards.length > 0;
  const hasPlayed = useRef(false);
  useEffect(() => {
    const isWanted = turnId || (isDealtIn && !hasPlayed.current);
    hasPlayed.current ||= isDealtIn;
    if (isWanted && !document.activeElement?.matches('input:not([type=checkbox])'))
      ref.current?.scrollIntoView({ block: 'end' });
  }, [turnId, isDealtIn]);
  return (
    <section
      ref={ref}
      class={classes('dock', turnId && 'awaited', isSending && 'sending')}
      aria-label={act.title}
      tabIndex={-1}
    >
      <div class="holding">
        <p class="cue" aria-live="assertive">
          {turnId && (isSending ? act.sending : act.yourTurn)}
        </p>
        {best && <BestHands bests={you.bests ?? [best]} />}
        {best && own.position && <p class="hint position">{seat.positions[own.position]}</p>}
      </div>
      <GuardContext.Provider value={isSending ? { isSettled: false, press() {} } : guard}>
        {isCurrent && <Controls {...props} />}
      </GuardContext.Provider>
    </section>
  );
}

/** One for each board. */
function BestHands({ bests }: { readonly bests: readonly BestHand[] }) {
  const { act, formats } = words();
  const hasTwo = bests.length > 1;
  return (
    <div>
      {bests.map((best, board) => (
        <p key={board} class={classes('best-hand', hasTwo && 'of-board')}>
          <span class="unseen">{act.yourHand} </span>
          {hasTwo && <BoardMark board={board} name={formats.board(board + 1)} />}{' '}
          <strong>{handName(best)}</strong> {best.low && <span>{handName(best.low)}</span>}
        </p>
      ))}
    </div>
  );
}

/** All that decides which buttons the dock has, and what each would cost. */
function meaningOf({ table: { hand }, you, own, isCurrent, canShow }: DockProps): string {
  if (!isCurrent) return '';
  if (you.turn) return JSON.stringify(you.turn);
  return JSON.stringify(
    you.preActions.length > 0
      ? [hand?.round, hand?.price, you.preActions]
      : [own.status, own.sittingOut, canShow],
  );
}

function Controls({ live, table, you, own, canShow, discards, onAddChips, question }: DockProps) {
  const { turn } = you;
  if (turn) {
    const play = (move: Move) => attempt(live.play(turn.id, move));
    return discards ? (
      <Drawing own={own} discards={discards} play={play} />
    ) : (
      <Betting key={turn.id} table={table} own={own} moves={turn.moves} play={play} />
    );
  }
  if (table.hand && you.preActions.length > 0)
    return <PreActions key={table.hand.round} table={table} hand={table.hand} you={you} />;
  return (
    <Resting table={table} you={you} own={own} canShow={canShow} onAddChips={onAddChips}>
      {question}
    </Resting>
  );
}
