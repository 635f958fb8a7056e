import { gamesOf } from '../../../domain/contest/mix.ts';
import type { TableSettings } from '../../../domain/protocol/play/table-settings.ts';
import { chips } from '../words/format.ts';
import { words } from '../words/language.ts';
import { MixList } from './mix-list.tsx';
import { amountsIn, optionsOf } from './table-options.ts';

/** Every setting that a table plays by. */
export function TableRules({ settings }: { readonly settings: TableSettings }) {
  const { newTable: text, lobby, formats } = words();
  const { sitAndGo, calledClock, mix, boards, bombPots, runItTwice } = settings;
  const { prices, others, switches, hasStraddle } = optionsOf({
    ...settings,
    games: gamesOf(settings),
    isCash: !sitAndGo,
    hasCalledClock: calledClock !== null,
  });
  const amounts = amountsIn(settings);
  const rows = [
    ...(boards ? [[formats.switches.twoBoards, lobby.yes]] : []),
    ...(bombPots
      ? [[formats.names.bombPots, formats.bombPotsEvery(bombPots.everyHands, bombPots.ante)]]
      : []),
    ...(bombPots?.boards && !boards ? [[formats.switches.bombBoards, lobby.yes]] : []),
    ...(runItTwice ? [[formats.switches.runItTwice, lobby.yes]] : []),
    ...[...prices, ...others].flatMap((name) => {
      const amount = amounts[name];
      return amount === undefined ? [] : [[text.fields[name], chips(amount)]];
    }),
    ...(sitAndGo ? [[text.fields.prizes, sitAndGo.prizes.join(' / ')]] : []),
    ...(hasStraddle ? [[text.straddle, text.straddles[settings.straddle]]] : []),
    ...(['private', ...switches] as const).map((name) => [text[name], settings[name] ? lobby.yes : lobby.no]),
  ];
  return (
    <div>
      <MixList settings={settings} isByLevel={sitAndGo !== null} />
      <div class="mix-list">
        {!mix && <p>{formats.rules[settings.variant]}</p>}
        {(boards ?? bombPots?.boards) && <p>{formats.twoBoardsRule}</p>}
        {runItTwice && <p>{formats.about(formats.names.runItTwice, formats.runTwiceHint)}</p>}
      </div>
      <dl class="rules">
        {rows.map(([label, value]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}
