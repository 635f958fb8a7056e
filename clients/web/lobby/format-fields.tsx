import { type GameName, mostSeats } from '../../../domain/contest/mix.ts';
import { MAX_MIXED_GAMES } from '../../../domain/protocol/play/new-table.ts';
import { LIMITS, type Limit, VARIANT_NAMES } from '../../../domain/variants/variant.ts';
import { Choice } from '../ui/choice.tsx';
import { NumberField, Toggle } from '../ui/form.tsx';
import { Icon } from '../ui/icon.tsx';
import { words } from '../words/language.ts';
import type { FieldsProps } from './draft-fields.tsx';
import {
  type FormatCount,
  type FormatSwitch,
  gamesIn,
  isOn,
  mostSeatsIn,
  switchesOffered,
  usualLimitOf,
} from './format-draft.ts';
import { tableOf } from './table-draft.ts';

const FEWEST_MIXED_GAMES = 2;

/** A mix's games, and whichever of the boards, bomb pots and second runs the chosen games allow. */
export function FormatFields({ draft, set }: FieldsProps) {
  const { formats: text } = words();
  const offered = switchesOffered(draft);
  const toggle = (name: FormatSwitch) =>
    offered.includes(name) && (
      <Toggle label={text.switches[name]} checked={draft[name]} onChange={(on) => set({ [name]: on })} />
    );
  const count = (name: FormatCount, usual: number | string | undefined) => (
    <NumberField
      label={text.fields[name]}
      usual={usual}
      value={draft.formatCounts[name]}
      onInput={(value) => set({ formatCounts: { ...draft.formatCounts, [name]: value } })}
    />
  );
  const usual = tableOf({ ...draft, formatCounts: {} }).bombPots;
  const most = mostSeatsIn(draft);
  const isCash = draft.kind === 'cash';
  return (
    <>
      {draft.mix === 'custom' ? (
        <MixEditor draft={draft} set={set} />
      ) : (
        <p class="hint">{draft.mix ? namesOfMix(gamesIn(draft)) : text.rules[draft.variant]}</p>
      )}
      {draft.mix === 'custom' && isCash
        ? count('handsEach', text.onePerPlayer)
        : draft.mix && <p class="hint">{isCash ? text.changes.byRound : text.changes.byLevel}</p>}
      {offered.length > 0 && (
        <div class="formats">
          {toggle('twoBoards')}
          {toggle('runItTwice')}
          {toggle('bombPots')}
          {isOn(draft, 'bombPots') && (
            <div class="bomb-pots">
              <p class="hint">{text.bombPotHint}</p>
              <div class="fields two">
                {count('everyHands', usual?.everyHands)}
                {count('bombAnte', usual?.ante)}
              </div>
              {toggle('bombBoards')}
            </div>
          )}
          {most < mostSeats(gamesIn(draft)) && (
            <p class="hint" role="status">
              {text.seatsCut(most)}
            </p>
          )}
        </div>
      )}
    </>
  );
}

function namesOfMix(games: readonly GameName[]): string {
  const { games: titles, limits, formats } = words();
  const ofLimit = (limit: Limit) =>
    games.flatMap((game) => (game.limit === limit ? titles[game.variant] : []));
  return [...new Set(games.map(({ limit }) => limit))]
    .map((limit) => `${formats.about(limits[limit], ofLimit(limit).join(', '))}.`)
    .join(' ');
}

function MixEditor({ draft: { games }, set }: FieldsProps) {
  const { formats: text, games: titles, limits } = words();
  const unused = VARIANT_NAMES.find((name) => games.every(({ variant }) => variant !== name)) ?? 'holdem';
  return (
    <div class="mix-editor">
      {games.map((game, index) => (
        <div key={index} class="mixed-game">
          <Choice
            label={text.game(index + 1)}
            values={VARIANT_NAMES}
            value={game.variant}
            titleOf={(name) => titles[name]}
            onChange={(variant) => set({ games: games.with(index, { ...game, variant }) })}
          />
          <Choice
            label={text.limitOf(index + 1)}
            values={LIMITS}
            value={game.limit}
            titleOf={(limit) => limits[limit]}
            onChange={(limit) => set({ games: games.with(index, { ...game, limit }) })}
          />
          <button
            type="button"
            class="button quiet"
            aria-label={text.removeGame(index + 1)}
            title={text.removeGame(index + 1)}
            disabled={games.length <= FEWEST_MIXED_GAMES}
            onClick={() => set({ games: games.toSpliced(index, 1) })}
          >
            <Icon name="close" />
          </button>
        </div>
      ))}
      <button
        type="button"
        class="button small"
        disabled={games.length >= MAX_MIXED_GAMES}
        onClick={() => set({ games: [...games, { variant: unused, limit: usualLimitOf(unused) }] })}
      >
        <Icon name="plus" />
        {text.addGame}
      </button>
    </div>
  );
}
