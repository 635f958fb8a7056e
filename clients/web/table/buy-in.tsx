import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import type { TableSettings } from '../../../domain/protocol/play/table-settings.ts';
import { refuse } from '../../../domain/refusal.ts';
import type { SeatView, TableView } from '../../sdk/index.ts';
import { links } from '../browser/route.ts';
import { useTask } from '../loading/use-task.ts';
import { TaskStatus } from '../loading/waiting.tsx';
import { useSession } from '../session/session.ts';
import { AmountPicker } from '../ui/amount-picker.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Form, Toggle } from '../ui/form.tsx';
import { RefillButton } from '../wallet/wallet.tsx';
import { errorOf } from '../words/error-text.ts';
import { chips } from '../words/format.ts';
import { words } from '../words/language.ts';

const USUAL_BETS = 100;

interface ChipsFormProps {
  readonly label: string;
  readonly action: string;
  readonly min: number;
  readonly max: number;
  readonly usual: number;
  readonly onChosen: (amount: number) => Promise<void>;
  readonly children?: ComponentChildren;
}

function ChipsForm({ label, action, min, max, usual, onChosen, children }: ChipsFormProps) {
  const { balance, refill } = useSession().wallet.value;
  const { sitting, wallet } = words();
  const [typed, setTyped] = useState<string>();
  const task = useTask();
  const most = Math.min(max, balance);
  const amount = typed ?? String(Math.max(min, Math.min(most, usual)));
  async function choose(): Promise<void> {
    const chosen = Number(amount);
    if (Number.isInteger(chosen) && chosen >= min && chosen <= most) return onChosen(chosen);
    throw errorOf(refuse('buy-in-range', 'The amount is out of range.', { min, max: most }));
  }

  if (balance < min)
    return (
      <>
        <p>{sitting.tooPoor(min)}</p>
        {refill.allowed || refill.availableAt !== null ? (
          <RefillButton />
        ) : (
          <a class="button" href={links.lobby()}>
            {sitting.cheaperTable}
          </a>
        )}
      </>
    );
  return (
    <Form onSubmit={() => task.run(choose)}>
      <dl class="figures">
        <div>
          <dt>{label}</dt>
          <dd>{chips(Number(amount))}</dd>
        </div>
        <div>
          <dt>{wallet.title}</dt>
          <dd>{chips(balance)}</dd>
        </div>
      </dl>
      {min < most && <AmountPicker label={label} min={min} max={most} value={amount} onChange={setTyped} />}
      {children}
      <TaskStatus task={task} />
      <button type="submit" class="button primary" aria-busy={task.isBusy}>
        {action}
      </button>
    </Form>
  );
}

interface SitDialogProps {
  readonly tableId: string;
  readonly settings: TableSettings;
  readonly seat?: number | undefined;
  readonly onClose: () => void;
}

export function SitDialog({ tableId, settings, seat, onClose }: SitDialogProps) {
  const { connection, wallet } = useSession();
  const { sitting, lobby, newTable } = words();
  const [waitForBigBlind, setWaiting] = useState(false);
  const { buyIn, stakes, sitAndGo, noShortReturn } = settings;
  // Whoever left with more than the maximum must bring it all back, and only the room knows how much that was.
  const max = noShortReturn ? Math.max(buyIn.max, wallet.value.balance) : buyIn.max;
  const sit = async (amount: number) => {
    await connection.sit(tableId, { buyIn: amount, seat, waitForBigBlind });
    onClose();
    location.hash = links.table(tableId);
  };
  return (
    <Dialog title={sitting.takeSeat} onClose={onClose}>
      <ChipsForm
        label={sitAndGo ? newTable.fields.entry : lobby.buyIn}
        action={sitting.sitDown}
        min={buyIn.min}
        max={max}
        usual={Math.min(buyIn.max, USUAL_BETS * stakes.smallBet)}
        onChosen={sit}
      >
        {'bigBlind' in stakes && !sitAndGo && (
          <Toggle label={sitting.waitForBigBlind} checked={waitForBigBlind} onChange={setWaiting} />
        )}
      </ChipsForm>
    </Dialog>
  );
}

interface AddChipsDialogProps {
  readonly table: TableView;
  readonly own: SeatView;
  readonly onClose: () => void;
}

export function AddChipsDialog({ table, own, onClose }: AddChipsDialogProps) {
  const { connection } = useSession();
  const { sitting, act } = words();
  const { buyIn, stakes } = table.settings;
  const held = own.stack + (table.you?.topUp ?? 0);
  const [min, max] = [own.stack === 0 ? buyIn.min : 1, buyIn.max - held];
  const usual = Math.max(buyIn.min, USUAL_BETS * stakes.smallBet - held);
  const add = (amount: number) => connection.addChips(table.id, amount).then(onClose);
  return (
    <Dialog title={sitting.addChips} onClose={onClose}>
      {max < min ? (
        <p>{sitting.atMost}</p>
      ) : (
        <ChipsForm
          label={act.amount}
          action={sitting.addChips}
          min={min}
          max={max}
          usual={usual}
          onChosen={add}
        />
      )}
    </Dialog>
  );
}
