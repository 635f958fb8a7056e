/*
 * A surprise is minus the natural logarithm of a chance: 7 is about one in a thousand, and 14 one in a million.
 */

/** Of `count` or more, when `mean` is expected and is itself known only as well as `shape` events would tell it. */
export function surpriseOfCount(count: number, mean: number, shape: number): number {
  if (count <= mean) return 0;
  // The negative binomial, in logarithms up to its first term and then relative to that.
  const odds = mean / (mean + shape);
  const step = (from: number) => ((from + shape) / (from + 1)) * odds;
  let logFirst = shape * Math.log1p(-odds);
  for (let from = 0; from < count; from++) logFirst += Math.log(step(from));
  let tail = 0;
  for (let [from, term] = [count, 1]; term > 1e-6 * tail; from++) {
    tail += term;
    term *= step(from);
  }
  return Math.max(0, -logFirst - Math.log(tail));
}

/** Of `times` or more in `chances`, each at `rate`. This is Chernoff's bound, so it never overstates. */
export function surpriseOfRate(times: number, chances: number, rate: number): number {
  if (times <= chances * rate) return 0;
  const term = (seen: number, expected: number) => (seen === 0 ? 0 : seen * Math.log(seen / expected));
  return term(times, chances * rate) + term(chances - times, chances * (1 - rate));
}
