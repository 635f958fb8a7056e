import { expect, test } from 'vitest';
import { boundedCache } from '../../../../functions/services/log/bounded-cache.ts';

test.each([
  [900, 1],
  [1100, 0.75],
  [2000, 0.4],
])('with %i keys coming round in turn, a cache of 1,000 hits at least %d of the time', (keys, share) => {
  const cache = boundedCache(1000);
  let hits = 0;
  for (let round = 0; round <= 20; round++) {
    for (let key = 0; key < keys; key++) {
      if (cache.get(`${key}`)) hits++;
      else cache.set(`${key}`, {});
    }
  }
  expect(hits / (20 * keys)).toBeGreaterThanOrEqual(share);
});
