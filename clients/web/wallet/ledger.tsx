import type { LedgerEntry } from '../../../domain/protocol/wallet-view.ts';
import { VARIANT_NAMES } from '../../../domain/variants/variant.ts';
import { VARIANTS } from '../../../domain/variants/variants.ts';
import { Paged } from '../loading/paged.tsx';
import type { usePages } from '../loading/use-pages.ts';
import { classes } from '../ui/classes.ts';
import { chips, moment, signedChips } from '../words/format.ts';
import { words } from '../words/language.ts';

interface LedgerProps {
  readonly list: ReturnType<typeof usePages<LedgerEntry>>;
  readonly tableLink?: (tableId: string) => string;
}

export function Ledger({ list, tableLink }: LedgerProps) {
  const { wallet } = words();
  return (
    <Paged list={list} empty={wallet.noEntries}>
      {(entries) => (
        <table class="list ledger" aria-label={wallet.ledger}>
          <thead>
            <tr>
              <th>{wallet.when}</th>
              <th>{wallet.what}</th>
              <th class="number">{wallet.amount}</th>
              <th class="number">{wallet.balance}</th>
            </tr>
          </thead>
          <tbody>
            {entries.map((entry) => (
              <LedgerRow
                key={`${entry.version} ${entry.kind}`}
                entry={entry}
                link={entry.tableId ? tableLink?.(entry.tableId) : undefined}
              />
            ))}
          </tbody>
        </table>
      )}
    </Paged>
  );
}

function LedgerRow({ entry, link }: { readonly entry: LedgerEntry; readonly link: string | undefined }) {
  const { time, kind, amount, balance, reason, tableId, settles, purpose, tournamentName } = entry;
  const name = tournamentName ?? entry.tableName;
  const { wallet, games } = words();
  const variant = VARIANT_NAMES.find((each) => VARIANTS[each].title === name);
  const table = variant ? games[variant] : name;
  // Chips that are lost at a table left the wallet when they were brought to it, so nothing moves now.
  const isLoss = amount === 0 && settles !== undefined;
  const bought = purpose && wallet.purposes[purpose];
  const what = bought && kind === 'entryReturned' ? wallet.returned(bought) : bought;
  return (
    <tr>
      <td class="hint">{moment(time)}</td>
      <td>
        {what ?? wallet.kinds[isLoss ? 'bust' : kind]}
        {reason && <bdi class="hint">{reason}</bdi>}
        {(tableId || tournamentName) && table && (
          <bdi class="hint">{link ? <a href={link}>{table}</a> : table}</bdi>
        )}
      </td>
      <td class={classes('number', amount > 0 && 'gain', isLoss && 'hint')}>
        {isLoss ? wallet.stackLost(settles) : signedChips(amount)}
      </td>
      <td class="number">{chips(balance)}</td>
    </tr>
  );
}
