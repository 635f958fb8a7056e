import { MAX_LEVELS } from '../../../../domain/protocol/tournaments/new-tournament.ts';
import { isRefusal } from '../../../../domain/refusal.ts';
import { NumberField, Problem } from '../../ui/form.tsx';
import { Icon } from '../../ui/icon.tsx';
import { errorOf } from '../../words/error-text.ts';
import { words } from '../../words/language.ts';
import {
  BREAK_MINUTES,
  draftOf,
  fieldsOf,
  type Game,
  type LevelDraft,
  levelIn,
  stepsAbove,
} from './level-draft.ts';

interface LevelEditorProps {
  readonly game: Game;
  readonly levels: readonly LevelDraft[];
  readonly onChange: (levels: readonly LevelDraft[]) => void;
}

function levelAfter(game: Game, levels: readonly LevelDraft[]): LevelDraft {
  const last = levels.findLast(({ isBreak }) => !isBreak) ?? { isBreak: false, typed: {} };
  const level = levelIn(game, last);
  return 'stakes' in level ? draftOf({ ...level, stakes: stepsAbove(level.stakes, 1) }) : last;
}

export function LevelEditor({ game, levels, onChange }: LevelEditorProps) {
  const { newTournament: text, newTable, table, tournaments } = words();
  const labels = { ...newTable.fields, ...text.fields };
  const isFull = levels.length >= MAX_LEVELS;

  const row = (draft: LevelDraft, index: number) => {
    const number = levels.slice(0, index + 1).filter(({ isBreak }) => !isBreak).length;
    const title = draft.isBreak ? tournaments.break : table.level(number);
    const level = levelIn(game, draft);
    return (
      <fieldset key={index} class="level" aria-label={title}>
        <strong class="grow">{title}</strong>
        <div class="level-fields">
          {fieldsOf(game, draft).map((name) => (
            <NumberField
              key={name}
              label={labels[name]}
              hasDecimals={name === 'minutes'}
              value={draft.typed[name]}
              onInput={(value) =>
                onChange(levels.with(index, { ...draft, typed: { ...draft.typed, [name]: value } }))
              }
            />
          ))}
        </div>
        <div class="row end">
          {!draft.isBreak && (
            <button
              type="button"
              class="button small quiet"
              aria-label={text.addBreak}
              title={text.addBreak}
              disabled={isFull}
              onClick={() =>
                onChange(levels.toSpliced(index + 1, 0, draftOf({ breakMinutes: BREAK_MINUTES })))
              }
            >
              <Icon name="plus" />
              {tournaments.break}
            </button>
          )}
          <button
            type="button"
            class="button quiet"
            aria-label={text.remove}
            title={text.remove}
            disabled={levels.length === 1}
            onClick={() => onChange(levels.toSpliced(index, 1))}
          >
            <Icon name="close" />
          </button>
        </div>
        {isRefusal(level) && <Problem error={errorOf(level)} />}
      </fieldset>
    );
  };

  return (
    <>
      <div class="levels">{levels.map(row)}</div>
      <button
        type="button"
        class="button"
        disabled={isFull}
        onClick={() => onChange([...levels, levelAfter(game, levels)])}
      >
        <Icon name="plus" />
        {text.addLevel}
      </button>
      <p class="hint">{tournaments.levelsGoOn}</p>
    </>
  );
}
