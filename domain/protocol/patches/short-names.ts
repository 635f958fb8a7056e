import { PACKED_HASHES, packHashes, unpackHashes } from './packed-hashes.ts';

// Half of a patch would be the names of fields, so in its events and changes the commonest are sent as one letter.
// Clients have this table built in: it never changes, and no field may have a name of one letter.

export const LONG_NAMES: Readonly<Record<string, string>> = {
  a: 'amount',
  b: 'bet',
  c: 'cards',
  d: 'deadline',
  e: 'entropy',
  f: 'bankFrom',
  g: 'category',
  h: 'hand',
  i: 'position',
  j: 'proofs',
  k: 'deck',
  l: 'lastAction',
  m: 'moves',
  n: 'startedAt',
  o: 'choice',
  p: 'preActions',
  q: 'salt',
  r: 'street',
  s: 'seat',
  t: 'turn',
  u: 'status',
  v: 'seats',
  w: 'stack',
  x: 'board',
  y: 'you',
  z: 'boards',
  A: 'awards',
  B: 'best',
  C: 'price',
  D: 'nextDeck',
  E: 'commitment',
  F: 'face',
  G: 'limit',
  H: 'nextHandAt',
  I: 'blind',
  K: 'bombPot',
  L: 'lastHand',
  M: 'min',
  N: 'name',
  O: 'number',
  P: 'pots',
  R: 'round',
  S: 'shown',
  T: 'type',
  U: 'button',
  V: 'variant',
  X: 'max',
  Z: 'clockCalled',
};

const LABELS = new Map(Object.entries(LONG_NAMES).map(([short, long]) => [long, `"${short}":`]));

/** Adds a field to the JSON of an object that is not yet closed, or starts one. */
export function withField(json: string | undefined, name: string, value: string): string {
  return `${json ? `${json},` : '{'}${LABELS.get(name) ?? `${JSON.stringify(name)}:`}${value}`;
}

export function shortJson(value: unknown): string {
  if (typeof value !== 'object' || value === null) return JSON.stringify(value);
  if (Array.isArray(value)) return `[${value.map(shortJson).join()}]`;
  let json: string | undefined;
  for (const [name, field] of Object.entries(value)) {
    if (name === 'hashes') json = withField(json, PACKED_HASHES, `"${packHashes(field)}"`);
    else if (field !== undefined) json = withField(json, name, shortJson(field));
  }
  return `${json ?? '{'}}`;
}

export function withLongNames(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(withLongNames);
  if (typeof value !== 'object' || value === null) return value;
  return Object.fromEntries(
    Object.entries(value).map(([name, field]) =>
      name === PACKED_HASHES
        ? ['hashes', unpackHashes(field)]
        : [(name.length === 1 && LONG_NAMES[name]) || name, withLongNames(field)],
    ),
  );
}
