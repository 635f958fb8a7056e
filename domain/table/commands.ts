import * as z from 'zod';
import { cardSchema } from '../cards/card-schema.ts';
import { passSchema } from '../club/pass.ts';
import type { Immutable } from '../immutable.ts';
import { formerName, storedPlayerSchema } from '../log/former-names.ts';
import { takeLettersSchema } from '../log/letters.ts';
import { toTableSchema } from './floor/messages.ts';
import { houseRulesSchema } from './house-rules.ts';
import { storedPreActionSchema, storedSettingsSchema } from './stored-parts.ts';

const moveSchema = z.union([
  z.strictObject({ type: z.enum(['fold', 'check', 'call', 'bringIn']) }),
  z.strictObject({ type: z.literal('raise'), to: z.int() }),
  z.strictObject({ type: z.literal('draw'), discard: z.array(cardSchema) }),
]);

/** The version that the wallet's half of the transfer will have. */
const walletVersion = z.int();

/** At a club's table. */
const pass = passSchema.optional();

const entropy = z.strictObject({ hand: z.int(), value: z.string() }).optional();

/** As stored: unlike the wire schemas, these set no bounds, so a tighter limit never shuts out an old log. */
export const tableCommandSchema = z.discriminatedUnion('type', [
  z.strictObject({
    type: z.literal('create'),
    tableId: z.string(),
    creator: storedPlayerSchema,
    settings: storedSettingsSchema,
    house: houseRulesSchema,
    invitationCode: z.string().nullable(),
    pass,
  }),
  z.strictObject({
    type: z.literal('sit'),
    name: formerName,
    buyIn: z.int(),
    seat: z.int().optional(),
    waitForBigBlind: z.boolean().optional(),
    entropy,
    walletVersion,
    pass,
  }),
  z.strictObject({ type: z.literal('addChips'), amount: z.int(), entropy, walletVersion }),
  z.strictObject({ type: z.literal('payOut'), playerId: z.string(), walletVersion }),
  z.strictObject({ type: z.literal('act'), turn: z.string(), move: moveSchema, entropy }),
  z.strictObject({
    type: z.literal('preAct'),
    round: z.string(),
    choice: storedPreActionSchema.shape.choice.nullable(),
    amount: z.int().optional(),
    price: z.int().optional(),
    entropy,
  }),
  z.strictObject({ type: z.literal('leave') }),
  z.strictObject({ type: z.literal('sitOut') }),
  z.strictObject({ type: z.literal('sitIn'), waitForBigBlind: z.boolean().optional(), entropy }),
  z.strictObject({ type: z.literal('callClock') }),
  z.strictObject({ type: z.literal('show') }),
  z.strictObject({ type: z.literal('straddle'), on: z.boolean() }),
  z.strictObject({ type: z.literal('runItTwice'), on: z.boolean() }),
  z.strictObject({ type: z.literal('acceptInvitation'), code: z.string() }),
  z.strictObject({ type: z.literal('joinWaitlist'), name: formerName, pass }),
  z.strictObject({ type: z.literal('leaveWaitlist') }),
  z.strictObject({ type: z.literal('pause'), pass }),
  z.strictObject({ type: z.literal('resume'), pass }),
  z.strictObject({ type: z.literal('close'), pass }),
  z.strictObject({ type: z.literal('mute'), playerId: z.string(), pass }),
  z.strictObject({ type: z.literal('unmute'), playerId: z.string(), pass }),
  z.strictObject({ type: z.literal('remove'), playerId: z.string(), pass }),
  z.strictObject({ type: z.literal('readmit'), playerId: z.string(), pass }),
  /** An admin's closing of any table. */
  z.strictObject({ type: z.literal('shut'), reason: z.string().optional() }),
  /** Stands up a player who is banned or, with `erased`, gone. Unlike `remove`, it leaves no bar. */
  z.strictObject({ type: z.literal('eject'), playerId: z.string(), erased: z.literal(true).optional() }),
  /** Stands up a player who is no longer in the table's club, unless they are playing out a sit-and-go. */
  z.strictObject({ type: z.literal('expel'), playerId: z.string() }),
  /** The room has found that the player has no socket open, which the log alone cannot show. */
  z.strictObject({ type: z.literal('releaseAbsent'), playerId: z.string() }),
  /** `absent` are the new entrants among them who have no socket open, which the log alone cannot show. */
  takeLettersSchema(toTableSchema).extend({ absent: z.array(z.string()).optional() }),
  z.strictObject({ type: z.literal('answerDeal'), accept: z.boolean() }),
  /** Does whatever is due. `house` is present when the operator's settings have changed. */
  z.strictObject({ type: z.literal('tick'), house: houseRulesSchema.optional() }),
]);

export type TableCommand = Immutable<z.infer<typeof tableCommandSchema>>;
export type CommandOf<Type extends TableCommand['type']> = Extract<TableCommand, { type: Type }>;
