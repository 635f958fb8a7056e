import * as z from 'zod';
import type { Immutable } from './immutable.ts';
import { limitsSchema } from './limits.ts';
import { chipsSchema } from './protocol/fields.ts';

const minutes = z.number().positive().max(525_600);
const bigBlinds = z.number().min(0).max(1000);

/** Keys fetched over plain HTTP could be anyone's, unless they never leave the machine. */
export const secureUrlSchema = z
  .url()
  .regex(
    /^(?:https:\/\/|http:\/\/(?:127\.0\.0\.1|localhost|\[::1\])(?::\d+)?(?:\/|$))/,
    'expected an https address',
  );

/** These are pasted from an issuer's console, often with a space. */
const word = z.string().trim().min(1);

const issuerSchema = z.strictObject({
  /** Exactly as in its tokens' `iss` claim. */
  issuer: secureUrlSchema,
  audience: word,
  /** The public client that the web table signs in with, if its id is not the audience. */
  clientId: word.optional(),
  /** What the web table asks the issuer for. */
  scope: word.regex(/(?:^| )openid(?: |$)/, 'expected scopes with "openid" among them').optional(),
  nameClaim: word.optional(),
});

/** What the operator can set. Everything about one table is its creator's choice instead. */
export const roomSettingsSchema = z.strictObject({
  startingChips: chipsSchema.default(1600),
  refillTo: chipsSchema.default(1600),
  /** A wallet with fewer chips than this has run out. */
  refillBelow: chipsSchema.default(20),
  refillCooldownMinutes: minutes.default(240),
  rakePercent: z.number().min(0).max(100).multipleOf(0.01).default(5),
  /** In big blinds, or in stud small bets, by the number of players dealt in. */
  rakeCaps: z
    .strictObject({
      two: bigBlinds.default(1),
      threeOrFour: bigBlinds.default(2),
      more: bigBlinds.default(3),
    })
    .prefault({}),
  handPauseMs: z.int().min(0).max(600_000).default(3000),
  emptyTableMinutes: minutes.default(15),
  chatKeepHours: z.number().positive().max(87_600).default(24),
  /** False keeps that to the `admin` and `backend` roles. */
  playersCreateTables: z.boolean().default(true),
  guests: z.boolean().default(true),
  oidc: issuerSchema.optional(),
  ...limitsSchema.shape,
});

export type RoomSettings = Immutable<z.infer<typeof roomSettingsSchema>>;

export type IssuerSettings = Immutable<z.infer<typeof issuerSchema>>;
