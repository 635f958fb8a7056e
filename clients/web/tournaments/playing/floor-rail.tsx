import { useEffect, useRef } from 'preact/hooks';
import type { TableView } from '../../../sdk/index.ts';
import { links } from '../../browser/route.ts';
import { words } from '../../words/language.ts';
import { PurchaseButton } from '../purchase.tsx';
import { finishOf } from '../tournament-words.ts';
import type { Floor } from './use-floor.ts';

/** In place of the dock, for a spectator and for a player who has just been moved or has finished. */
export function FloorRail({
  table,
  floor: { live, tournament },
}: {
  readonly table: TableView;
  readonly floor: Floor;
}) {
  const { act, sitting, floor: text } = words();
  const you = tournament?.you;
  const [seatedAt, departure, news] = [live.tableId.value, live.departure.value, live.news.value];
  const elsewhere = !departure && seatedAt !== table.id ? seatedAt : undefined;
  const finish = you?.status === 'finished' && !elsewhere ? finishOf(you) : undefined;
  const ref = useRef<HTMLElement>(null);
  useEffect(() => {
    if (news !== 'finish') return;
    live.news.value = undefined;
    ref.current?.scrollIntoView({ block: 'end' });
  }, [live, news]);

  function situation(): string {
    if (elsewhere) return text.seatElsewhere;
    if (departure === 'moved') return text.moving;
    return departure === 'finished' ? text.out : sitting.watching;
  }

  return (
    <section ref={ref} class="dock" aria-label={act.title}>
      <div class="resting">
        <p role="status" class={finish && 'finish'}>
          {finish ?? situation()}
        </p>
        {elsewhere && (
          <a class="button primary" href={links.table(elsewhere)}>
            {text.toYourTable}
          </a>
        )}
        {tournament && finish && you?.mayReEnter && <PurchaseButton tournament={tournament} ware="reEntry" />}
        <a class="button" href={links.tournament(live.id)}>
          {text.standingsAndPrizes}
        </a>
      </div>
    </section>
  );
}
