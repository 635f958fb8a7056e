import { useState } from 'preact/hooks';
import { isRefusal } from '../../../domain/refusal.ts';
import { LIMITS, VARIANT_NAMES, type VariantName } from '../../../domain/variants/variant.ts';
import { VARIANTS } from '../../../domain/variants/variants.ts';
import { links } from '../browser/route.ts';
import { useTask } from '../loading/use-task.ts';
import { TaskStatus } from '../loading/waiting.tsx';
import { useSession } from '../session/session.ts';
import type { Amount, Switch } from '../table/table-options.ts';
import { amountsIn } from '../table/table-options.ts';
import { Choice } from '../ui/choice.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Form, Toggle } from '../ui/form.tsx';
import { errorOf } from '../words/error-text.ts';
import { words } from '../words/language.ts';
import { createOnce } from './create-table.ts';
import { draftFor, optionsIn, seatsIn, settingsOf, type TableDraft, tableOf } from './table-draft.ts';

export function NewTableDialog({
  variant,
  onClose,
}: {
  readonly variant: VariantName;
  readonly onClose: () => void;
}) {
  const { client, room } = useSession();
  const { newTable: text, lobby, games, limits } = words();
  const [draft, setDraft] = useState(() => draftFor(variant));
  const task = useTask();
  const set = (changes: Partial<TableDraft>) => setDraft((now) => ({ ...now, ...changes }));
  const { prices, others, switches, hasStraddle } = optionsIn(draft);
  const settings = settingsOf(draft);
  // What an empty field will come to. While the form is at fault, that is what it would with nothing typed.
  const usual = isRefusal(settings) ? settingsOf({ ...draft, amounts: {}, prizes: '', name: '' }) : settings;
  const defaults = isRefusal(usual) ? {} : amountsIn(usual);
  const seatCounts = Array.from({ length: VARIANTS[draft.variant].maxSeats - 1 }, (_, index) => index + 2);

  const amount = (name: Amount) => (
    <label key={name} class="field">
      {text.fields[name]}
      <input
        type="number"
        inputMode="numeric"
        placeholder={String(defaults[name] ?? '')}
        value={draft.amounts[name] ?? ''}
        onInput={({ currentTarget: { value } }) =>
          setDraft((now) => ({ ...now, amounts: { ...now.amounts, [name]: value } }))
        }
      />
    </label>
  );
  const toggle = (name: Switch) => (
    <Toggle key={name} label={text[name]} checked={draft[name]} onChange={(on) => set({ [name]: on })} />
  );
  const create = async () => {
    if (isRefusal(settings)) throw errorOf(settings);
    location.hash = links.table((await createOnce(client, tableOf(draft))).id);
  };

  return (
    <Dialog title={text.title} onClose={onClose}>
      <Form onSubmit={() => task.run(create)}>
        <div class="fields two">
          <Choice
            label={text.game}
            values={VARIANT_NAMES}
            value={draft.variant}
            titleOf={(name) => games[name]}
            onChange={(name) => set({ variant: name })}
          />
          <Choice
            label={text.kind}
            values={['cash', 'sitAndGo']}
            value={draft.kind}
            titleOf={(kind) => (kind === 'cash' ? text.cash : lobby.sitAndGo)}
            onChange={(kind) => set({ kind })}
          />
          <Choice
            label={lobby.limit}
            values={LIMITS}
            value={draft.limit}
            titleOf={(limit) => limits[limit]}
            onChange={(limit) => set({ limit })}
          />
          <Choice
            label={lobby.seats}
            values={seatCounts}
            value={seatsIn(draft)}
            titleOf={String}
            onChange={(seats) => set({ seats })}
          />
        </div>
        <div class="fields">{prices.map(amount)}</div>
        <label class="field">
          {text.name}
          <input
            type="text"
            dir="auto"
            maxLength={room.maxNameLength}
            value={draft.name}
            onInput={(event) => set({ name: event.currentTarget.value })}
          />
        </label>
        {toggle('private')}
        <details>
          <summary>{text.more}</summary>
          <div class="stack">
            <div class="fields">
              {others.map(amount)}
              {draft.kind === 'sitAndGo' && (
                <label class="field">
                  {text.fields.prizes}
                  <input
                    type="text"
                    placeholder={isRefusal(usual) ? '' : usual.sitAndGo?.prizes.join(' ')}
                    value={draft.prizes}
                    onInput={(event) => set({ prizes: event.currentTarget.value })}
                  />
                </label>
              )}
            </div>
            {hasStraddle && (
              <Choice
                label={text.straddle}
                values={['off', 'optional', 'mandatory']}
                value={draft.straddle}
                titleOf={(straddle) => text.straddles[straddle]}
                onChange={(straddle) => set({ straddle })}
              />
            )}
            {switches.map(toggle)}
          </div>
        </details>
        <TaskStatus task={task} />
        <button type="submit" class="button primary" aria-busy={task.isBusy}>
          {text.create}
        </button>
      </Form>
    </Dialog>
  );
}
