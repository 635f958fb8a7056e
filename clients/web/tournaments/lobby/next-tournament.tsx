import { isHouseBot } from '../../../../domain/protocol/house-bots.ts';
import type { TournamentView } from '../../../sdk/index.ts';
import { links } from '../../browser/route.ts';
import { useRead } from '../../loading/use-read.ts';
import { useRoomTime } from '../../session/room-clock.ts';
import { useSession } from '../../session/session.ts';
import { tableName } from '../../words/format.ts';
import { words } from '../../words/language.ts';
import { PurchaseButton } from '../purchase.tsx';
import { costOf, stageOf } from '../tournament-words.ts';

const REFRESH_MS = 8000;

/** One that the player is in, or else the house's, or else whichever starts first. */
function mostInviting(tournaments: readonly TournamentView[]): TournamentView | undefined {
  const standing = ({ you, creator }: TournamentView) => (you ? 0 : isHouseBot(creator.id) ? 1 : 2);
  const start = ({ startsAt }: TournamentView) => startsAt ?? Number.MAX_SAFE_INTEGER;
  return tournaments.toSorted((a, b) => standing(a) - standing(b) || start(a) - start(b))[0];
}

/** The main lobby's way to the tournaments. */
export function NextTournament() {
  const { client } = useSession();
  const { tournaments: text } = words();
  const { value: page } = useRead(
    'next',
    () => client.listTournaments({ status: 'registering', limit: 20 }),
    {
      everyMs: REFRESH_MS,
    },
  );
  const next = mostInviting(page?.items ?? []);
  return (
    <section class="panel next-tournament" aria-label={text.title}>
      {next ? <Offer listed={next} /> : <p class="row-text hint">{page && text.none.registering}</p>}
      <a class="button" href={links.tournaments()}>
        {text.title}
      </a>
    </section>
  );
}

function Offer({ listed }: { readonly listed: TournamentView }) {
  const { tournaments: text } = words();
  const now = useRoomTime();
  // The answer to registering is later than the list.
  const known = useSession().usher.tournament(listed.id).view.value;
  const tournament = known && known.serverTime > listed.serverTime ? known : listed;
  const cost = costOf(tournament);
  const facts = [
    stageOf(tournament, now),
    cost === 0 ? text.freeroll : text.costs(cost),
    text.entryCount(tournament.entries),
  ];
  return (
    <>
      <div class="row-text">
        <a href={links.tournament(tournament.id)}>
          <bdi>{tableName(tournament)}</bdi>
        </a>
        <p class="hint">{facts.join(' · ')}</p>
      </div>
      <p role="status" class="gain">
        {tournament.you && text.entered}
      </p>
      {!tournament.you && tournament.registrationOpen && (
        <PurchaseButton key={tournament.id} tournament={tournament} ware="entry" />
      )}
    </>
  );
}
