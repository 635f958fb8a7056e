import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { blocksOf } from '../../support/examples.ts';
import { testRoom } from '../../support/test-room.ts';
import { dealtTable } from '../../support/test-table.ts';
import { documentsOf, operationsOf } from './documents.ts';

const PAGE = 'docs/api.md';

/** What the first column of a section's tables names. */
function namedUnder(heading) {
  const section = readFileSync(PAGE, 'utf8')
    .split(/^(?=#+ )/m)
    .find((text) => new RegExp(`^#+ ${heading}\n`).test(text));
  const cells = section.replaceAll(/^.*\n\| ?---/gm, '').match(/(?<=^\| )`[^|]+/gm);
  return cells.flatMap((cell) => [...cell.matchAll(/`([^`?]+)[^`]*`/g)].map(([, name]) => name)).sort();
}

test('the manual lists every route, action, message type and error code, and no other', async () => {
  const { openApi, asyncApi } = await documentsOf(testRoom());
  const messages = Object.entries(asyncApi.components.messages);
  const tags = (suffix) => messages.filter(([key]) => key.endsWith(suffix)).map(([, { name }]) => name);
  expect(namedUnder('HTTP')).toEqual(
    operationsOf(openApi)
      .map(({ method, path }) => `${method} ${path}`)
      .sort(),
  );
  expect(namedUnder('Commands')).toEqual(tags('Command').sort());
  expect(namedUnder('Messages')).toEqual(tags('Message').sort());
  expect(namedUnder('Error codes')).toEqual(openApi.components.schemas.ErrorCode.enum.toSorted());
});

test("the manual's example is what the room answers", async () => {
  const [command, answer] = blocksOf(PAGE, 'text')[0]
    .split(/^[→←] /m)
    .slice(1)
    .map((text) => JSON.parse(text));
  const { table } = await dealtTable();
  const { player } = await table.turn();
  expect(await player.send({ ...command, tableId: table.id })).toEqual(answer);
});
