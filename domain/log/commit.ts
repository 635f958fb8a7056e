import * as z from 'zod';
import { type Actor, actorSchema } from './actor.ts';
import type { StreamKind, Typed } from './stream-kind.ts';

/** Any this many commits in a row include a checkpoint. */
export const CHECKPOINT_INTERVAL = 50;

/** A commit's body: the part that is hashed. */
export interface Commit<Command, Event> {
  /** The lowest that can read it. */
  readonly format: number;
  /** The revision of its kind's rules that decided it. */
  readonly rules: number;
  readonly stream: string;
  /** Counts from 1, without gaps. */
  readonly version: number;
  readonly time: number;
  readonly actor: Actor;
  /** The `id` is the client's, or for the room's own commands the commit's salt. */
  readonly command: Command & { readonly id: string };
  readonly events: readonly Event[];
  /** Without it, a published hash would let anyone find a hidden card by trying them all. */
  readonly salt: string;
  /** The SHA-256 of the previous commit's body, or null in the first. */
  readonly previous: string | null;
}

/** What a later Tapis wrote is neither sound nor damaged, as far as this one can tell. */
export class NeedsUpgrade extends Error {
  override readonly name = 'NeedsUpgrade';

  constructor(what: string, known?: number) {
    const limit =
      known === undefined ? 'which this Tapis does not know' : `and this Tapis reads up to ${known}`;
    super(`It has ${what}, ${limit}. Upgrade Tapis.`);
  }
}

const formatSchema = z.object({ format: z.int().min(1) });

const envelopeSchema = z.strictObject({
  ...formatSchema.shape,
  rules: z.int().min(1),
  stream: z.string(),
  version: z.int(),
  time: z.int(),
  actor: actorSchema,
  command: z.looseObject({ id: z.string() }),
  events: z.array(z.unknown()),
  salt: z.string(),
  previous: z.string().nullable(),
});

const checkpointSchema = z.strictObject({ version: z.int(), state: z.unknown() });

/** A name that code could have given, and so is safe to quote. */
const namedSchema = z.object({ type: z.string().regex(/^[a-z][A-Za-z]{2,39}$/) });

function parseTyped<Value>(schema: z.ZodType<Value>, what: 'command' | 'event', stored: unknown): Value {
  const { data, error } = schema.safeParse(stored);
  if (!error) return data;
  const hasUnknownType = error.issues.some(({ path }) => path.length === 1 && path[0] === 'type');
  const type = hasUnknownType && namedSchema.safeParse(stored).data?.type;
  throw type ? new NeedsUpgrade(`the ${what} "${type}"`) : error;
}

/** @throws {NeedsUpgrade} */
export function parseCommit<Command extends Typed, Event extends Typed>(
  kind: StreamKind<unknown, Command, Event>,
  body: string,
): Commit<Command, Event> {
  const stored: unknown = JSON.parse(body);
  const { format } = formatSchema.parse(stored);
  if (format > kind.format) throw new NeedsUpgrade(`commit format ${format}`, kind.format);
  const envelope = envelopeSchema.parse(stored);
  const { id, ...command } = envelope.command;
  return {
    ...envelope,
    command: { ...parseTyped(kind.commandSchema, 'command', command), id },
    events: envelope.events.map((event) => parseTyped(kind.eventSchema, 'event', event)),
  };
}

export function checkpointText<State>({ checkpoints }: StreamKind<State>, state: State): string {
  return JSON.stringify(checkpoints.write?.(state) ?? { version: checkpoints.version, state });
}

/** @throws {NeedsUpgrade} */
export function parseCheckpoint<State>({ checkpoints }: StreamKind<State>, text: string): State {
  const checkpoint = checkpointSchema.parse(JSON.parse(text));
  if (checkpoint.version > checkpoints.version) {
    throw new NeedsUpgrade(`checkpoint format ${checkpoint.version}`, checkpoints.version);
  }
  return checkpoints.read(checkpoint);
}
