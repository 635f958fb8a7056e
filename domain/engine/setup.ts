import * as z from 'zod';
import type { ForcedBets } from '../hand/forced-bets.ts';
import type { HandRules } from '../hand/state.ts';
import { blindsOf } from '../history/blinds.ts';
import { chipsSchema } from '../protocol/fields.ts';
import { parseInput } from '../protocol/parse.ts';
import { type NewTable, newTableSchema, stake } from '../protocol/play/new-table.ts';
import { limitSchema, type TableSettings, variantSchema } from '../protocol/play/table-settings.ts';
import { handRulesOf } from '../table/hand-rules.ts';
import { resolveSettings } from '../table/settings.ts';
import type { Limit, VariantName } from '../variants/variant.ts';
import { EngineError, orThrow } from './error.ts';

export interface HandSetup extends Pick<NewTable, 'maxRaises' | 'wholeRaises' | 'boards'> {
  readonly variant: VariantName;
  readonly limit: Limit;
  readonly stakes: NonNullable<NewTable['stakes']>;
  /** In dealing order. In a game with blinds, the last player has the button. */
  readonly stacks: readonly number[];
  /** Fixes the shuffle: whoever knows it knows every card. */
  readonly seed: string;
  /** Everyone pays this ante and no blind, and betting starts on the flop. */
  readonly bombPot?: { readonly ante: number } | undefined;
  /** Whether everyone consents to running it twice, or whether each player does. */
  readonly runItTwice?: boolean | readonly boolean[] | undefined;
}

/** What follows from a setup, whatever its seed and the sizes of its stacks. */
export interface Game {
  readonly settings: TableSettings;
  readonly rules: HandRules;
  readonly forcedBets: ForcedBets;
}

const setupSchema = newTableSchema
  .pick({ variant: true, limit: true, stakes: true, maxRaises: true, wholeRaises: true, boards: true })
  .required({ stakes: true })
  .extend({
    variant: variantSchema,
    limit: limitSchema,
    stacks: z.array(chipsSchema),
    seed: z.string(),
    bombPot: z.strictObject({ ante: stake }).optional(),
    runItTwice: z
      .union([z.boolean(), z.array(z.boolean())], 'expected true, false or a list of them')
      .optional(),
  });

export function parseSetup(given: HandSetup): HandSetup {
  return orThrow(parseInput(setupSchema, given));
}

export function gameOf({ stacks, seed: _, bombPot, runItTwice, ...table }: HandSetup): Game {
  if (typeof runItTwice === 'object' && runItTwice.length !== stacks.length) {
    const message = `runItTwice needs an entry for each player: it has ${runItTwice.length} and stacks has ${stacks.length}.`;
    throw new EngineError('invalid-message', message);
  }
  const settings = orThrow(
    resolveSettings({
      ...table,
      seats: stacks.length,
      runItTwice: [runItTwice].flat().includes(true),
      // A lone hand has no buy-in for the ante to exceed.
      ...(bombPot && { bombPots: { everyHands: 1, ante: 1 } }),
    }),
  );
  const { stakes } = settings;
  const blinds = 'bigBlind' in stakes && !bombPot ? [stakes.smallBlind, stakes.bigBlind] : [];
  return {
    settings,
    rules: handRulesOf({ ...settings, bombPot: bombPot !== undefined }),
    forcedBets: {
      antes: stacks.map(() => bombPot?.ante ?? stakes.ante),
      deadAntes: false,
      blinds: blindsOf(stacks.map((_, player) => blinds[player] ?? 0)),
    },
  };
}
