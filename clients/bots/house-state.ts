import { mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import * as z from 'zod';
import { VARIANT_NAMES } from '../../domain/variants/variant.ts';

const tokenSchema = z.string().regex(/^[\x21-\x7e]+$/);

const houseTableSchema = z.object({
  tableId: z
    .string()
    .regex(/^[\w-]+$/)
    .nullable(),
  hostToken: tokenSchema.optional(),
  /** One for each bot, or null while it has yet to be made. */
  tokens: z.array(tokenSchema.nullable()),
});

const houseStateSchema = z.partialRecord(z.enum(VARIANT_NAMES), houseTableSchema.optional().catch(undefined));

export type HouseTable = z.infer<typeof houseTableSchema>;
export type HouseState = z.infer<typeof houseStateSchema>;

/** Whatever is missing or damaged is left out, and so gets replaced. */
export function readHouseState(file: string): HouseState {
  try {
    return houseStateSchema.parse(JSON.parse(readFileSync(file, 'utf8')));
  } catch {
    return {};
  }
}

/** The file holds tokens, so only its owner may read it. The rename keeps a crash from leaving half of one. */
export function writeHouseState(file: string, state: HouseState): void {
  const draft = `${file}.new`;
  mkdirSync(dirname(file), { recursive: true });
  rmSync(draft, { force: true });
  writeFileSync(draft, JSON.stringify(state), { mode: 0o600, flag: 'wx' });
  renameSync(draft, file);
}
