import { MIXES, mostSeats } from '../../../domain/contest/mix.ts';
import { hasBoard } from '../../../domain/variants/boards.ts';
import { LIMITS } from '../../../domain/variants/variant.ts';
import { VARIANTS } from '../../../domain/variants/variants.ts';
import { randomTable } from './new-table.ts';

const ANY = Object.values(VARIANTS);

/** A mix or a game with a board, in place of that of `settings`, and no more seats than two boards would allow. */
export function withFormats(random, { variant, limit, ...settings }) {
  const gameAmong = (variants) => ({ variant: random.pick(variants).name, limit: random.pick(LIMITS) });
  const first = gameAmong(ANY.filter(hasBoard));
  const mix = random.pick([
    undefined,
    undefined,
    'horse',
    'eight-game',
    { games: [first, gameAmong(ANY), gameAmong(ANY)] },
    { games: [gameAmong(ANY), first] },
  ]);
  const games = mix ? (MIXES[mix] ?? mix).games : [first];
  return {
    ...settings,
    ...(mix ? { mix } : { ...first, boards: random.pick([1, 1, 2]) }),
    seats: Math.min(settings.seats, mostSeats(games, 2)),
    runOutSeconds: random.pick([0, 0.5]),
  };
}

export function randomHomeGame(random) {
  const table = {
    ...withFormats(random, randomTable(random)),
    wholeRaises: false,
    stakes: { bigBlind: random.pick([5, 10, 20]) },
  };
  if (table.sitAndGo) return table;
  const bombPots = {
    everyHands: random.between(1, 4),
    ante: random.between(5, 40),
    boards: random.pick([table.boards, 2]),
  };
  return {
    ...table,
    // Short stacks are often all-in.
    buyIn: random.pick([table.buyIn, { min: 20, max: 50 }, { min: 20, max: 50 }]),
    mix: table.mix?.games ? { ...table.mix, handsEach: random.pick([undefined, 1]) } : table.mix,
    bombPots: random.chance(0.6) ? bombPots : undefined,
    runItTwice: random.chance(0.8),
  };
}
