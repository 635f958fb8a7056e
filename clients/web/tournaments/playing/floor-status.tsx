import { links } from '../../browser/route.ts';
import { useRoomTime } from '../../session/room-clock.ts';
import { SidePanel } from '../../ui/panel.tsx';
import { words } from '../../words/language.ts';
import { readClock } from '../clock-reading.ts';
import { Figures } from '../figures.tsx';
import { moneyOf, stageOf } from '../tournament-words.ts';
import type { Floor } from './use-floor.ts';

/** The player's rank, the average stack and the distance to the money, in one line above the felt. */
export function FloorStrip({
  floor: { tournament, rank, handForHand, waitingFor },
}: {
  readonly floor: Floor;
}) {
  const { floor: text, tournaments } = words();
  const now = useRoomTime();
  const clock = tournament && waitingFor === 'break' ? readClock(tournament, now) : undefined;
  const facts =
    tournament && !tournament.endedBy
      ? [
          rank === undefined
            ? tournaments.leftOf(tournament.remaining, tournament.entries)
            : text.rank(rank, Math.max(rank, tournament.remaining)),
          text.average(tournament.averageStack),
          moneyOf(tournament),
          ...(handForHand ? [text.handForHand] : []),
        ]
      : [];
  return (
    <ul class="floor-strip" aria-label={text.standing}>
      {facts.map((fact) => (
        <li key={fact}>{fact}</li>
      ))}
      {clock && (
        <li>
          {clock.title} {clock.left}
        </li>
      )}
    </ul>
  );
}

export function FloorPanel({ floor: { tournament, tournamentId } }: { readonly floor: Floor }) {
  const now = useRoomTime();
  if (!tournament) return null;
  const clock = readClock(tournament, now);
  return (
    <SidePanel isLeading={false}>
      <div class="row">
        <h2 class="grow">{clock?.title ?? stageOf(tournament, now)}</h2>
        {clock && (
          <strong class="number" role="timer">
            {clock.left}
          </strong>
        )}
      </div>
      {clock && <Figures class="rules" figures={[[words().lobby.stakes, clock.stakes], ...clock.ahead]} />}
      <a href={links.tournament(tournamentId)}>{words().floor.standingsAndPrizes}</a>
    </SidePanel>
  );
}
