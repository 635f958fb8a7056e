import fc from 'fast-check';
import { expect, test } from 'vitest';
import { addToTimeline, NO_TIMELINE, runningTotals } from '../../../domain/stats/timeline.ts';

const MINUTE = 60_000;

test('an evening has a running total for each minute with play in it', () => {
  const hands = [
    { time: 5, net: 30 },
    { time: 50_000, net: -10 },
    { time: 3 * MINUTE, net: -50 },
  ];
  expect(runningTotals(addToTimeline(NO_TIMELINE, hands), -30)).toEqual([
    { from: 0, to: MINUTE, net: 20 },
    { from: 3 * MINUTE, to: 4 * MINUTE, net: -30 },
  ]);
});

test('years of play fit 60 steps, each with the true total, in whatever order they were added', () => {
  const hand = fc.record({
    time: fc.nat(2 ** 31 - 1).map((time) => time * 100),
    net: fc.integer({ min: -999, max: 999 }),
  });
  const totalOf = (hands) => hands.reduce((sum, { net }) => sum + net, 0);
  fc.assert(
    fc.property(fc.array(hand, { maxLength: 200, size: 'max' }), (hands) => {
      const timeline = addToTimeline(NO_TIMELINE, hands);
      expect(hands.reduceRight((kept, each) => addToTimeline(kept, [each]), NO_TIMELINE)).toEqual(timeline);
      const steps = runningTotals(timeline, totalOf(hands));
      expect(steps.length).toBeLessThanOrEqual(60);
      for (const { to, net } of steps) expect(net).toBe(totalOf(hands.filter(({ time }) => time < to)));
    }),
    { numRuns: 30 },
  );
});
