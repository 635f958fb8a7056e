import { expect, test } from 'vitest';
import { pointsByPlace, UNITS_PER_POINT } from '../../../domain/standings/points.ts';

function pointsOf(places) {
  const pointsFor = pointsByPlace(places.length, places);
  return places.map((place) => Number((pointsFor(place) / UNITS_PER_POINT).toFixed(2)));
}
const inOrder = (entries) => Array.from({ length: entries }, (_, index) => index + 1);

test.each([
  [3, []],
  [4, [4]],
  [5, [5]],
  [6, [3.51, 2.49]],
  [9, [3.94, 2.79, 2.27]],
])('%i entries give %j', (entries, points) => {
  expect(pointsOf(inOrder(entries))).toEqual([...points, ...Array(entries - points.length).fill(0)]);
});

test.each([
  [50, 17],
  [100, 34],
  [150, 51],
  [10_000, 3400],
])('%i entries share as many points among %i places', (entries, scoring) => {
  const units = inOrder(entries).map(pointsByPlace(entries, inOrder(entries)));
  expect(units.filter((each) => each > 0)).toHaveLength(scoring);
  expect(units.reduce((a, b) => a + b) / UNITS_PER_POINT).toBeCloseTo(entries, 3);
});

test("tied players share their places' points, even with a place that earns none", () => {
  expect(pointsOf([1, 1, 3, 4, 5, 6])).toEqual([3, 3, 0, 0, 0, 0]);
  expect(pointsOf([1, 2, 2, 4, 5, 6])).toEqual([3.51, 1.24, 1.24, 0, 0, 0]);
});
