import { mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import * as z from 'zod';
import { HOUSE_TABLES } from './games.ts';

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
export interface HouseState {
  readonly tables: Partial<Record<string, HouseTable>>;
  freerolls?: HouseFreerolls | undefined;
}

/** Whatever is missing or damaged is left out, and so gets replaced. */
export function readHouseState(file: string): HouseState {
  try {
    const parts = z.record(z.string(), z.unknown()).parse(JSON.parse(readFileSync(file, 'utf8')));
    const state: HouseState = { tables: {}, freerolls: freerollsSchema.safeParse(parts.freerolls).data };
    for (const name of HOUSE_TABLES.keys()) state.tables[name] = houseTableSchema.safeParse(parts[name]).data;
    return state;
  } catch {
    return { tables: {} };
  }
}

/** The file holds tokens, so only its owner may read it. The rename keeps a crash from leaving half of one. */
export function writeHouseState(file: string, { tables, freerolls }: HouseState): void {
  const draft = `${file}.new`;
  mkdirSync(dirname(file), { recursive: true });
  rmSync(draft, { force: true });
  writeFileSync(draft, JSON.stringify({ freerolls, ...tables }), { mode: 0o600, flag: 'wx' });
  renameSync(draft, file);
}
