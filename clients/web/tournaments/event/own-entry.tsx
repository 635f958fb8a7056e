import { useEffect } from 'preact/hooks';
import type { TournamentView } from '../../../sdk/index.ts';
import { useGuard } from '../../acting/guard.ts';
import { links } from '../../browser/route.ts';
import { useTask } from '../../loading/use-task.ts';
import { TaskStatus } from '../../loading/waiting.tsx';
import type { LiveTournament } from '../../session/live-tournament.ts';
import { useSession } from '../../session/session.ts';
import { words } from '../../words/language.ts';
import { PurchaseButton } from '../purchase.tsx';
import { finishOf } from '../tournament-words.ts';

function situationIn({ you, status, registrationOpen, endedBy }: TournamentView): string | undefined {
  const { tournaments: text } = words();
  if (status === 'cancelled') return undefined;
  if (!you)
    return registrationOpen || endedBy ? undefined : status === 'registering' ? text.full : text.closed;
  if (you.status === 'finished') return finishOf(you);
  if (you.status === 'playing') return text.playing(you.stack);
  return status === 'registering' ? text.registered : text.seatComing;
}

export function OwnEntry({
  live,
  tournament,
}: {
  readonly live: LiveTournament;
  readonly tournament: TournamentView;
}) {
  const { client } = useSession();
  const { tournaments: text, floor } = words();
  const { id, you, status, registrationOpen } = tournament;
  const task = useTask();
  // Withdraw appears where Register was, under the second click of a double click.
  const guard = useGuard(String(you === null));
  const withdraw = () => task.run(() => live.take(client.withdrawFromTournament(id)));
  const news = live.news.value;
  useEffect(() => {
    if (news === 'finish') live.news.value = undefined;
  }, [live, news]);
  return (
    <div class="row wrap own-entry">
      {!you && registrationOpen && <PurchaseButton tournament={tournament} ware="entry" />}
      {you?.mayReEnter && <PurchaseButton tournament={tournament} ware="reEntry" />}
      {you?.tableId && (
        <a class="button primary" href={links.table(you.tableId)}>
          {floor.toYourTable}
        </a>
      )}
      {you?.mayAddOn && <PurchaseButton class="button" tournament={tournament} ware="addOn" />}
      {you && status === 'registering' && (
        <button
          type="button"
          class="button"
          aria-disabled={!guard.isSettled}
          aria-busy={task.isBusy}
          onClick={() => guard.press(withdraw)}
        >
          {text.withdraw}
        </button>
      )}
      <p role="status">{situationIn(tournament)}</p>
      <TaskStatus task={task} />
    </div>
  );
}
