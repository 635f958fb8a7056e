import { useEffect } from 'preact/hooks';
import { links, route, tableShown } from '../../browser/route.ts';
import type { LiveTournament } from '../../session/live-tournament.ts';
import { useSession } from '../../session/session.ts';
import { Icon } from '../../ui/icon.tsx';
import { isolated, tableName } from '../../words/format.ts';
import { words } from '../../words/language.ts';
import { finishOf } from '../tournament-words.ts';
import { mustRebuy } from './offers.tsx';

/** What a tournament has to say to a player who is looking at something else. Unlike a notice, it stays. */
export function TournamentCalls() {
  return (
    <>
      {useSession().usher.tournaments.value.map((live) => (
        <Call key={live.id} live={live} />
      ))}
    </>
  );
}

function Call({ live }: { readonly live: LiveTournament }) {
  const session = useSession();
  const { app, floor: text } = words();
  const [tableId, news, tournament] = [live.tableId.value, live.news.value, live.view.value];
  const isThere = route.value.page === 'table' && tableShown() === tableId;
  const dismiss = () => {
    live.news.value = undefined;
  };
  useEffect(() => {
    if (isThere && news === 'seat') dismiss();
  });
  const table = session.tables.value.find(({ id }) => id === tableId)?.view.value;
  const named = tournament ?? table?.settings;
  if (isThere || !named) return null;

  function wanted(): string | undefined {
    if (news === 'finish') return tournament?.you ? finishOf(tournament.you) : undefined;
    if (!table?.you || !table.floor) return undefined;
    const { deal, number } = table.floor;
    if (mustRebuy(table)) return text.rebuyCall;
    if (deal?.until && !deal.agreed.includes(session.player.id)) return text.deal.call;
    return news && text.seatReady(number);
  }

  const call = wanted();
  if (!call) return null;
  const isSeated = news !== 'finish' && tableId !== undefined;
  return (
    <div class="notice call">
      <p>
        {text.about(isolated(tableName(named)), call)}{' '}
        <a href={isSeated ? links.table(tableId) : links.tournament(live.id)}>
          {isSeated ? text.toYourTable : text.standingsAndPrizes}
        </a>
      </p>
      {news && (
        <button type="button" class="button small quiet" aria-label={app.close} onClick={dismiss}>
          <Icon name="close" />
        </button>
      )}
    </div>
  );
}
