import * as z from 'zod';
import { type Refusal, refuse } from '../refusal.ts';

const MAX_EXPLANATION_LENGTH = 300;

export function parseJson(text: string): { readonly value: unknown } | Refusal {
  try {
    return { value: JSON.parse(text) };
  } catch {
    return refuse('invalid-message', 'The message is not JSON.');
  }
}

function isDeeperThan(levels: number, value: unknown): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return levels === 0 || Object.values(value).some((child) => isDeeperThan(levels - 1, child));
}

/** One sentence on the first thing wrong, led by the field's path. It may quote input, so it is bounded. */
export function explain(error: z.ZodError): string {
  const [issue] = error.issues;
  const place = issue?.path.length ? `${issue.path.join('.')}: ` : '';
  const sentence = `${place}${issue?.message.replace(/^Invalid input: /, '') ?? 'invalid input'}`;
  return `${[...sentence].slice(0, MAX_EXPLANATION_LENGTH).join('')}.`;
}

/** The one gate for everything that a client sends. Headers and queries are flat, and need no `maxNesting`. */
export function parseInput<Output>(
  schema: z.ZodType<Output>,
  value: unknown,
  maxNesting = Number.POSITIVE_INFINITY,
): Output | Refusal {
  if (Number.isFinite(maxNesting) && isDeeperThan(maxNesting, value)) {
    return refuse('invalid-message', `The message is nested more than ${maxNesting} levels deep.`);
  }
  const result = schema.safeParse(value);
  return result.success ? result.data : refusalOf(result.error);
}

/** What a text field's own checks say of themselves. */
const textFaultSchema = z.object({
  reason: z.enum(['not-text', 'no-visible-text', 'too-long']),
  limit: z.number().optional(),
});

function refusalOf(error: z.ZodError): Refusal {
  const [issue] = error.issues;
  const message = explain(error);
  const field = issue?.path.join('.');
  if (!issue || !field) return refuse('invalid-message', message);
  if (issue.code === 'too_small')
    return refuse('too-small', message, { field, limit: Number(issue.minimum) });
  if (issue.code === 'too_big') return refuse('too-big', message, { field, limit: Number(issue.maximum) });
  const { reason = 'invalid-field', limit } =
    (issue.code === 'custom' && textFaultSchema.safeParse(issue.params).data) || {};
  return refuse(reason, message, { field, ...(limit !== undefined && { limit }) });
}
