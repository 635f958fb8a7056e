import type { Card } from '../../domain/cards/card.ts';
import { commitmentOver } from '../../domain/fairness/commitment.ts';
import { type Prover, proverOf } from '../../domain/fairness/deck.ts';
import { boundedCache } from './log/bounded-cache.ts';

/** Each table has a present and a next hand, and needs neither once it has dealt the one after. */
const CACHED_TABLES = 10_000;

/** What follows from a hand's secret. A deck's hundred hashes are made to commit to it, and wanted again to deal. */
export function deckCache() {
  const tables = boundedCache<readonly (readonly [secret: string, prover: Prover])[]>(CACHED_TABLES);

  function proverAt(tableId: string, secret: string): Prover {
    const known = tables.get(tableId) ?? [];
    const found = known.find(([each]) => each === secret)?.[1];
    if (found) return found;
    const prover = proverOf(secret);
    tables.set(tableId, [[secret, prover], ...known.slice(0, 1)]);
    return prover;
  }

  return {
    proverAt,
    commitmentAt: (tableId: string, secret: string, cards: readonly Card[]) =>
      commitmentOver(proverAt(tableId, secret).hashes(0, cards)),
  };
}
