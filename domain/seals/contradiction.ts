import type { Claims } from './claims.ts';

/**
 * Why no one log could bear out both seals, if none could. Digests are never compared: a history differs from viewer
 * to viewer, and gains new names and cards shown late.
 */
export function contradiction(one: Claims, other: Claims): string | undefined {
  if (one.stream !== other.stream) return undefined;
  const [low, high] = one.version <= other.version ? [one, other] : [other, one];
  const { stream, version } = low;
  if (version === high.version) {
    const field = (['hash', 'time', 'balance', 'hand'] as const).find((name) => low[name] !== high[name]);
    return (
      field &&
      `Version ${version} of ${stream} was sealed with the ${field} ${low[field]}, and also ${high[field]}.`
    );
  }
  if (low.hand !== undefined && high.hand !== undefined && low.hand >= high.hand) {
    return `In ${stream}, hand ${low.hand} was sealed as ending at version ${version}, and hand ${high.hand} at version ${high.version}.`;
  }
  return low.time > high.time
    ? `Version ${version} of ${stream} was sealed with a later time than version ${high.version}, so the stream went back.`
    : undefined;
}

export interface Contradiction<Sealed> {
  readonly between: readonly [Sealed, Sealed];
  readonly reason: string;
}

/** Each rule is an order, so if any two seals disagree, two that are neighbours in their stream do. */
export function contradictionsAmong<Sealed extends { readonly claims: Claims }>(
  seals: readonly Sealed[],
): Contradiction<Sealed>[] {
  const latest = new Map<string, Sealed>();
  return seals
    .toSorted((a, b) => a.claims.version - b.claims.version)
    .flatMap((sealed) => {
      const before = latest.get(sealed.claims.stream);
      latest.set(sealed.claims.stream, sealed);
      const reason = before && contradiction(before.claims, sealed.claims);
      return before && reason ? [{ between: [before, sealed] as const, reason }] : [];
    });
}
