import { useState } from 'preact/hooks';
import type { TournamentView } from '../../sdk/index.ts';
import { useGuard } from '../acting/guard.ts';
import { sendOnce } from '../loading/send-once.ts';
import { useTask } from '../loading/use-task.ts';
import { TaskStatus } from '../loading/waiting.tsx';
import { useSession } from '../session/session.ts';
import { Dialog } from '../ui/dialog.tsx';
import { attempt, notify } from '../ui/notices.ts';
import { isolated, tableName } from '../words/format.ts';
import { words } from '../words/language.ts';
import { costOf } from './tournament-words.ts';

export type Ware = 'entry' | 'reEntry' | 'rebuy' | 'addOn';

interface PurchaseProps {
  readonly tournament: TournamentView;
  readonly ware: Ware;
}

function termsOf({ tournament, ware }: PurchaseProps): { readonly cost: number; readonly stack: number } {
  const { addOn, entry, startingStack } = tournament;
  if (ware === 'addOn' && addOn) return { cost: addOn.cost, stack: addOn.chips };
  return { cost: ware === 'rebuy' ? entry : costOf(tournament), stack: startingStack };
}

function useBuying({ tournament: { id }, ware }: PurchaseProps): () => Promise<void> {
  const { client, usher } = useSession();
  return async () => {
    const answer = sendOnce({ id, ware }, (key) => {
      if (ware === 'addOn') return client.takeAddOn(id);
      return ware === 'rebuy' ? client.rebuy(id, key) : client.enterTournament(id, key);
    });
    await usher.tournament(id).take(answer);
    if (ware === 'rebuy' || ware === 'addOn') notify({ text: words().floor.bought, tone: 'news' });
  };
}

/** Whatever costs chips takes a second press, in a dialog that names the price. */
export function PurchaseButton({
  class: className = 'button primary',
  ...props
}: PurchaseProps & { readonly class?: string }) {
  const [isAsking, setAsking] = useState(false);
  const task = useTask();
  const buy = useBuying(props);
  const buyFree = () =>
    task.run(() => {
      const buying = buy();
      attempt(buying);
      return buying;
    });
  return (
    <>
      <button
        type="button"
        class={className}
        aria-busy={task.isBusy}
        onClick={termsOf(props).cost === 0 ? buyFree : () => setAsking(true)}
      >
        {words().tournaments.buy[props.ware]}
      </button>
      {isAsking && <PurchaseDialog {...props} onClose={() => setAsking(false)} />}
    </>
  );
}

function PurchaseDialog({ onClose, ...props }: PurchaseProps & { readonly onClose: () => void }) {
  const { tournament, ware } = props;
  const { app, tournaments: text, sitting } = words();
  const { balance } = useSession().wallet.value;
  const { cost, stack } = termsOf(props);
  const guard = useGuard(`${ware} ${cost}`);
  const task = useTask();
  const buy = useBuying(props);
  const isEntry = ware === 'entry' || ware === 'reEntry';
  const isShort = balance < cost && !task.isBusy;
  return (
    <Dialog title={text.buy[ware]} onClose={onClose}>
      <p>
        {isEntry
          ? text.entryTerms(cost, isolated(tableName(tournament)), stack)
          : text.chipsTerms(cost, stack)}{' '}
        {isEntry && tournament.bounty && text.bountyTerms(tournament.bounty.amount)}{' '}
        {isEntry && (tournament.status === 'registering' ? text.refundable : text.notRefundable)}
      </p>
      <p class={isShort ? 'problem' : 'hint'}>{isShort ? sitting.tooPoor(cost) : text.walletHas(balance)}</p>
      <TaskStatus task={task} />
      <div class="row end">
        <button type="button" class="button" onClick={onClose}>
          {app.cancel}
        </button>
        <button
          type="button"
          class="button primary"
          disabled={isShort}
          aria-disabled={!guard.isSettled}
          aria-busy={task.isBusy}
          onClick={() => guard.press(() => task.run(() => buy().then(onClose)))}
        >
          {text.pay(cost)}
        </button>
      </div>
    </Dialog>
  );
}
