import * as z from 'zod';
import type { Immutable } from '../immutable.ts';

/** Kept as two counts, so that any two sets of hands can be added. */
const rateSchema = z.object({ times: z.int(), chances: z.int() });

export const statsSchema = z.object({
  hands: z.int(),
  net: z.int(),
  vpip: rateSchema,
  pfr: rateSchema,
  threeBet: rateSchema,
  wentToShowdown: rateSchema,
  wonAtShowdown: rateSchema,
  aggression: z.object({ raises: z.int(), calls: z.int() }),
});

export type Rate = Immutable<z.infer<typeof rateSchema>>;
export type Stats = Immutable<z.infer<typeof statsSchema>>;

export const RATES = ['vpip', 'pfr', 'threeBet', 'wentToShowdown', 'wonAtShowdown'] as const;

/** Its figures as the columns of a spreadsheet. */
export const STATS_COLUMNS = [
  'hands',
  'net',
  ...RATES.flatMap((rate) => [`${rate}.times`, `${rate}.chances`]),
  'aggression.raises',
  'aggression.calls',
];

const NEVER: Rate = { times: 0, chances: 0 };

export const NO_STATS: Stats = {
  hands: 0,
  net: 0,
  vpip: NEVER,
  pfr: NEVER,
  threeBet: NEVER,
  wentToShowdown: NEVER,
  wonAtShowdown: NEVER,
  aggression: { raises: 0, calls: 0 },
};

function addRates(a: Rate, b: Rate): Rate {
  return { times: a.times + b.times, chances: a.chances + b.chances };
}

export function addStats(a: Stats, b: Stats): Stats {
  return {
    hands: a.hands + b.hands,
    net: a.net + b.net,
    vpip: addRates(a.vpip, b.vpip),
    pfr: addRates(a.pfr, b.pfr),
    threeBet: addRates(a.threeBet, b.threeBet),
    wentToShowdown: addRates(a.wentToShowdown, b.wentToShowdown),
    wonAtShowdown: addRates(a.wonAtShowdown, b.wonAtShowdown),
    aggression: {
      raises: a.aggression.raises + b.aggression.raises,
      calls: a.aggression.calls + b.aggression.calls,
    },
  };
}
