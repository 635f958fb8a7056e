import { expect, test } from 'vitest';
import { AUDITED_KINDS } from '../../../domain/kinds.ts';
import { rawLogOf } from '../../../functions/services/log/raw-log.ts';
import { dealtTable } from '../../support/test-table.ts';

const rewrite = (change) => (item) => ({ ...item, body: change(item.body) });

test.each([
  ['as it was stored', (item) => item],
  ['spelt with escapes', rewrite((body) => body.replace('"handStarted"', '"hand\\u0053tarted"'))],
  [
    'with the end of a hand where no event is',
    rewrite((body) => body.replace('"tick"', '"tick","x":{"type":"handEnded"}')),
  ],
  ['cut short after its cards', rewrite((body) => body.replace('handStarted', '').slice(0, -40))],
])('the deal of a hand in progress is kept from the auditor, %s', async (_, change) => {
  const { room, table } = await dealtTable();
  const { item, commit } = (await table.log()).at(-1);
  await table.play('call');
  await room.store.write([{ put: change(item) }]);
  const { items } = await rawLogOf(room.store, AUDITED_KINDS).commits({ stream: item.pk });
  expect(items.at(-1).version).toBe(commit.version - 1);
});
