import { isHouseBot } from '../../../domain/protocol/house-bots.ts';
import type { LobbyTable } from '../../sdk/index.ts';
import { chips, gameTitle, tableName } from '../words/format.ts';
import { formatNames, limitTitle, openingStakes } from '../words/game-names.ts';
import { words } from '../words/language.ts';

interface TableListProps {
  readonly tables: readonly LobbyTable[];
  readonly selected: LobbyTable;
  readonly onSelect: (tableId: string) => void;
}

export function TableList({ tables, selected, onSelect }: TableListProps) {
  const { lobby, newTable } = words();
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
              {[gameTitle(table), ...formatNames(table)]
                .filter((badge) => badge !== tableName(table))
                .map((badge) => (
                  <span key={badge} class="badge">
                    {badge}
                  </span>
                ))}
              {/* The house's tables rest in an empty room, and wake as this page connects. */}
              {table.status !== 'open' && !isHouseBot(table.creator.id) && (
                <span class="badge">{lobby.status[table.status]}</span>
              )}
            </td>
            <td class="hint">
              <bdi>{isHouseBot(table.creator.id) ? lobby.house : table.creator.name}</bdi>
            </td>
            <td>{limitTitle(table)}</td>
            <td>
              {table.sitAndGo
                ? `${newTable.fields.entry} ${chips(table.sitAndGo.entry)}`
                : openingStakes(table)}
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
