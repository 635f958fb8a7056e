import type { ComponentChildren } from 'preact';
import type { LobbyTable } from '../../../domain/protocol/play/lobby-table.ts';
import { BotMark } from '../ui/bot-mark.tsx';
import { PlayerName } from '../ui/player-name.tsx';
import { chips, gameTitle, tableName } from '../words/format.ts';
import { formatNames, limitTitle, openingStakes } from '../words/game-names.ts';
import { words } from '../words/language.ts';
import { tagsAmong } from '../words/namesakes.ts';
import { TableRules } from './table-rules.tsx';

/** A table as the lobby knows it. Its children are the way in. */
export function TableDetails({
  table,
  children,
}: {
  readonly table: LobbyTable;
  readonly children: ComponentChildren;
}) {
  const { lobby, newTable } = words();
  const { buyIn, players } = table;
  const tagOf = tagsAmong(players);
  return (
    <section class="panel stack details">
      <div>
        <h2>
          <bdi>{tableName(table)}</bdi>
        </h2>
        <p class="hint">
          {[gameTitle(table), limitTitle(table), openingStakes(table), ...formatNames(table)]
            .filter((fact) => fact !== tableName(table))
            .join(' · ')}
        </p>
      </div>
      <dl class="facts">
        <div>
          <dt>{table.sitAndGo ? newTable.fields.entry : lobby.buyIn}</dt>
          <dd>{[...new Set([buyIn.min, buyIn.max])].map(chips).join(' – ')}</dd>
        </div>
        <div>
          <dt>{lobby.clock}</dt>
          <dd>{table.calledClock ? newTable.calledClock : lobby.seconds(table.turnSeconds)}</dd>
        </div>
      </dl>
      <details>
        <summary>{lobby.allSettings}</summary>
        <TableRules settings={table} />
      </details>
      {players.length === 0 ? (
        <p class="hint">{lobby.nobody}</p>
      ) : (
        <ul class="sitters" aria-label={lobby.players}>
          {players.map(({ seat, name, playerId }) => (
            <li key={seat}>
              <span class="seat-number">{seat + 1}</span>
              <PlayerName name={name} tag={tagOf(playerId)} />
              <BotMark playerId={playerId} />
            </li>
          ))}
        </ul>
      )}
      {table.waiting > 0 && <p class="hint">{lobby.waiting(table.waiting)}</p>}
      {children}
    </section>
  );
}
