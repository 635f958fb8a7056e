import type { TapisClient } from '../../sdk/client.ts';
import { links } from '../browser/route.ts';
import { Paged } from '../loading/paged.tsx';
import { sendOnce } from '../loading/send-once.ts';
import { usePages } from '../loading/use-pages.ts';
import { useRead } from '../loading/use-read.ts';
import { useTask } from '../loading/use-task.ts';
import { factsOf } from '../records/table-row.tsx';
import { roomTime } from '../session/room-clock.ts';
import { useSession } from '../session/session.ts';
import { isOver } from '../tournaments/use-tournament.ts';
import { Problem } from '../ui/form.tsx';
import { Section } from '../ui/sheet.tsx';
import { day, isolated, signedChips, tableName } from '../words/format.ts';
import { language, words } from '../words/language.ts';
import type { ClubGame } from './game-lists.ts';
import { isTournament, together } from './game-lists.ts';

const PAGE = { limit: 8 };
const PODIUM = 3;

interface PastGamesProps {
  readonly clubId: string;
  readonly mayHost: boolean;
  /** It changes when a game ends. */
  readonly revision: unknown;
}

export function PastGames({ clubId, mayHost, revision }: PastGamesProps) {
  const { client } = useSession();
  const { clubs: text } = words();
  const list = together(
    usePages(clubId, (cursor) => client.clubs.tablesPage(clubId, { ...PAGE, cursor }), { revision }),
    usePages(clubId, (cursor) => client.clubs.tournamentsPage(clubId, { ...PAGE, cursor }), { revision }),
  );
  const past = list.items?.filter((game) => (isTournament(game) ? isOver(game) : game.status === 'closed'));
  return (
    <Section title={text.past}>
      <Paged list={{ ...list, items: past }} empty={text.noPast}>
        {(games) => (
          <ul class="rows">
            {games.map((game) => (
              <PastGame key={game.id} clubId={clubId} game={game} mayHost={mayHost} />
            ))}
          </ul>
        )}
      </Paged>
    </Section>
  );
}

/** The best few, each as a name and what they won. */
async function readPodium(client: TapisClient, game: ClubGame): Promise<string[]> {
  if (isTournament(game)) {
    if (game.status === 'cancelled') return [];
    const { items } = await client.listStandings(game.id, { limit: PODIUM });
    return items.map(({ name, place }) => `${words().place(place ?? 0)} ${isolated(name)}`);
  }
  const { items } = await client.resultsPage(game.id, { limit: 100 });
  const best = items
    .filter(({ hands }) => hands > 0)
    .sort((a, b) => b.net - a.net)
    .slice(0, PODIUM);
  return best.map(({ name, net }) => `${isolated(name)} ${signedChips(net)}`);
}

/** The same hour of the same weekday by this device's calendar, which a change of the clocks does not move. */
function nextWeekly(time: number): number {
  const date = new Date(time);
  do date.setDate(date.getDate() + 7);
  while (date.getTime() <= roomTime());
  return date.getTime();
}

function PastGame({
  clubId,
  game,
  mayHost,
}: {
  readonly clubId: string;
  readonly game: ClubGame;
  readonly mayHost: boolean;
}) {
  const { client } = useSession();
  const { clubs: text, results, lobby } = words();
  const { value: podium } = useRead(game.id, () => readPodium(client, game), { revision: language.value });
  const task = useTask();
  const repeat = async () => {
    location.hash = await sendOnce({ again: game.id }, async (key) => {
      if (!isTournament(game)) return links.table((await client.clubs.repeatTable(clubId, game.id, key)).id);
      const startsAt = game.startsAt && nextWeekly(game.startsAt);
      return links.tournament(
        (await client.clubs.repeatTournament(clubId, game.id, { startsAt, ...key })).id,
      );
    });
  };
  const href = isTournament(game) ? links.tournament(game.id) : links.results(game.id);
  const facts = isTournament(game)
    ? [day(game.startsAt ?? game.createdAt), lobby.tournament]
    : [day(game.createdAt), ...factsOf(game)];
  return (
    <li>
      <div class="row-text">
        <a href={href}>
          <bdi>{tableName(game)}</bdi>
        </a>
        <p class="hint">{facts.join(' · ')}</p>
        {podium && <p>{podium.join(' · ') || text.notPlayed}</p>}
      </div>
      <div class="row">
        <a class="button small" href={href}>
          {results.title}
        </a>
        {mayHost && (
          <button type="button" class="button small" aria-busy={task.isBusy} onClick={() => task.run(repeat)}>
            {text.playAgain}
          </button>
        )}
      </div>
      <Problem error={task.error} />
    </li>
  );
}
