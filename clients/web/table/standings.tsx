import { gameOfLevel } from '../../../domain/contest/mix.ts';
import type { TableView } from '../../sdk/index.ts';
import { useRoomTime } from '../session/room-clock.ts';
import { SidePanel } from '../ui/panel.tsx';
import { PlayerName } from '../ui/player-name.tsx';
import { chips, countdown, percent } from '../words/format.ts';
import { levelLabel } from '../words/game-names.ts';
import { words } from '../words/language.ts';
import { tagsAmong } from '../words/namesakes.ts';

/** A sit-and-go's level, prizes and places. */
export function Standings({
  table: { settings, tournament, status, seats },
  isLeading,
}: {
  readonly table: TableView;
  readonly isLeading: boolean;
}) {
  const { table: text, lobby, place } = words();
  const now = useRoomTime();
  if (!settings.sitAndGo) return null;
  const { entry, prizes } = settings.sitAndGo;

  const finishers = tournament?.finishers.toSorted((a, b) => a.place - b.place) ?? [];
  const tagOf = tagsAmong([...seats, ...finishers]);
  return (
    <SidePanel class="standings" isLeading={isLeading}>
      <h2>
        {tournament
          ? `${text.level(tournament.level)} · ${levelLabel(settings, gameOfLevel(settings, tournament))}`
          : lobby.sitAndGo}
      </h2>
      {tournament && status === 'open' && <p>{text.nextLevel(countdown(tournament.nextLevelAt - now))}</p>}
      <p class="hint">
        {text.prizePool} {chips(entry * settings.seats)} ·{' '}
        {prizes.map((share) => percent(share / 100)).join(' / ')}
      </p>
      <ol aria-label={text.places}>
        {finishers.map(({ playerId, name, place: rank, prize }) => (
          <li key={playerId} class="row">
            <span class="hint">{place(rank)}</span>
            <PlayerName class="grow" name={name} tag={tagOf(playerId)} />
            {prize > 0 && <span class="gain">+{chips(prize)}</span>}
          </li>
        ))}
      </ol>
    </SidePanel>
  );
}
