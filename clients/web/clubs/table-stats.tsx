import { useState } from 'preact/hooks';
import type { TableView } from '../../../domain/protocol/play/table-view.ts';
import type { PlayerStats } from '../../../domain/protocol/room/people.ts';
import { useRead } from '../loading/use-read.ts';
import { Waiting } from '../loading/waiting.tsx';
import { rateLabel, StatsList } from '../records/stats-list.tsx';
import { useSession } from '../session/session.ts';
import { Dialog } from '../ui/dialog.tsx';
import { PlayerName } from '../ui/player-name.tsx';
import { chips, isolated } from '../words/format.ts';
import { words } from '../words/language.ts';

const COLUMNS = ['vpip', 'pfr', 'threeBet'] as const;
/** A hand is counted a moment after it ends. */
const REFRESH_MS = 15_000;

/** How those at a club's table have played in all its hands. It reads nothing while it is folded. */
export function TableStats({ table }: { readonly table: TableView }) {
  const [isOpen, setOpen] = useState(false);
  return (
    <details class="panel table-stats" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{words().clubs.tableStats}</summary>
      {isOpen && <SeatedStats table={table} />}
    </details>
  );
}

function SeatedStats({ table }: { readonly table: TableView }) {
  const { client } = useSession();
  const { results, records } = words();
  const [shown, show] = useState<PlayerStats>();
  const { value: rows, error } = useRead(table.id, () => client.clubs.tableStats(table.id), {
    revision: `${table.hand?.number} ${table.seats.map(({ playerId }) => playerId)}`,
    everyMs: REFRESH_MS,
  });
  if (!rows) return <Waiting error={error} />;
  return (
    <>
      <table class="list">
        <thead>
          <tr>
            <th>{results.player}</th>
            <th class="number">{results.hands}</th>
            {COLUMNS.map((name) => (
              <th key={name} class="number">
                <abbr title={records.rates[name]}>{records.short[name]}</abbr>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={row.playerId}>
              <td>
                <button type="button" class="name-button" onClick={() => show(row)}>
                  <PlayerName name={row.name} tag={undefined} />
                </button>
              </td>
              <td class="number">{chips(row.hands)}</td>
              {COLUMNS.map((name) => (
                <td key={name} class="number">
                  {rateLabel(row[name])}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {shown && (
        <Dialog title={isolated(shown.name)} onClose={() => show(undefined)}>
          <StatsList stats={shown} />
        </Dialog>
      )}
    </>
  );
}
