import { isRefusal } from '../../../../domain/refusal.ts';
import { Toggle } from '../../ui/form.tsx';
import { Section } from '../../ui/sheet.tsx';
import { duration } from '../../words/format.ts';
import { words } from '../../words/language.ts';
import { CountField, type DraftProps } from './count-field.tsx';
import { expectedMs } from './estimate.ts';
import { draftOf, hasBlinds } from './level-draft.ts';
import { LevelEditor } from './level-editor.tsx';
import { readyLevels, STRUCTURE_NAMES, STRUCTURES, type StructureName } from './structures.ts';
import { countIn, levelsIn, planOf, type TournamentDraft } from './tournament-draft.ts';

function lengthOf(draft: TournamentDraft): string | undefined {
  const plan = planOf(draft);
  return isRefusal(plan) ? undefined : duration(expectedMs(plan, countIn(draft, 'expectedPlayers')));
}

function withStructure(draft: TournamentDraft, structure: StructureName): TournamentDraft {
  return {
    ...draft,
    structure,
    levels: undefined,
    counts: { ...draft.counts, startingStack: '', levelMinutes: '' },
  };
}

export function StructureSection(props: DraftProps) {
  const { draft, set } = props;
  const { newTournament: text } = words();
  const length = lengthOf(draft);
  const isReady = !draft.levels && !draft.counts.startingStack && !draft.counts.levelMinutes;
  function editLevels(isOn: boolean): void {
    const shown = levelsIn(draft);
    const levels = isRefusal(shown)
      ? readyLevels(draft.table, STRUCTURES[draft.structure].levelMinutes, false)
      : shown;
    set({ levels: isOn ? levels.map(draftOf) : undefined });
  }
  return (
    <Section title={text.structure}>
      <fieldset class="structures" aria-label={text.structure}>
        {STRUCTURE_NAMES.map((name) => (
          <label key={name}>
            <input
              type="radio"
              name="structure"
              checked={isReady && draft.structure === name}
              onChange={() => set(withStructure(draft, name))}
            />
            <strong>{text.structures[name]}</strong>
            <span class="length">{text.about(lengthOf(withStructure(draft, name)) ?? '')}</span>
            <span class="hint">
              {text.pace(STRUCTURES[name].startingStack, STRUCTURES[name].levelMinutes)}
            </span>
          </label>
        ))}
      </fieldset>
      <div class="fields">
        <CountField {...props} name="expectedPlayers" />
        <CountField {...props} name="startingStack" />
        {!draft.levels && <CountField {...props} name="levelMinutes" />}
      </div>
      <p role="status">{length && text.estimate(length, countIn(draft, 'expectedPlayers'))}</p>
      {!draft.levels && hasBlinds(draft.table) && (
        <Toggle
          label={text.fields.bigBlindAnte}
          checked={draft.hasBigBlindAnte}
          onChange={(on) => set({ hasBigBlindAnte: on })}
        />
      )}
      <Toggle label={text.ownLevels} checked={draft.levels !== undefined} onChange={editLevels} />
      {draft.levels && (
        <LevelEditor game={draft.table} levels={draft.levels} onChange={(levels) => set({ levels })} />
      )}
    </Section>
  );
}
