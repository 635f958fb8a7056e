import { expect, test } from 'vitest';
import { checkHistory } from '../../../domain/table/audit/check-history.ts';
import { AUDITOR } from '../../../domain/table/view/cards.ts';
import { historyFor } from '../../../domain/table/view/history.ts';
import { LIMITS, VARIANT_NAMES } from '../../../domain/variants/variant.ts';
import { randomHands } from '../history/write/played.ts';

const TABLES_PER_GAME = Number(process.env.TAPIS_EXPORT_TABLES ?? 1);

test('no hand of random play is called unfair, from any side', { timeout: TABLES_PER_GAME * 30_000 }, () => {
  const faults = [];
  let checked = 0;
  for (const [index, variant] of VARIANT_NAMES.entries()) {
    for (let table = 0; table < TABLES_PER_GAME; table++) {
      const limit = LIMITS[(index + table) % LIMITS.length];
      for (const hand of randomHands(variant, limit, 1000 * table + index, 6)) {
        for (const viewer of [AUDITOR, 'spectator', hand.table.hand.players[0].playerId]) {
          const fault = checkHistory(JSON.parse(JSON.stringify(historyFor(viewer, hand, String))));
          if (fault) faults.push(`${variant} ${table} hand ${hand.table.hand.number}: ${fault}`);
          checked++;
        }
      }
    }
  }
  expect(faults).toEqual([]);
  expect(checked).toBeGreaterThan(150);
});
