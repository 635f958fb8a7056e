import type { TableSettings } from '../../../domain/protocol/play/table-settings.ts';
import { chips } from '../words/format.ts';
import { words } from '../words/language.ts';
import { amountsIn, optionsOf } from './table-options.ts';

/** Every setting that a table plays by. */
export function TableRules({ settings }: { readonly settings: TableSettings }) {
  const { newTable: text, lobby } = words();
  const { sitAndGo, calledClock } = settings;
  const { prices, others, switches, hasStraddle } = optionsOf({
    ...settings,
    isCash: !sitAndGo,
    hasCalledClock: calledClock !== null,
  });
  const amounts = amountsIn(settings);
  const rows = [
    ...[...prices, ...others].map((name) => [text.fields[name], chips(amounts[name] ?? 0)]),
    ...(sitAndGo ? [[text.fields.prizes, sitAndGo.prizes.join(' / ')]] : []),
    ...(hasStraddle ? [[text.straddle, text.straddles[settings.straddle]]] : []),
    ...(['private', ...switches] as const).map((name) => [text[name], settings[name] ? lobby.yes : lobby.no]),
  ];
  return (
    <dl class="rules">
      {rows.map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
