import { NumberField } from '../../ui/form.tsx';
import { words } from '../../words/language.ts';
import { type Count, type TournamentDraft, usual } from './tournament-draft.ts';

export interface DraftProps {
  readonly draft: TournamentDraft;
  readonly set: (changes: Partial<TournamentDraft>) => void;
}

export function CountField({ draft, set, name }: DraftProps & { readonly name: Count }) {
  const { newTable, newTournament } = words();
  return (
    <NumberField
      label={{ ...newTable.fields, ...newTournament.fields }[name]}
      hasDecimals={name === 'levelMinutes'}
      usual={usual(draft, name)}
      value={draft.counts[name]}
      onInput={(value) => set({ counts: { ...draft.counts, [name]: value } })}
    />
  );
}
