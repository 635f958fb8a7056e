import type { TapisClient, TournamentView } from '../../../sdk/index.ts';
import { Paged } from '../../loading/paged.tsx';
import { usePages } from '../../loading/use-pages.ts';
import { Section } from '../../ui/sheet.tsx';
import { words } from '../../words/language.ts';
import { isOver, refreshMsOf } from '../use-tournament.ts';

const PAGE_SIZE = 24;

interface TablesProps {
  readonly client: TapisClient;
  readonly tournament: TournamentView;
  /** Left out for a reader who may not watch. */
  readonly linkTo: ((tableId: string) => string) | undefined;
}

export function TablesInPlay(props: TablesProps) {
  return props.tournament.status !== 'registering' && !isOver(props.tournament) ? (
    <Tables {...props} />
  ) : null;
}

function Tables({ client, tournament, linkTo }: TablesProps) {
  const { tournaments: text, floor } = words();
  const { id } = tournament;
  const list = usePages(id, (cursor) => client.listTournamentTables(id, { cursor, limit: PAGE_SIZE }), {
    everyMs: refreshMsOf(tournament),
  });
  return (
    <Section title={text.tables} hint={linkTo ? text.watchHint : text.noWatching}>
      <Paged list={list} empty={text.noTables}>
        {(tables) => (
          <ul class="row wrap">
            {tables.map((table) => {
              const label = (
                <>
                  {floor.table(table.number)} <span class="hint">{text.playerCount(table.players)}</span>
                </>
              );
              return (
                <li key={table.id}>
                  {linkTo ? (
                    <a class="button" href={linkTo(table.id)}>
                      {label}
                    </a>
                  ) : (
                    label
                  )}
                </li>
              );
            })}
          </ul>
        )}
      </Paged>
    </Section>
  );
}
