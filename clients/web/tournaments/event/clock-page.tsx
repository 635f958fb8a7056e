import { useEffect } from 'preact/hooks';
import type { TournamentView } from '../../../sdk/index.ts';
import { chime } from '../../browser/chime.ts';
import { links } from '../../browser/route.ts';
import { PendingPage } from '../../loading/waiting.tsx';
import { useRoomTime } from '../../session/room-clock.ts';
import { useSession } from '../../session/session.ts';
import { classes } from '../../ui/classes.ts';
import { Icon } from '../../ui/icon.tsx';
import { Page } from '../../ui/page.tsx';
import { QrCode } from '../../ui/qr-code.tsx';
import { tableName } from '../../words/format.ts';
import { words } from '../../words/language.ts';
import { readClock } from '../clock-reading.ts';
import { Figures, fieldOf } from '../figures.tsx';
import { moneyOf, stageOf } from '../tournament-words.ts';
import { useTournament } from '../use-tournament.ts';
import { joiningUrl } from './host-panel.tsx';
import { prizeRows } from './payouts.tsx';

const PRIZES_SHOWN = 5;

/** Nobody touches a screen across a room. The browser lets go of the lock whenever the tab is hidden. */
function useWakeLock(): void {
  useEffect(() => {
    let lock: Promise<WakeLockSentinel | undefined> | undefined;
    const hold = () => {
      if (!document.hidden) lock = navigator.wakeLock?.request().catch(() => undefined);
    };
    hold();
    document.addEventListener('visibilitychange', hold);
    return () => {
      document.removeEventListener('visibilitychange', hold);
      void lock?.then((held) => held?.release());
    };
  }, []);
}

function toggleFullScreen(): void {
  const change = document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen();
  change.catch(() => {});
}

export function ClockPage({ tournamentId }: { readonly tournamentId: string }) {
  const { tournament, error } = useTournament(useSession().usher.tournament(tournamentId));
  useWakeLock();
  return tournament ? <WallClock tournament={tournament} /> : <PendingPage error={error} />;
}

function WallClock({ tournament }: { readonly tournament: TournamentView }) {
  const { tournaments: text, floor } = words();
  const now = useRoomTime(250);
  const clock = readClock(tournament, now);
  const url = tournament.status === 'registering' ? joiningUrl(tournament) : undefined;
  const title = clock?.title;
  useEffect(() => {
    if (title) chime();
  }, [title]);
  return (
    <Page class={classes('wall-clock', tournament.status === 'paused' && 'paused')}>
      <div class="row">
        <a
          class="button quiet"
          href={links.tournament(tournament.id)}
          aria-label={text.backToOne}
          title={text.backToOne}
        >
          <Icon name="back" />
        </a>
        <h1 class="grow">
          <bdi>{tableName(tournament)}</bdi>
        </h1>
        {document.fullscreenEnabled && (
          <button
            type="button"
            class="button quiet"
            aria-label={text.fullScreen}
            title={text.fullScreen}
            onClick={toggleFullScreen}
          >
            <Icon name="expand" />
          </button>
        )}
      </div>
      <div class="dial">
        {clock ? (
          <>
            <h2 aria-live="polite">{clock.title}</h2>
            <p class="time-left" role="timer">
              {clock.left}
            </p>
            {clock.game && <p class="money">{clock.game}</p>}
            <p class="stakes">{clock.stakes}</p>
            <p class="money">
              {tournament.handForHand ? `${moneyOf(tournament)} · ${floor.handForHand}` : moneyOf(tournament)}
            </p>
          </>
        ) : (
          <>
            <h2 class="stakes">{stageOf(tournament, now)}</h2>
            {url && <QrCode text={url} label={text.scan} />}
            {url && <p class="money">{text.scan}</p>}
          </>
        )}
      </div>
      <Figures class="wall-figures" figures={[...fieldOf(tournament), ...(clock?.ahead ?? [])]} />
      {tournament.pool > 0 && !tournament.endedBy && (
        <Figures class="wall-prizes" figures={prizeRows(tournament.payouts).slice(0, PRIZES_SHOWN)} />
      )}
    </Page>
  );
}
