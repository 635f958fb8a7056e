import { useState } from 'preact/hooks';
import { isRefusal } from '../../../domain/refusal.ts';
import { type LobbyTab, links } from '../browser/route.ts';
import { useTask } from '../loading/use-task.ts';
import { TaskStatus } from '../loading/waiting.tsx';
import { useSession } from '../session/session.ts';
import { Choice } from '../ui/choice.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Form } from '../ui/form.tsx';
import { errorOf } from '../words/error-text.ts';
import { words } from '../words/language.ts';
import { createOnce } from './create-table.ts';
import { AmountFields, GameChoices, NameField, SwitchFields } from './draft-fields.tsx';
import { FormatFields } from './format-fields.tsx';
import { draftFor, optionsIn, settingsOf, type TableDraft, tableOf, usualSettingsOf } from './table-draft.ts';

export function NewTableDialog({
  variant,
  clubId,
  onClose,
}: {
  readonly variant: LobbyTab;
  readonly clubId?: string;
  readonly onClose: () => void;
}) {
  const { client } = useSession();
  const { newTable: text, lobby } = words();
  const [draft, setDraft] = useState(() => draftFor(variant));
  const task = useTask();
  const set = (changes: Partial<TableDraft>) => setDraft((now) => ({ ...now, ...changes }));
  const { prices, others, switches, hasStraddle } = optionsIn(draft);
  const settings = settingsOf(draft);
  const usual = usualSettingsOf(draft);
  const props = { draft, set };
  const create = async () => {
    if (isRefusal(settings)) throw errorOf(settings);
    location.hash = links.table((await createOnce(client, { ...tableOf(draft), clubId })).id);
  };

  return (
    <Dialog title={text.title} onClose={onClose}>
      <Form onSubmit={() => task.run(create)}>
        <div class="fields two">
          <GameChoices {...props} seatsLabel={lobby.seats}>
            <Choice
              label={text.kind}
              values={['cash', 'sitAndGo']}
              value={draft.kind}
              titleOf={(kind) => (kind === 'cash' ? text.cash : lobby.sitAndGo)}
              onChange={(kind) => set({ kind })}
            />
          </GameChoices>
        </div>
        <FormatFields {...props} />
        <div class="fields">
          <AmountFields {...props} names={prices} />
        </div>
        <NameField {...props} />
        {clubId ? (
          <p class="hint">{words().clubs.forMembers}</p>
        ) : (
          <SwitchFields {...props} names={['private']} />
        )}
        <details>
          <summary>{text.more}</summary>
          <div class="stack">
            <div class="fields">
              <AmountFields {...props} names={others} />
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
            <SwitchFields {...props} names={switches} />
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
