import { isTransient } from '../../../sdk/errors.ts';
import { links } from '../../browser/route.ts';
import { backToClub, runsIt, useClubOf } from '../../clubs/use-club.ts';
import { PendingPage } from '../../loading/waiting.tsx';
import { useSession } from '../../session/session.ts';
import { Icon } from '../../ui/icon.tsx';
import { Sheet } from '../../ui/sheet.tsx';
import { tableName } from '../../words/format.ts';
import { words } from '../../words/language.ts';
import { factsOf } from '../tournament-words.ts';
import { isOver, useTournament } from '../use-tournament.ts';
import { HostPanel } from './host-panel.tsx';
import { OwnEntry } from './own-entry.tsx';
import { Payouts } from './payouts.tsx';
import { Progress } from './progress.tsx';
import { Standings } from './standings.tsx';
import { Structure } from './structure.tsx';
import { TablesInPlay } from './tables-in-play.tsx';

export function TournamentPage({ tournamentId }: { readonly tournamentId: string }) {
  const { client, player, usher } = useSession();
  const { tournaments: text } = words();
  const live = usher.tournament(tournamentId);
  const { tournament, error } = useTournament(live);
  const club = useClubOf(tournament);
  if (!tournament || (error !== undefined && !isTransient(error))) return <PendingPage error={error} />;
  const isHost = tournament.creator.id === player.id;
  return (
    <Sheet
      class="tournament"
      title={tableName(tournament)}
      about={[...factsOf(tournament), ...(tournament.private ? [club?.name ?? text.private] : [])].join(
        ' · ',
      )}
      back={backToClub(tournament.clubId) ?? { href: links.tournaments(), label: text.backToAll }}
      tools={
        !isOver(tournament) && (
          <a class="button" href={links.clock(tournamentId)}>
            <Icon name="clock" />
            <span class="when-wide">{text.clockView}</span>
          </a>
        )
      }
    >
      <Progress tournament={tournament}>
        <OwnEntry live={live} tournament={tournament} />
      </Progress>
      {runsIt(tournament, player.id, club) && (
        <HostPanel client={client} tournament={tournament} take={(answer) => live.take(answer)} />
      )}
      <div class="columns">
        <div class="stack">
          <TablesInPlay
            client={client}
            tournament={tournament}
            linkTo={tournament.spectators || isHost ? links.table : undefined}
          />
          <Standings client={client} tournament={tournament} playerId={player.id} />
        </div>
        <div class="stack">
          <Payouts tournament={tournament} />
          <Structure tournament={tournament} />
        </div>
      </div>
    </Sheet>
  );
}
