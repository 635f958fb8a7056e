import * as z from 'zod';
import { sum } from '../sum.ts';

/** It is kept in one item, and drawn a few hundred pixels wide. */
const MAX_STEPS = 60;

/** Chips won in each step of time that had any play. The steps are a minute long, and double until they are few enough. */
export const timelineSchema = z.object({ stepMs: z.int(), nets: z.array(z.tuple([z.int(), z.int()])) });

export type Timeline = Readonly<z.infer<typeof timelineSchema>>;

export const NO_TIMELINE: Timeline = { stepMs: 60_000, nets: [] };

/** The result does not depend on the order of adding. */
export function addToTimeline(
  timeline: Timeline,
  additions: readonly { readonly time: number; readonly net: number }[],
): Timeline {
  const all = [...timeline.nets.map(([step, net]) => ({ time: step * timeline.stepMs, net })), ...additions];
  for (let { stepMs } = timeline; ; stepMs *= 2) {
    const nets = new Map<number, number>();
    for (const { time, net } of all) {
      const step = Math.floor(time / stepMs);
      nets.set(step, (nets.get(step) ?? 0) + net);
    }
    if (nets.size <= MAX_STEPS) return { stepMs, nets: [...nets].sort(([a], [b]) => a - b) };
  }
}

/** The total at the end of each step. They are worked back from `net`, which may be older than the timeline. */
export function runningTotals(
  { stepMs, nets }: Timeline,
  net: number,
): { from: number; to: number; net: number }[] {
  let total = net - sum(nets, ([, won]) => won);
  return nets.map(([step, won]) => {
    total += won;
    return { from: step * stepMs, to: (step + 1) * stepMs, net: total };
  });
}
