import type { ComponentChildren } from 'preact';
import { isRefusal } from '../../../domain/refusal.ts';
import { LIMITS, VARIANT_NAMES } from '../../../domain/variants/variant.ts';
import { useSession } from '../session/session.ts';
import { type Amount, amountsIn, type Switch } from '../table/table-options.ts';
import { Choice } from '../ui/choice.tsx';
import { NumberField, Toggle } from '../ui/form.tsx';
import { words } from '../words/language.ts';
import { MIX_CHOICES, mostSeatsIn } from './format-draft.ts';
import { seatsIn, type TableDraft, usualSettingsOf } from './table-draft.ts';

// The fields that the forms for a table and for a tournament have in common.

export interface FieldsProps {
  readonly draft: TableDraft;
  readonly set: (changes: Partial<TableDraft>) => void;
}

/** Its children come after the game. */
export function GameChoices({
  draft,
  set,
  seatsLabel,
  children,
}: FieldsProps & { readonly seatsLabel: string; readonly children?: ComponentChildren }) {
  const { newTable, lobby, games, limits, formats } = words();
  const seatCounts = Array.from({ length: mostSeatsIn(draft) - 1 }, (_, index) => index + 2);
  const titles = { ...games, ...formats.mixes, custom: formats.ownMix };
  return (
    <>
      <Choice
        label={newTable.game}
        values={[...VARIANT_NAMES, ...MIX_CHOICES]}
        value={draft.mix ?? draft.variant}
        titleOf={(name) => titles[name]}
        onChange={(chosen) =>
          set({
            variant: VARIANT_NAMES.find((name) => name === chosen) ?? draft.variant,
            mix: MIX_CHOICES.find((name) => name === chosen),
          })
        }
      />
      {children}
      {!draft.mix && (
        <Choice
          label={lobby.limit}
          values={LIMITS}
          value={draft.limit}
          titleOf={(limit) => limits[limit]}
          onChange={(limit) => set({ limit })}
        />
      )}
      <Choice
        label={seatsLabel}
        values={seatCounts}
        value={seatsIn(draft)}
        titleOf={String}
        onChange={(seats) => set({ seats })}
      />
    </>
  );
}

export function NameField({ draft, set }: FieldsProps) {
  return (
    <label class="field">
      {words().newTable.name}
      <input
        type="text"
        dir="auto"
        maxLength={useSession().room.maxNameLength}
        value={draft.name}
        onInput={(event) => set({ name: event.currentTarget.value })}
      />
    </label>
  );
}

export function AmountFields({ draft, set, names }: FieldsProps & { readonly names: readonly Amount[] }) {
  const usual = usualSettingsOf(draft);
  const defaults = isRefusal(usual) ? {} : amountsIn(usual);
  return (
    <>
      {names.map((name) => (
        <NumberField
          key={name}
          label={words().newTable.fields[name]}
          usual={defaults[name]}
          value={draft.amounts[name]}
          onInput={(value) => set({ amounts: { ...draft.amounts, [name]: value } })}
        />
      ))}
    </>
  );
}

export function SwitchFields({ draft, set, names }: FieldsProps & { readonly names: readonly Switch[] }) {
  return (
    <>
      {names.map((name) => (
        <Toggle
          key={name}
          label={words().newTable[name]}
          checked={draft[name]}
          onChange={(on) => set({ [name]: on })}
        />
      ))}
    </>
  );
}
