import { expect, test } from 'vitest';
import { botTable } from '../../../../clients/bots/tables.ts';
import { snapshotWriter } from '../../../../functions/services/delivery/snapshot-json.ts';
import { offlineTable, passiveMove } from '../../../support/offline-table.ts';

const writerFor = ({ type: _, replyTo: _1, events: _2, table: _3, ...common }) => snapshotWriter(common);

/** Made by the views themselves. One that had been through the writer would already lack whatever it drops. */
function watchedSnapshots() {
  const table = offlineTable({ ...botTable('holdem', 'no-limit'), seats: 3, name: '"seats":[}, \\ é 🂡' });
  table.playHand(passiveMove);
  table.deal();
  return [...table.players, 'spectator'].map((viewer) => ({
    ...table.snapshot(viewer),
    replyTo: `"${viewer}\\`,
  }));
}

test.each([
  ['as it is', (snapshot) => snapshot],
  ['unprompted', (snapshot) => ({ ...snapshot, replyTo: undefined, events: [] })],
  [
    'with a field left undefined',
    (snapshot) => ({ ...snapshot, table: { later: undefined, ...snapshot.table } }),
  ],
  [
    'with a new field',
    (snapshot) => ({ ...snapshot, seal: 'abc', table: { ...snapshot.table, boards: [[]] } }),
  ],
])('one writer gives each viewer their whole snapshot: %s', (_, change) => {
  const snapshots = watchedSnapshots().map(change);
  const write = writerFor(snapshots[0]);
  expect(snapshots.map((snapshot) => JSON.parse(write(snapshot)))).toEqual(snapshots);
});

test('of more events than a frame holds, the latest are kept', () => {
  const [snapshot] = watchedSnapshots();
  const events = Array.from({ length: 1000 }, (_, index) => ({ type: 'raised', seat: 0, to: 1000 + index }));
  const text = writerFor(snapshot)({ ...snapshot, events });
  expect(JSON.parse(text).events).toEqual(events.slice(-500));
  expect(Buffer.byteLength(text)).toBeLessThan(32 * 1024);
});
