// What release 0.1.0, commit f3c4d18, promised. record/main.ts wrote the folder.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { onTestFinished } from 'vitest';

export * as releasedSdk from './release-0.1.0/sdk.js';

const unzipped = (name) => gunzipSync(readFileSync(new URL(`release-0.1.0/${name}.gz`, import.meta.url)));

/** Its exported values, its commands and its two API documents. */
export const surface = JSON.parse(unzipped('surface.json').toString());

/** Who and what is in its data folder, and what its own commands and routes said of them. */
export const recorded = JSON.parse(unzipped('room.json').toString());

/** A copy of its data folder, until the test ends. */
export function releasedData() {
  const data = mkdtempSync(join(tmpdir(), 'tapis-released-'));
  onTestFinished(() => rmSync(data, { recursive: true, force: true }));
  writeFileSync(join(data, 'tapis.db'), unzipped('tapis.db'));
  return data;
}
