/** The seats after `start`, going round the table. A seat at `start` itself comes last. */
export function clockwiseFrom<Placed extends { readonly seat: number }>(
  start: number,
  seats: readonly Placed[],
): Placed[] {
  return [...seats.filter(({ seat }) => seat > start), ...seats.filter(({ seat }) => seat <= start)];
}

/** Whether `seat` is reached, going clockwise from `first`, no later than `last`. Both ends count. */
export function isBetween(first: number, seat: number, last: number): boolean {
  return first <= last ? first <= seat && seat <= last : first <= seat || seat <= last;
}
