import { useState } from 'preact/hooks';
import type { TournamentView } from '../../../sdk/index.ts';
import { useGuard } from '../../acting/guard.ts';
import { useTask } from '../../loading/use-task.ts';
import { TaskStatus } from '../../loading/waiting.tsx';
import { useRoomTime } from '../../session/room-clock.ts';
import { useSession } from '../../session/session.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { PlayerName } from '../../ui/player-name.tsx';
import { chips, countdown } from '../../words/format.ts';
import { words } from '../../words/language.ts';
import { tagsAmong } from '../../words/namesakes.ts';

interface DealProps {
  readonly tournament: TournamentView;
  readonly isInHand: boolean;
}

export function DealButton({ class: className, ...props }: DealProps & { readonly class: string }) {
  const { deal: text } = words().floor;
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button type="button" class={className} onClick={() => setOpen(true)}>
        {props.tournament.deal ? text.see : text.propose}
      </button>
      {isOpen && <DealDialog {...props} onClose={() => setOpen(false)} />}
    </>
  );
}

function DealDialog({ tournament, isInHand, onClose }: DealProps & { readonly onClose: () => void }) {
  const { client, usher, player } = useSession();
  const { app, floor, results, tournaments } = words();
  const text = floor.deal;
  const { id, deal, you } = tournament;
  const now = useRoomTime();
  const task = useTask();
  const guard = useGuard(JSON.stringify([you?.dealValue, deal?.amounts, isInHand]));
  const answer = (accept: boolean) =>
    task.run(() => usher.tournament(id).take(client.answerDeal(id, accept)).then(onClose));
  const tagOf = tagsAmong(deal?.amounts ?? []);
  const mayAccept = !deal || (!isInHand && !deal.agreed.includes(player.id));
  return (
    <Dialog title={deal ? text.title : text.propose} onClose={onClose}>
      <p>
        {text.terms(you?.dealValue ?? 0)} {isInHand && text.afterHand}
      </p>
      {deal && (
        <table class="list ledger ranking">
          <thead>
            <tr>
              <th>{results.player}</th>
              <th class="number">{tournaments.columns.stack}</th>
              <th class="number">{tournaments.columns.prize}</th>
              <th class="number">{text.agreed}</th>
            </tr>
          </thead>
          <tbody>
            {deal.amounts.map(({ playerId, name, stack, amount }) => (
              <tr key={playerId} aria-current={playerId === player.id}>
                <td class="who">
                  <PlayerName name={name} tag={tagOf(playerId)} />
                </td>
                <td class="number">{chips(stack)}</td>
                <td class="number gain">{chips(amount)}</td>
                <td class="number">{deal.agreed.includes(playerId) ? words().lobby.yes : text.notYet}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      {deal?.until && <p class="hint">{text.playGoesOn(countdown(deal.until - now))}</p>}
      <TaskStatus task={task} />
      <div class="row end wrap">
        <button type="button" class="button" onClick={deal ? () => answer(false) : onClose}>
          {deal ? text.refuse : app.cancel}
        </button>
        {mayAccept && (
          <button
            type="button"
            class="button primary"
            aria-disabled={!guard.isSettled}
            aria-busy={task.isBusy}
            onClick={() => guard.press(() => answer(true))}
          >
            {isInHand ? text.ask : text.accept(you?.dealValue ?? 0)}
          </button>
        )}
      </div>
    </Dialog>
  );
}
