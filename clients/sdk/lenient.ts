import * as z from 'zod';
import { cardSchema } from '../../domain/cards/card-schema.ts';

/** A list that leaves out what only a later client could read, such as a new event. */
export function knownItems<Item>(schema: z.ZodType<Item>) {
  return z.array(z.unknown()).transform((items) =>
    items.flatMap((item) => {
      const parsed = schema.safeParse(item);
      return parsed.success ? [parsed.data] : [];
    }),
  );
}

const opened = new WeakMap<z.ZodType, z.ZodType>();

/**
 * The schema as protocol 2 reads it: a closed list of values takes any string, and a list of events or moves
 * leaves out those of an unknown type. The types still name only what this SDK knows.
 */
export function openEnded<Value>(schema: z.ZodType<Value>): z.ZodType<Value> {
  if (!opened.has(schema)) opened.set(schema, open(schema));
  return opened.get(schema) as z.ZodType<Value>;
}

function open(schema: z.ZodType): z.ZodType;
function open(schema: z.core.$ZodType): z.core.$ZodType;
function open(schema: z.core.$ZodType): z.core.$ZodType {
  if (schema === cardSchema) return schema;
  if (schema instanceof z.ZodEnum) return z.string();
  if (schema instanceof z.ZodOptional) return z.optional(open(schema.unwrap()));
  if (schema instanceof z.ZodNullable) return z.nullable(open(schema.unwrap()));
  if (schema instanceof z.ZodObject) return openFields(schema);
  if (schema instanceof z.ZodDiscriminatedUnion) {
    const { discriminator } = schema.def;
    const [first, ...rest] = schema.options.flatMap((option) =>
      option instanceof z.ZodObject ? openFields(option, discriminator) : [],
    );
    return first ? z.discriminatedUnion(discriminator, [first, ...rest]) : schema;
  }
  // Stakes are the one union with no tag.
  if (schema instanceof z.ZodUnion)
    return z.union([...schema.options.map((option) => open(option)), z.looseObject({})]);
  if (!(schema instanceof z.ZodArray)) return schema;
  const { element } = schema;
  return element instanceof z.ZodDiscriminatedUnion
    ? knownItems(open(element))
    : z.core.util.clone(schema, { ...schema.def, element: open(element) });
}

function openFields({ shape }: z.ZodObject, tag?: string): z.ZodObject {
  return z.object(
    Object.fromEntries(
      Object.entries(shape).map(([name, field]) => [name, name === tag ? field : open(field)]),
    ),
  );
}

export function jsonOrUndefined(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
