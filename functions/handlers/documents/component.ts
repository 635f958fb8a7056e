import type * as z from 'zod';

/**
 * A schema as the documents present it. The words are kept apart from the schemas, which also go to browsers
 * and to the socket Lambda.
 */
export interface Component {
  readonly schema: z.ZodType;
  readonly description: string;
  /** For a union, by each member's `type`. */
  readonly types?: Readonly<Record<string, string>>;
  readonly fields?: Readonly<Record<string, string | undefined>>;
}

/** Only a field that exists can be described. */
export function component<Schema extends z.ZodType>(
  schema: Schema,
  description: string,
  fields?: { readonly [Field in keyof z.input<Schema> & string]?: string },
): Component {
  return { schema, description, fields };
}
