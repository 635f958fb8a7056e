import { mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import * as z from 'zod';
import { VARIANT_NAMES, type VariantName } from '../../../domain/variants/variant.ts';

const tokenSchema = z.string().regex(/^[\x21-\x7e]+$/);

const idSchema = z.string().regex(/^[\w-]+$/);

const tokensSchema = z.object({
  hostToken: tokenSchema.optional(),
  /** One for each bot, or null while it has yet to be made. */
  tokens: z.array(tokenSchema.nullable()),
});

const houseTableSchema = tokensSchema.extend({ tableId: idSchema.nullable() });
const freerollsSchema = tokensSchema.extend({ tournamentIds: z.array(idSchema) });

export type HouseTokens = z.infer<typeof tokensSchema>;
export type HouseTable = z.infer<typeof houseTableSchema>;
export type HouseFreerolls = z.infer<typeof freerollsSchema>;
export type HouseState = Partial<Record<VariantName, HouseTable>> & { freerolls?: HouseFreerolls };

/** Whatever is missing or damaged is left out, and so gets replaced. */
export function readHouseState(file: string): HouseState {
  try {
    const parts = z.record(z.string(), z.unknown()).parse(JSON.parse(readFileSync(file, 'utf8')));
    const state: HouseState = { freerolls: freerollsSchema.safeParse(parts.freerolls).data };
    for (const variant of VARIANT_NAMES) state[variant] = houseTableSchema.safeParse(parts[variant]).data;
    return state;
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
