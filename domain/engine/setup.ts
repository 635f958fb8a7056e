import * as z from 'zod';
import type { ForcedBets } from '../hand/forced-bets.ts';
import type { HandRules } from '../hand/state.ts';
import { blindsOf } from '../history/blinds.ts';
import { chipsSchema, MAX_CHIPS } from '../protocol/fields.ts';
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

/** A program plays many hands of one game, and to parse and resolve its setup costs as much as a whole hand. */
let latest: { readonly setup: HandSetup; readonly game: Game } | undefined;

/** A checked copy of a setup, and its game. */
export function readSetup(given: HandSetup): { readonly setup: HandSetup; readonly game: Game } {
  if (!latest || !isSameGame(latest.setup, given)) {
    const setup = orThrow(parseInput(setupSchema, given));
    latest = { setup, game: resolveGame(setup) };
  }
  const { stakes, bombPot, runItTwice } = latest.setup;
  const setup = { ...latest.setup, stakes: { ...stakes }, stacks: given.stacks.slice(), seed: given.seed };
  if (bombPot) setup.bombPot = { ...bombPot };
  if (typeof runItTwice === 'object') setup.runItTwice = runItTwice.slice();
  return { setup, game: latest.game };
}

/** Whether `given` is valid, and differs from a checked setup in no more than its seed and the sizes of its stacks. */
function isSameGame(checked: HandSetup, given: HandSetup): boolean {
  if (typeof given?.seed !== 'string' || !Array.isArray(given.stacks)) return false;
  const { stacks, seed } = given;
  const areChips =
    stacks.length === checked.stacks.length && stacks.findIndex((stack) => !isChips(stack)) < 0;
  return areChips && isAlike({ ...checked, stacks, seed }, given);
}

function isAlike(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (!isNested(a) || !isNested(b) || Array.isArray(a) !== Array.isArray(b)) return false;
  const keys = Object.keys(b);
  return keys.length === Object.keys(a).length && keys.every((key) => key in a && isAlike(a[key], b[key]));
}

function isNested(value: unknown): value is Readonly<Record<string, unknown>> {
  return typeof value === 'object' && value !== null;
}

export function isChips(value: number): boolean {
  return Number.isInteger(value) && value >= 1 && value <= MAX_CHIPS;
}

function resolveGame({ stacks, seed: _, bombPot, runItTwice, ...table }: HandSetup): Game {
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
