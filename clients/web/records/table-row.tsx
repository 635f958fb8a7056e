import type { ComponentChildren } from 'preact';
import type { LobbyTable } from '../../../domain/protocol/play/lobby-table.ts';
import { gameTitle, tableName } from '../words/format.ts';
import { formatNames, limitTitle, openingStakes } from '../words/game-names.ts';
import { words } from '../words/language.ts';

export function factsOf(table: LobbyTable): string[] {
  const { lobby } = words();
  const price = table.tournamentId
    ? lobby.tournament
    : table.sitAndGo
      ? lobby.sitAndGo
      : openingStakes(table);
  return [gameTitle(table), limitTitle(table), price, ...formatNames(table)].filter(
    (fact) => fact !== tableName(table),
  );
}

interface TableRowProps {
  readonly table: LobbyTable;
  readonly href: string;
  readonly note: string;
  readonly children?: ComponentChildren;
}

export function TableRow({ table, href, note, children }: TableRowProps) {
  const text = words();
  return (
    <li>
      <div class="row-text">
        <a href={href}>
          <bdi>{tableName(table)}</bdi>
        </a>
        {table.private && !table.clubId && <span class="badge">{text.table.private}</span>}
        {table.status !== 'open' && <span class="badge">{text.lobby.status[table.status]}</span>}
        <p class="hint">{[...factsOf(table), note].join(' · ')}</p>
      </div>
      {children}
    </li>
  );
}
