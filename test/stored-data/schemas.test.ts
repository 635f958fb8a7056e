import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { Ajv2020 } from 'ajv/dist/2020.js';
import { expect, test } from 'vitest';
import { AUDITED_KINDS } from '../../domain/kinds.ts';
import { tableKind } from '../../domain/table/kind.ts';
import { copyOf } from '../domain/audit/forge.ts';
import { testRoom } from '../support/test-room.ts';
import { playEveryEvent } from './every-event.ts';
import { storedSchemas } from './schemas.ts';

const frozen = (format) =>
  JSON.parse(
    gunzipSync(readFileSync(new URL(`format-${format}/schemas.json.gz`, import.meta.url))).toString(),
  );

function* nodesOf(value) {
  if (typeof value !== 'object' || value === null) return;
  yield value;
  for (const child of Object.values(value)) yield* nodesOf(child);
}

test('what is stored changes only with a new format', () => {
  expect(storedSchemas()).toEqual(frozen(Math.max(...AUDITED_KINDS.map(({ kind }) => kind.format))));
});

test('no stored schema drops a field that it does not know, or fills in a default', () => {
  const nodes = [...nodesOf(storedSchemas())];
  const objects = nodes.filter(({ type }) => type === 'object');
  expect(objects.length).toBeGreaterThan(100);
  expect(objects.filter(({ additionalProperties }) => additionalProperties !== false)).toEqual([]);
  expect(nodes.filter((node) => 'default' in node)).toEqual([]);
});

test('each commit is stamped with the lowest format that can read it', { timeout: 90_000 }, async () => {
  const room = testRoom();
  await playEveryEvent(room);
  const readers = Array.from({ length: tableKind.format }, (_, index) => {
    const ajv = new Ajv2020();
    for (const [name, schema] of Object.entries(frozen(index + 1))) ajv.addSchema(schema, encodeURI(name));
    return (name, value) => ajv.getSchema(encodeURI(name))?.(value) ?? false;
  });
  for (const { commit, checkpoint } of Object.values(await copyOf(room.store)).flat()) {
    const [kind] = commit.stream.split('/');
    const { id: _, ...command } = commit.command;
    const lowest = (reads) => 1 + readers.findIndex(reads);
    const needed = lowest(
      (fits) =>
        fits(`${kind} command`, command) && commit.events.every((event) => fits(`${kind} event`, event)),
    );
    expect(commit.format, JSON.stringify(commit)).toBe(needed);
    if (kind !== 'table' || !checkpoint) continue;
    const { version, state } = JSON.parse(checkpoint);
    expect(version, checkpoint).toBe(lowest((fits) => fits('table state', state)));
  }
});
