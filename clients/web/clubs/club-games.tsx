import { useState } from 'preact/hooks';
import type { ClubView } from '../../../domain/protocol/clubs/club.ts';
import { links } from '../browser/route.ts';
import { Paged } from '../loading/paged.tsx';
import { usePages } from '../loading/use-pages.ts';
import { NewTableDialog } from '../lobby/new-table-dialog.tsx';
import { TableRow } from '../records/table-row.tsx';
import { useSession } from '../session/session.ts';
import { TournamentRow } from '../tournaments/lobby/tournament-row.tsx';
import { Icon } from '../ui/icon.tsx';
import { Section } from '../ui/sheet.tsx';
import { words } from '../words/language.ts';
import { REFRESH_MS } from './club-props.ts';
import type { ClubGame } from './game-lists.ts';
import { isTournament, together } from './game-lists.ts';
import { PastGames } from './past-games.tsx';

const OPEN = { open: true, limit: 50 };

/** What is being played, what is to come, and what is over. */
export function ClubGames({ club }: { readonly club: ClubView }) {
  const { client, room } = useSession();
  const { clubs: text, newTable, newTournament } = words();
  const [isCreating, setCreating] = useState(false);
  const live = { everyMs: REFRESH_MS };
  const tables = usePages(club.id, (cursor) => client.clubs.tablesPage(club.id, { ...OPEN, cursor }), live);
  const tournaments = usePages(
    club.id,
    (cursor) => client.clubs.tournamentsPage(club.id, { ...OPEN, cursor }),
    live,
  );
  const games = together(tables, tournaments);
  const mayHost = club.mayHost === true && room.playersCreateTables !== false;
  const startOf = (game: ClubGame) =>
    isTournament(game) && !game.clock ? (game.startsAt ?? Number.MAX_SAFE_INTEGER) : 0;

  return (
    <>
      <Section title={text.nowAndNext}>
        <Paged list={games} empty={mayHost ? text.nothingOnHost : text.nothingOn}>
          {(items) => (
            <ul class="rows">
              {items
                .toSorted((a, b) => startOf(a) - startOf(b))
                .map((game) =>
                  isTournament(game) ? (
                    <TournamentRow key={game.id} tournament={game} href={links.tournament(game.id)} />
                  ) : (
                    <TableRow
                      key={game.id}
                      table={game}
                      href={links.table(game.id)}
                      note={text.seated(game.players.length, game.seats)}
                    >
                      <a class="button small primary" href={links.table(game.id)}>
                        {words().lobby.open}
                      </a>
                    </TableRow>
                  ),
                )}
            </ul>
          )}
        </Paged>
        {mayHost && (
          <div class="row wrap">
            <button type="button" class="button" onClick={() => setCreating(true)}>
              <Icon name="plus" />
              {newTable.title}
            </button>
            <a class="button" href={links.newTournament(club.id)}>
              <Icon name="plus" />
              {newTournament.title}
            </a>
          </div>
        )}
        {isCreating && (
          <NewTableDialog variant="holdem" clubId={club.id} onClose={() => setCreating(false)} />
        )}
      </Section>
      <PastGames clubId={club.id} mayHost={mayHost} revision={games.items?.map(({ id }) => id).join()} />
    </>
  );
}
