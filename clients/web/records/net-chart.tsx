import type { NetStep } from '../../../domain/protocol/room/people.ts';
import { roomTime } from '../session/room-clock.ts';
import { classes } from '../ui/classes.ts';
import { day, moment, signedChips } from '../words/format.ts';
import { words } from '../words/language.ts';

const SIZE = 100;
/** Over a longer record, its ends are given without the hour. */
const DAYS_SHOWN_FROM_MS = 3 * 24 * 60 * 60 * 1000;

/** A running total from nothing. Time without play is left out, so that an evening is not a cliff. */
export function NetChart({ steps }: { readonly steps: readonly NetStep[] }) {
  const { records } = words();
  const [first, last] = [steps[0], steps.at(-1)];
  if (!first || !last) return null;
  const nets = [0, ...steps.map(({ net }) => net)];
  const [low, high] = [Math.min(...nets), Math.max(...nets)];
  const heightOf = (net: number) => (high === low ? SIZE / 2 : (SIZE * (high - net)) / (high - low));
  const points = nets.map((net, index) => `${(SIZE * index) / steps.length},${heightOf(net)}`).join(' ');
  const zero = heightOf(0);
  const when = last.to - first.from > DAYS_SHOWN_FROM_MS ? day : moment;
  return (
    <figure class={classes('net-chart', last.net < 0 && 'down')}>
      <div class="scale" aria-hidden="true">
        <span>{signedChips(high)}</span>
        <span>{signedChips(low)}</span>
      </div>
      <svg
        viewBox={`0 0 ${SIZE} ${SIZE}`}
        preserveAspectRatio="none"
        role="img"
        aria-label={records.chartSummary(signedChips(last.net), signedChips(high), signedChips(low))}
      >
        <polygon points={`${points} ${SIZE},${zero}`} />
        <line x1={0} x2={SIZE} y1={zero} y2={zero} />
        <polyline points={points} />
      </svg>
      <figcaption>
        <span>{when(first.from)}</span>
        <span>{when(Math.min(last.to, roomTime()))}</span>
      </figcaption>
    </figure>
  );
}
