import { alternate, median, percentile, verdict } from '../pairs.ts';
import { figure } from '../report.ts';
import { sidesUnder } from './servers.ts';

const MAX_MB = 400;

export async function bench({ quick }) {
  const sizes = quick
    ? { tables: 125, warmUpMs: 3000, durationMs: 4000 }
    : { tables: 500, warmUpMs: 30_000, durationMs: 30_000 };
  const { tapis, floor } = sidesUnder({ ...sizes, intervalMs: 1000 });
  const runs = await alternate(quick ? 3 : 5, { tapis, floor });
  const at = (percent, side) => runs[side].map(({ latenciesMs }) => percentile(latenciesMs, percent));
  const peakMb = (side) => Math.max(...runs[side].map((run) => run.peakMb));
  const summary = (side) =>
    `median ${figure(median(at(50, side)))} ms, ${figure(median(runs[side].map((run) => run.perSecond)))} ` +
    `actions a second, at most ${figure(peakMb(side))} MB`;
  return [
    verdict({
      name: 'latency',
      unit: 'ms at the 99th percentile',
      ours: ['Tapis', at(99, 'tapis')],
      theirs: ['The floor', at(99, 'floor')],
      atMost: 3,
      provided: peakMb('tapis') < MAX_MB,
      notes: [`Tapis: ${summary('tapis')} of the ${MAX_MB} allowed.`, `The floor: ${summary('floor')}.`],
    }),
  ];
}
