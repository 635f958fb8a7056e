import type * as z from 'zod';

/** Every command and event. */
export interface Typed {
  readonly type: string;
}

export interface Checkpoint {
  /** Of the state's shape. */
  readonly version: number;
  readonly state: unknown;
}

/**
 * How one kind of stream is folded, timed and stored. Its state is null until its first event. Its schemas are
 * strict and have no defaults: a field is never dropped, and one that is left out stays out.
 */
export interface StreamKind<State = unknown, Command extends Typed = Typed, Event extends Typed = Typed> {
  /** Its streams are called `name/ID`. */
  readonly name: string;
  /** The highest format that these schemas read. */
  readonly format: number;
  /** The lowest format that can read a commit. Left out, it is 1. */
  formatOf?(command: Command, events: readonly Event[]): number;
  /** Raised when some command is decided differently. The decider keeps its branch for each earlier one. */
  readonly rules: number;
  readonly commandSchema: z.ZodType<Command>;
  readonly eventSchema: z.ZodType<Event>;
  evolve(state: State | null, event: Event): State;
  /** When the stream next has something to do by itself, by that revision of the rules. */
  dueAt?(state: State, rules: number): number | undefined;
  /** How many letters it has taken from another stream. Left out, it takes none. */
  lettersTaken?(state: State, from: string): number;
  readonly checkpoints: {
    /** Of the state's present shape. */
    readonly version: number;
    /** In a lower version, while one can hold it. Left out, the state is stored as it is. */
    write?(state: State): Checkpoint;
    /** Brings a stored state of any version to the present shape. */
    read(checkpoint: Checkpoint): State;
    /** Whether a commit with these events must carry one, however recent the last. */
    isDue(events: readonly Event[]): boolean;
  };
}

export function streamOf(kind: Pick<StreamKind, 'name'>, id: string): string {
  return `${kind.name}/${id}`;
}

export function isOfKind(kind: Pick<StreamKind, 'name'>, stream: string): boolean {
  return stream.startsWith(streamOf(kind, ''));
}

export function idOfStream(stream: string): string {
  return stream.slice(stream.indexOf('/') + 1);
}

/** Tells the events of some schemas from all others, by their type. */
export function typeGuardOf<Some extends Typed>(
  schemas: readonly { shape: { type: { value: Some['type'] } } }[],
) {
  const types = new Set<string>(schemas.map((schema) => schema.shape.type.value));
  return (event: Typed): event is Some => types.has(event.type);
}
