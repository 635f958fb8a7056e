import type { ComponentChildren } from 'preact';
import type { SeatView, TableView } from '../../sdk/index.ts';
import { useSession } from '../session/session.ts';
import { mustRebuy } from '../tournaments/playing/offers.tsx';
import { attempt } from '../ui/notices.ts';
import { words } from '../words/language.ts';
import { useGuardedButton } from './guard.ts';

interface RestingProps {
  readonly table: TableView;
  readonly you: NonNullable<TableView['you']>;
  readonly own: SeatView;
  readonly canShow: boolean;
  readonly onAddChips: () => void;
  readonly children: ComponentChildren;
}

/** What a player with nothing to decide is waiting for. */
export function Resting({ table, you, own, canShow, onAddChips, children }: RestingProps) {
  const { connection } = useSession();
  const { sitting } = words();
  const guarded = useGuardedButton();
  const isBust = own.status === 'sittingOut' && own.stack === 0 && !table.tournament;
  // A tournament deals in those who sit out.
  const canSitIn = table.floor ? own.sittingOut && !mustRebuy(table) : own.status === 'sittingOut' && !isBust;
  const sitIn = (waitForBigBlind: boolean) => attempt(connection.sitIn(table.id, { waitForBigBlind }));

  function situation(): string | undefined {
    if (table.floor && canSitIn) return words().floor.away;
    if (own.status === 'leaving') return sitting.leaving;
    if (you.topUp > 0) return sitting.toppingUp(you.topUp);
    if (isBust) return sitting.bust;
    if (own.sittingOut) return sitting.away;
    if (own.status === 'playing' || own.status === 'allIn') return undefined;
    return you.owesBigBlind && table.hand ? sitting.owesBlind : sitting.nextHand;
  }

  return (
    <div class="resting">
      {children}
      <p role="status">{situation()}</p>
      {canShow && (
        <button type="button" class="button" {...guarded(() => attempt(connection.show(table.id)))}>
          {sitting.show}
        </button>
      )}
      {isBust && (
        <button type="button" class="button primary" onClick={onAddChips}>
          {sitting.addChips}
        </button>
      )}
      {canSitIn && (
        <button type="button" class="button primary" {...guarded(() => sitIn(false))}>
          {sitting.sitIn}
        </button>
      )}
      {canSitIn && you.owesBigBlind && (
        <button type="button" class="button" {...guarded(() => sitIn(true))}>
          {sitting.sitInAtBigBlind}
        </button>
      )}
    </div>
  );
}
