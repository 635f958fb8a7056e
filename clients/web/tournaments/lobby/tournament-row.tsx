import type { ComponentChildren } from 'preact';
import type { TournamentView } from '../../../sdk/index.ts';
import { useRoomTime } from '../../session/room-clock.ts';
import { BotMark } from '../../ui/bot-mark.tsx';
import { tableName } from '../../words/format.ts';
import { words } from '../../words/language.ts';
import { factsOf, stageOf } from '../tournament-words.ts';

export function TournamentRow({
  tournament,
  href,
  children,
}: {
  readonly tournament: TournamentView;
  readonly href: string;
  readonly children?: ComponentChildren;
}) {
  const { tournaments: text, table, place } = words();
  const { you, status, entries, remaining, pool, clock, endedBy } = tournament;
  const now = useRoomTime();
  const badges = [
    tournament.private && !tournament.clubId && table.private,
    status !== 'registering' && tournament.registrationOpen && text.lateOpen,
    you && status !== 'cancelled' && (you.place === null ? text.entered : place(you.place)),
  ];
  return (
    <li>
      <div class="row-text">
        <a href={href}>
          <bdi>{tableName(tournament)}</bdi>
        </a>{' '}
        <BotMark playerId={tournament.creator.id} />
        {badges.map(
          (badge) =>
            badge && (
              <span key={badge} class="badge">
                {badge}
              </span>
            ),
        )}
        <p class="hint">{factsOf(tournament).join(' · ')}</p>
      </div>
      <div class="row-stage">
        <p>{stageOf(tournament, now)}</p>
        <p class="hint">
          {clock && !endedBy ? text.leftOf(remaining, entries) : text.entryCount(entries)}
          {pool > 0 && ` · ${text.poolOf(pool)}`}
        </p>
      </div>
      {children}
    </li>
  );
}
