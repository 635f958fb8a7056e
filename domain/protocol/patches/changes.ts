// How a patch says what is different about a JSON value. It knows nothing of a table's shape.
//
//   7, "text", true, null    the new value
//   [value]                  the new value, where that is an object or a list
//   []                       the field is gone
//   {name: change, …}        changes inside an object, or by index inside a list that keeps its length

import { shortJson, withField } from './short-names.ts';

type Container = Readonly<Record<string, unknown>>;

function isContainer(value: unknown): value is Container {
  return typeof value === 'object' && value !== null;
}

/** The JSON of the change from one value to another, with short names, or undefined if their JSON would say the same. */
export type Comparer = (before: unknown, after: unknown) => string | undefined;

/** Compares an object only once, however many of the values that it is given share it. */
export function comparer(): Comparer {
  const compared = new Map<Container, { readonly before: unknown; readonly json: string | undefined }>();

  function compare(before: unknown, after: unknown): string | undefined {
    if (before === after) return undefined;
    if (after === undefined) return '[]';
    if (!isContainer(after)) return shortJson(after);
    if (Array.isArray(after)) {
      const isAlike = Array.isArray(before) && before.length === after.length;
      return isAlike ? compareItems(before, after) : `[${shortJson(after)}]`;
    }
    const known = compared.get(after);
    if (known && known.before === before) return known.json;
    const isAlike = isContainer(before) && !Array.isArray(before);
    const json = isAlike ? compareFields(before, after) : `[${shortJson(after)}]`;
    if (!known) compared.set(after, { before, json });
    return json;
  }

  function compareItems(before: readonly unknown[], after: readonly unknown[]): string | undefined {
    let json: string | undefined;
    for (let index = 0; index < after.length; index++) {
      const change = compare(before[index], after[index]);
      if (change !== undefined) json = `${json ? `${json},` : '{'}"${index}":${change}`;
    }
    return json && `${json}}`;
  }

  function compareFields(before: Container, after: Container): string | undefined {
    let json: string | undefined;
    let kept = 0;
    for (const name in after) {
      const was = before[name];
      if (was !== undefined) kept++;
      const change = compare(was, after[name]);
      if (change !== undefined) json = withField(json, name, change);
    }
    for (const name in before) if (before[name] !== undefined) kept--;
    if (kept < 0)
      for (const name in before)
        if (before[name] !== undefined && !(name in after)) json = withField(json, name, '[]');
    return json && `${json}}`;
  }

  return compare;
}

/**
 * Leaves `before` as it was, and shares with it all that did not change.
 * @throws {TypeError} if the change was not made from such a value.
 */
export function applyChange(before: unknown, change: unknown): unknown {
  if (!isContainer(change)) return change;
  if (Array.isArray(change)) return change[0];
  if (!isContainer(before)) throw new TypeError('A patch changes the inside of something that is not there.');
  const changed = (name: string) =>
    Object.hasOwn(change, name) ? applyChange(before[name], change[name]) : before[name];
  const names = Object.keys({ ...before, ...change });
  if (!Array.isArray(before))
    return Object.fromEntries(
      names.map((name) => [name, changed(name)]).filter(([, value]) => value !== undefined),
    );
  if (names.length > before.length) throw new TypeError('A patch changes an item that is not in its list.');
  return names.map(changed);
}
