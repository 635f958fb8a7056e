import { InlineCards } from '../felt/playing-card.tsx';
import type { LiveTable } from '../session/live-table.ts';
import type { LogEntry } from '../session/log-entry.ts';
import { Feed } from '../ui/feed.tsx';
import { describeEvent } from '../words/describe-event.ts';
import { words } from '../words/language.ts';

/** Keeps the cards' place in a sentence. The room refuses control characters in names. */
const CARDS = '\0';

/** It is always drawn, since it is how a screen reader follows the hand. */
export function DealerLog({ live }: { readonly live: LiveTable }) {
  const { dealer } = words().table;
  return (
    <div class="panel dealer-log">
      <h2>{dealer}</h2>
      <Feed label={dealer}>
        <div role="log">
          {live.shown.value?.log.map((entry) => (
            <Line key={entry.id} entry={entry} />
          ))}
        </div>
      </Feed>
    </div>
  );
}

function Line({ entry }: { readonly entry: LogEntry }) {
  const { event } = entry;
  const line = describeEvent(entry, () => CARDS);
  if (!line) return null;
  const [start, end] = line.split(CARDS);
  return (
    <p class={`line-${event.type}`}>
      {start}
      {end !== undefined && 'cards' in event && <InlineCards cards={event.cards} />}
      {end}
    </p>
  );
}
