import * as z from 'zod';
import { cardSchema } from '../cards/card-schema.ts';
import { chipsSchema, idSchema, MAX_CHIPS, textSchema } from './fields.ts';

export const PRE_ACTION_CHOICES = [
  'checkFold',
  'fold',
  'check',
  'call',
  'callAny',
  'raise',
  'raiseAny',
  'allIn',
] as const;
export type PreActionChoice = (typeof PRE_ACTION_CHOICES)[number];

export const moveSchema = z.discriminatedUnion(
  'type',
  [
    z.object({ type: z.enum(['fold', 'check', 'call', 'bringIn']) }),
    z.object({ type: z.literal('raise'), to: chipsSchema }),
    z.object({ type: z.literal('draw'), discard: z.array(cardSchema).max(52) }),
  ],
  { error: 'expected a move of type fold, check, call, bringIn, raise or draw' },
);

function atTable<const Action extends string, Fields extends z.ZodRawShape>(action: Action, fields: Fields) {
  return z.object({ action: z.literal(action), id: idSchema, tableId: idSchema, ...fields });
}

/** A player's part in the cut of a coming hand, chosen after seeing that hand's commitment. */
const entropy = z
  .object({
    hand: z.int().min(1),
    value: z.string().regex(/^[0-9a-f]{32}$/, 'expected 32 lower-case hex digits'),
  })
  .optional();

const commandSchemas = [
  z.object({ action: z.literal('ping'), id: idSchema }),
  atTable('watch', {}),
  atTable('unwatch', {}),
  atTable('sit', {
    buyIn: chipsSchema,
    seat: z.int({ error: 'expected a seat number, counting from 0' }).min(0).optional(),
    waitForBigBlind: z.boolean().optional(),
    entropy,
  }),
  atTable('addChips', { amount: chipsSchema, entropy }),
  atTable('sitOut', {}),
  atTable('sitIn', { waitForBigBlind: z.boolean().optional(), entropy }),
  atTable('leave', {}),
  atTable('act', { turn: idSchema, move: moveSchema, entropy }),
  atTable('preAct', {
    round: idSchema,
    choice: z.enum(PRE_ACTION_CHOICES).nullable(),
    amount: chipsSchema.optional(),
    price: z.int().min(0).max(MAX_CHIPS).optional(),
    entropy,
  }).refine(({ choice, amount }) => amount !== undefined || (choice !== 'call' && choice !== 'raise'), {
    path: ['amount'],
    error: 'a call or raise must state its amount',
  }),
  atTable('callClock', {}),
  atTable('show', {}),
  atTable('straddle', { on: z.boolean() }),
  atTable('runItTwice', { on: z.boolean() }),
  /** The room's own, shorter, length limit is applied later. */
  atTable('chat', { text: textSchema(4000) }),
  atTable('joinWaitlist', {}),
  atTable('leaveWaitlist', {}),
  atTable('pause', {}),
  atTable('resume', {}),
  atTable('mute', { playerId: idSchema }),
  atTable('unmute', { playerId: idSchema }),
  atTable('remove', { playerId: idSchema }),
  atTable('readmit', { playerId: idSchema }),
  atTable('close', {}),
] as const;

/** Each is an API Gateway route. */
export const SOCKET_ACTIONS = commandSchemas.map((schema) => schema.shape.action.value);

export const socketCommandSchema = z.discriminatedUnion('action', commandSchemas, {
  error: (issue) =>
    issue.code === 'invalid_union'
      ? `expected one of ${SOCKET_ACTIONS.join(', ')}`
      : 'expected a JSON object',
});

export type SocketCommand = z.infer<typeof socketCommandSchema>;
export type ChosenMove = z.infer<typeof moveSchema>;
