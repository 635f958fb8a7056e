import { isHouseBot } from '../../../domain/protocol/house-bots.ts';
import type { LobbyTable } from '../../sdk/index.ts';
import { chips, stakesLabel, tableName } from '../words/format.ts';
import { words } from '../words/language.ts';

interface TableListProps {
  readonly tables: readonly LobbyTable[];
  readonly selected: LobbyTable;
  readonly onSelect: (tableId: string) => void;
}

export function TableList({ tables, selected, onSelect }: TableListProps) {
  const { lobby, limits, newTable, games } = words();
  return (
    <table class="list tables">
      <thead>
        <tr>
          <th>{lobby.table}</th>
          <th>{lobby.creator}</th>
          <th>{lobby.limit}</th>
          <th>{lobby.stakes}</th>
          <th class="number">{lobby.seats}</th>
        </tr>
      </thead>
      <tbody>
        {tables.map((table) => (
          <tr key={table.id} class={table === selected ? 'selected' : undefined}>
            <td class="table-name">
              <button type="button" aria-pressed={table === selected} onClick={() => onSelect(table.id)}>
                <bdi>{tableName(table)}</bdi>
              </button>
              {table.sitAndGo && <span class="badge">{lobby.sitAndGo}</span>}
              {tableName(table) !== games[table.variant] && <span class="badge">{games[table.variant]}</span>}
              {/* The house's tables rest in an empty room, and wake as this page connects. */}
              {table.status !== 'open' && !isHouseBot(table.creator.id) && (
                <span class="badge">{lobby.status[table.status]}</span>
              )}
            </td>
            <td class="hint">
              <bdi>{isHouseBot(table.creator.id) ? lobby.house : table.creator.name}</bdi>
            </td>
            <td>{limits[table.limit]}</td>
            <td>
              {table.sitAndGo
                ? `${newTable.fields.entry} ${chips(table.sitAndGo.entry)}`
                : stakesLabel(table.stakes, table.limit)}
            </td>
            <td class="number occupancy">
              <span class="dots">
                {Array.from({ length: table.seats }, (_, index) => (
                  <span key={index} class={index < table.players.length ? 'taken' : undefined} />
                ))}
              </span>
              {table.players.length}/{table.seats}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
