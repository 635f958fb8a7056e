import * as z from 'zod';
import { type Commit, NeedsUpgrade, parseCheckpoint, parseCommit } from '../../../domain/log/commit.ts';
import type { StreamKind, Typed } from '../../../domain/log/stream-kind.ts';
import type { Item } from '../../ports/store.ts';

/** A commit's item. Only the body is hashed: the rest can be worked out from the log, or is bound by it. */
export const commitItemSchema = z.object({
  body: z.string(),
  /** The version of the latest checkpoint, which may be this commit's own. */
  checkpointAt: z.int(),
  /** JSON: the state after this commit, with the version of its shape. */
  checkpoint: z.string().optional(),
  /** JSON, beside each table checkpoint: the secrets of the present and the next hand, by hand number. */
  secrets: z.string().optional(),
  dueAt: z.int().optional(),
});

const secretsSchema = z.record(z.string(), z.string());

export type Secrets = Readonly<z.infer<typeof secretsSchema>>;

export interface StoredCommit<State, Command extends Typed, Event extends Typed> {
  readonly commit: Commit<Command, Event>;
  readonly body: string;
  readonly checkpoint?: { readonly state: State; readonly secrets: Secrets };
}

export function readCommit<State, Command extends Typed, Event extends Typed>(
  kind: StreamKind<State, Command, Event>,
  item: Item,
): StoredCommit<State, Command, Event> {
  try {
    const { body, checkpoint, secrets = '{}' } = commitItemSchema.parse(item);
    const commit = parseCommit(kind, body);
    if (checkpoint === undefined) return { commit, body };

    return {
      commit,
      body,
      checkpoint: {
        state: parseCheckpoint(kind, checkpoint),
        secrets: secretsSchema.parse(JSON.parse(secrets)),
      },
    };
  } catch (error) {
    throw new Error(
      `Cannot read ${item.pk} ${item.sk}. ${reasonOf(error)}`,
      error instanceof NeedsUpgrade ? { cause: error } : {},
    );
  }
}

/** A parser's own message can quote the text around the fault, and that text holds hidden cards. */
function reasonOf(error: unknown): string {
  if (error instanceof z.ZodError) return `It is malformed at "${error.issues[0]?.path.join('.')}".`;
  return error instanceof Error && !(error instanceof SyntaxError) ? error.message : 'It is not JSON.';
}
