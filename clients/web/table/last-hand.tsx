import type { TableView } from '../../../domain/protocol/play/table-view.ts';
import { links } from '../browser/route.ts';
import type { LiveTable } from '../session/live-table.ts';
import { describeEvent } from '../words/describe-event.ts';
import { words } from '../words/language.ts';

/** Who won which pot, and with what. It stays all through the next hand, when the felt has moved on. */
export function LastHand({
  live,
  table: { lastHand },
}: {
  readonly live: LiveTable;
  readonly table: TableView;
}) {
  const log = live.shown.value?.log ?? [];
  const pots = log.filter(
    ({ event, before }) => event.type === 'potAwarded' && before.hand === lastHand?.number,
  );
  if (!lastHand || pots.length === 0) return null;
  return (
    <section class="panel last-hand">
      <h2>
        <a href={links.history(live.id, lastHand.number)}>{words().table.lastHand(lastHand.number)}</a>
      </h2>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it. */}
      <ul tabIndex={0}>
        {pots.map((entry) => (
          <li key={entry.id}>{describeEvent(entry)}</li>
        ))}
      </ul>
    </section>
  );
}
