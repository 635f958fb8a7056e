/** A value that is already TOML, as a local time or a list of many lines is. */
export interface Verbatim {
  readonly toml: string;
}

type Scalar = string | number | boolean;
export type TomlFields = Readonly<Record<string, Scalar | readonly Scalar[] | Verbatim | undefined>>;

/** What a string between single quotes cannot hold, or what a reader might take for the end of a line. */
const NOT_LITERAL = /['\p{Cc}\p{Zl}\p{Zp}]/u;
const ESCAPED = /["\\\p{Cc}\p{Zl}\p{Zp}]/gu;

function quoted(text: string): string {
  if (!NOT_LITERAL.test(text)) return `'${text}'`;
  const escapeOf = (character: string) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return `"${text.replace(ESCAPED, escapeOf)}"`;
}

function written(value: Scalar | readonly Scalar[] | Verbatim): string {
  if (typeof value !== 'object') return typeof value === 'string' ? quoted(value) : String(value);
  return 'toml' in value ? value.toml : `[${value.map(written).join(', ')}]`;
}

export function onePerLine(entries: readonly string[]): Verbatim {
  return { toml: `[\n${entries.map((entry) => `  ${quoted(entry)},\n`).join('')}]` };
}

/** Undefined for an empty list, so that its field is left out. */
export function inlineTables(rows: readonly Readonly<Record<string, Scalar>>[]): Verbatim | undefined {
  const tableOf = (row: (typeof rows)[number]) =>
    `{ ${Object.entries(row)
      .map(([name, value]) => `${name} = ${written(value)}`)
      .join(', ')} }`;
  return rows.length > 0 ? { toml: `[${rows.map(tableOf).join(', ')}]` } : undefined;
}

/** An undefined field is left out. */
export function tomlOf(fields: TomlFields): string {
  return Object.entries(fields)
    .map(([name, value]) => (value === undefined ? '' : `${name} = ${written(value)}\n`))
    .join('');
}
