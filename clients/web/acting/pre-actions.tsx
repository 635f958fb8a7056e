import { useRef, useState } from 'preact/hooks';
import { PRE_ACTION_CHOICES, type PreActionChoice } from '../../../domain/protocol/commands.ts';
import { hasCode, type TableView } from '../../sdk/index.ts';
import { useSession } from '../session/session.ts';
import { notifyError } from '../ui/notices.ts';
import { chips } from '../words/format.ts';
import { words } from '../words/language.ts';
import { useGuardedButton, useGuardedPress } from './guard.ts';

interface PreActionsProps {
  readonly table: TableView;
  readonly hand: NonNullable<TableView['hand']>;
  readonly you: NonNullable<TableView['you']>;
}

/** All eight keep their places, so that nothing moves under the pointer when the price changes. */
export function PreActions({
  table,
  hand: { round, price },
  you: { preAction, preActions },
}: PreActionsProps) {
  const { connection } = useSession();
  const { act, preActions: names } = words();
  const [guarded, press] = [useGuardedButton(), useGuardedPress()];
  const [typed, setTyped] = useState<string>();
  /** The amount was changed while it was ticked, and so it was unticked. */
  const [isEditing, setEditing] = useState(false);
  const lastChoice = useRef<PreActionChoice | null>(null);
  const sent = useRef<Promise<unknown>>(Promise.resolve());
  const offerOf = (choice: PreActionChoice) => preActions.find((offer) => offer.choice === choice);
  const { min = 0, max = 0 } = offerOf('raise') ?? {};
  const isRaising = preAction?.choice === 'raise';
  const stated = Math.round(Number(typed ?? (isRaising ? preAction.amount : min)));
  const raiseTo = Math.min(max, Math.max(min, stated));
  const titles = price === 0 ? { ...names, raise: act.bet, raiseAny: act.betAny } : names;
  const amountOf = (choice: PreActionChoice) =>
    choice === 'raise' ? raiseTo || undefined : offerOf(choice)?.amount;

  function send(choice: PreActionChoice | null): void {
    // A bet is not a raise, and a raise over one bet is not a raise over another.
    const isPriced = choice === 'raise' || (choice === 'raiseAny' && price === 0);
    const amount = choice ? amountOf(choice) : undefined;
    if (choice) setEditing(false);
    lastChoice.current = choice;
    // One at a time, since two commands on their way can overtake each other.
    sent.current = sent.current
      .then(() => connection.preAct(table.id, round, choice, amount, isPriced ? price : undefined))
      .catch(
        (error) => (hasCode(error, 'stale-turn') && error.reason !== 'price-changed') || notifyError(error),
      );
  }

  function edit(text: string): void {
    setTyped(text || undefined);
    if (isEditing || !(isRaising || lastChoice.current === 'raise')) return;
    setEditing(true);
    send(null);
  }

  return (
    <fieldset class="pre-actions">
      <legend>{isEditing ? act.tickAgain : act.inAdvance}</legend>
      {PRE_ACTION_CHOICES.map((choice) => {
        const isSet = preAction?.choice === choice;
        const amount = isSet ? preAction.amount : amountOf(choice);
        return (
          <button
            key={choice}
            type="button"
            class="pre-action"
            disabled={!offerOf(choice)}
            aria-pressed={isSet}
            {...(isSet ? { onClick: () => send(null) } : guarded(() => send(choice)))}
          >
            <span>
              {titles[choice]} {amount !== undefined && <strong>{chips(amount)}</strong>}
            </span>
          </button>
        );
      })}
      {min < max && (
        <label class="pre-amount">
          {titles.raise}
          <input
            type="number"
            inputMode="numeric"
            min={min}
            max={max}
            placeholder={String(raiseTo)}
            value={typed ?? ''}
            onInput={(event) => edit(event.currentTarget.value)}
            onKeyDown={({ key }) => key === 'Enter' && stated === raiseTo && press(() => send('raise'))}
          />
        </label>
      )}
    </fieldset>
  );
}
