import type { ComponentChildren } from 'preact';
import type { TournamentView } from '../../../sdk/index.ts';
import { useRoomTime } from '../../session/room-clock.ts';
import { words } from '../../words/language.ts';
import { readClock } from '../clock-reading.ts';
import { Figures, fieldOf } from '../figures.tsx';
import { moneyOf, stageOf } from '../tournament-words.ts';

/** The clock and the field. Its children are what the reader can do about them. */
export function Progress({
  tournament,
  children,
}: {
  readonly tournament: TournamentView;
  readonly children?: ComponentChildren;
}) {
  const now = useRoomTime();
  const clock = readClock(tournament, now);
  return (
    <section class="panel stack details progress">
      <div class="row wrap">
        <div class="grow">
          <h2>
            {clock
              ? [clock.title, clock.game, clock.stakes].filter(Boolean).join(' · ')
              : stageOf(tournament, now)}
          </h2>
          {clock && (
            <p class="hint">
              {moneyOf(tournament)}
              {tournament.handForHand && ` · ${words().floor.handForHand}`}
            </p>
          )}
        </div>
        {clock && (
          <p class="time-left" role="timer">
            {clock.left}
          </p>
        )}
      </div>
      <Figures class="facts" figures={[...fieldOf(tournament), ...(clock?.ahead ?? [])]} />
      {children}
    </section>
  );
}
