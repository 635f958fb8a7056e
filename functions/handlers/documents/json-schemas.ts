import * as z from 'zod';
import { invariant } from '../../../domain/invariant.ts';
import type { Component } from './component.ts';

type JsonSchema = z.core.JSONSchema.BaseSchema;

const PREFIX = '#/components/schemas/';

/** As input, an object is open unless the room refuses unknown fields. So a later field breaks no client. */
const READING = { io: 'input', override: dropSafeIntegerBounds } as const;

export function schemaRef(name: string) {
  return { $ref: `${PREFIX}${name}` };
}

/** The schemas that `user` refers to, directly or through one another. */
export function schemasFor(
  user: object,
  components: Readonly<Record<string, Component>>,
  target: 'draft-7' | 'draft-2020-12',
): Record<string, JsonSchema> {
  const registry = z.registry<{ id: string }>();
  for (const [id, { schema }] of Object.entries(components)) registry.add(schema, { id });
  const { schemas } = z.toJSONSchema(registry, { ...READING, target, uri: (id) => schemaRef(id).$ref });

  const needed = new Set(namesIn(user));
  // Iterating a set also visits what is added to it meanwhile.
  for (const name of needed) for (const other of namesIn(schemas[name] ?? {})) needed.add(other);
  return Object.fromEntries(
    [...needed].sort().map((name) => {
      const [schema, component] = [schemas[name], components[name]];
      invariant(schema && component, `the component ${name} exists`);
      return [name, described(schema, component)];
    }),
  );
}

/** Each field of a flat object, such as a query, as a schema of its own. */
export function fieldsOf(schema: z.ZodType): { name: string; required: boolean; schema: unknown }[] {
  const { properties = {} } = z.toJSONSchema(schema, READING);
  // A field that is preprocessed or coerced does not say whether it may be left out, so the parser is asked.
  const missing = schema.safeParse({}).error?.issues.map(({ path }) => path[0]) ?? [];
  return Object.entries(properties).map(([name, field]) => ({
    name,
    required: missing.includes(name),
    schema: field,
  }));
}

function namesIn(value: object): string[] {
  return JSON.stringify(value).match(new RegExp(`(?<="${PREFIX})\\w+`, 'g')) ?? [];
}

function described(
  { $schema, $id, ...schema }: JsonSchema,
  { description, fields, types }: Component,
): JsonSchema {
  if (types)
    schema.oneOf = schema.oneOf?.map((member) => ({ description: describeTypes(member, types), ...member }));
  const properties = Object.entries(schema.properties ?? {}).map(([name, field]) => [
    name,
    typeof field === 'object' && fields?.[name] ? { description: fields[name], ...field } : field,
  ]);
  return { description, ...schema, ...(schema.properties && { properties: Object.fromEntries(properties) }) };
}

function describeTypes({ properties }: JsonSchema, words: Readonly<Record<string, string>>): string {
  const tag = typeof properties?.type === 'object' ? properties.type : {};
  return (tag.enum ?? [tag.const]).map((type) => `\`${type}\`: ${words[String(type)]}`).join(' ');
}

function dropSafeIntegerBounds({ jsonSchema }: { jsonSchema: JsonSchema }): void {
  if (jsonSchema.minimum === Number.MIN_SAFE_INTEGER) delete jsonSchema.minimum;
  if (jsonSchema.maximum === Number.MAX_SAFE_INTEGER) delete jsonSchema.maximum;
}
