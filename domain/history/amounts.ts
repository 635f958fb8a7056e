/** An exact decimal, `digits` × 10^-`places`. As parsed, it has no trailing zero after the point. */
export interface Amount {
  readonly digits: bigint;
  readonly places: number;
}

/** Low enough that every bet of a full table's hand still adds up exactly in a double. */
const MOST_CHIPS = 10n ** 14n;
const CENT_PLACES = 2;
const DECIMAL = /^([+-]?)(?=\.?\d)(\d{0,40})(?:\.(\d{0,40}))?(?:e([+-]?\d{1,3}))?$/i;

export function parseAmount(text: string): Amount | undefined {
  const match = DECIMAL.exec(text);
  if (!match) return undefined;
  const [, sign = '', whole = '', written = '', exponent = '0'] = match;
  let digits = BigInt(sign + whole + written);
  let places = written.length - Number(exponent);
  for (; places < 0; places++) digits *= 10n;
  for (; places > 0 && digits % 10n === 0n; places--) digits /= 10n;
  return { digits, places };
}

/**
 * A TOML number as its writer meant it. Any decimal of up to 15 digits survives a double, and what lies
 * beyond them is the noise of a writer's own arithmetic, as in 0.30000000000000004.
 */
export function denoised(value: number): number {
  return Number.isInteger(value) ? value : Number(value.toPrecision(15));
}

export function placesOf(value: number): number {
  return Number.isInteger(value) ? 0 : (parseAmount(String(value))?.places ?? 0);
}

/** How many decimal places one chip stands for. A hand with any fraction is money, and splits to the cent. */
export function chipPlaces(places: readonly number[]): number {
  const finest = places.reduce((most, count) => Math.max(most, count), 0);
  return finest === 0 ? 0 : Math.max(finest, CENT_PLACES);
}

/** Undefined when there would be too many to count exactly. */
export function toChips(amount: Amount, places: number): number | undefined {
  const chips = amount.digits * 10n ** BigInt(places - amount.places);
  return chips > MOST_CHIPS || chips < -MOST_CHIPS ? undefined : Number(chips);
}

export function addAmounts(a: Amount, b: Amount): Amount {
  const places = Math.max(a.places, b.places);
  const scaled = (amount: Amount) => amount.digits * 10n ** BigInt(places - amount.places);
  return { digits: scaled(a) + scaled(b), places };
}

export function numberOf({ digits, places }: Amount): number {
  return Number(`${digits}e-${places}`);
}

export function fromChips(chips: number, places: number): number {
  return places === 0 || !Number.isFinite(chips) ? chips : Number(`${chips}e-${places}`);
}
