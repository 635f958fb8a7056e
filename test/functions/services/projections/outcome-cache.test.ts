import fc from 'fast-check';
import { expect, test } from 'vitest';
import { outcomesIn } from '../../../../domain/table/view/results.ts';
import { outcomeCache } from '../../../../functions/services/projections/outcome-cache.ts';
import { openRoom } from '../../../../functions/services/room.ts';
import { memoryTable, openMemoryStore } from '../../../simulation/memory-store.ts';
import { dealtTable } from '../../../support/test-table.ts';

/** Four hands, each with chips bought in the middle of it, and the start of a fifth. */
async function playedLog() {
  const { room, table, players } = await dealtTable({ players: 3, store: openMemoryStore(memoryTable()) });
  for (let hand = 0; hand < 4; hand++) {
    await table.play('call');
    await table.send(players[0], 'addChips', { amount: 10 });
    await table.play('fold', 'check', 20, 'fold');
    await table.deal();
  }
  const { state } = await openRoom(room.ports).tables.load(table.id);
  const commits = (await table.log()).map(({ commit }) => commit);
  return { state, commits, between: (from, to) => commits.slice(from - 1, to) };
}

test('commits that came in order are not read again', async () => {
  const { state, commits, between } = await playedLog();
  const cache = outcomeCache();
  let from = 1;
  for (const commit of commits) {
    cache.follow(state, [commit]);
    if (commit.version % 13 !== 0) continue;
    const read = await cache.read(state, from, commit.version, () => expect.unreachable());
    expect(read).toEqual(outcomesIn(state, between(from, commit.version)));
    from = read.resumeAt ?? commit.version + 1;
    cache.forgetBefore(state.id, from);
  }
  expect(from).toBeGreaterThan(13);
});

test("a reading is the log's, whatever the stream delivered twice, lost, or has yet to deliver", async () => {
  const { state, commits, between } = await playedLog();
  const batch = fc.record({
    back: fc.nat(2),
    size: fc.integer({ min: 1, max: 9 }),
    lost: fc.nat(30),
    isForAll: fc.boolean(),
    readsAhead: fc.option(fc.nat(1), { freq: 2 }),
  });
  await fc.assert(
    fc.asyncProperty(fc.array(batch, { maxLength: 12 }), async (batches) => {
      const cache = outcomeCache();
      let [from, sent, counted] = [1, 0, 0];
      for (const { back, size, lost, readsAhead, isForAll } of batches) {
        const first = Math.max(1, sent + 1 - back);
        sent = Math.min(commits.length, sent + size);
        const delivered = between(first, sent).filter((_, index) => index !== lost);
        if (delivered.length > 0) cache.follow(state, delivered);
        const to = Math.min(commits.length, sent + readsAhead);
        if (readsAhead === null || to <= counted) continue;
        const read = await cache.read(state, from, to, async () => between(from, to));
        expect(read).toEqual(outcomesIn(state, between(from, to)));
        if (isForAll) [from, counted] = [read.resumeAt ?? to + 1, to];
        cache.forgetBefore(state.id, from);
      }
    }),
    { numRuns: 300 },
  );
});
