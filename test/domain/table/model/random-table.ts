import { VARIANTS } from '../../../../domain/variants/variants.ts';
import { DrivenTable } from '../../../support/driven-table.ts';

export function diceOf(seed) {
  let state = Math.imul(seed + 1, 0x9e3779b1) || 1;
  function below(bound) {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return Math.floor(((state >>> 0) / 2 ** 32) * bound);
  }
  return { below, chance: (percent) => below(100) < percent, pick: (list) => list[below(list.length)] };
}

/** The seed walks through the games, with hold'em most often, and every fourth is a sit-and-go. */
export function randomTable(seed, { below, chance, pick }) {
  const games = [...Object.values(VARIANTS), VARIANTS.holdem, VARIANTS.holdem];
  const { name: variant, maxSeats, forcedBets } = games[seed % games.length];
  const hasBlinds = forcedBets === 'blinds';
  const isCash = seed % 4 !== 3;
  const limit = pick(['no-limit', 'pot-limit', 'fixed-limit']);
  const buttonBlind = hasBlinds && chance(15);
  const cash = {
    buyIn: { min: pick([3, 40]), max: 300 },
    noShortReturn: chance(30),
    straddle: hasBlinds && !buttonBlind ? pick(['off', 'off', 'optional', 'mandatory']) : 'off',
  };
  const settings = {
    variant,
    limit,
    seats: 2 + below(Math.min(maxSeats, pick([5, 10])) - 1),
    stakes: hasBlinds
      ? { bigBlind: pick([5, 10]), ante: pick([0, 0, 2]) }
      : { ante: pick([0, 1]), bringIn: 3, smallBet: 10 },
    buttonBlind,
    wholeRaises: limit !== 'fixed-limit' && chance(20),
    muckBeatenHands: chance(50),
    calledClock: chance(25) ? {} : null,
    sitOutHands: pick([2, 10]),
    ...(isCash ? cash : { sitAndGo: { entry: 101, startingStack: 120, levelMinutes: 2 } }),
  };
  const room = { startingChips: 500, refillTo: 500, refillCooldownMinutes: 10, handPauseMs: pick([0, 3000]) };
  return new DrivenTable(settings, { room, seed: `model ${seed}` });
}

const noLimit = (variant) => ({ variant, limit: 'no-limit' });

/** The seed walks through the mixes and the plain games, and every fifth is a sit-and-go. */
export function randomHomeGame(seed, { below, chance, pick }) {
  const isCash = seed % 5 !== 4;
  const handsEach = isCash ? pick([undefined, 1, 2]) : undefined;
  const games = [
    { mix: { games: ['holdem', 'stud', 'short-deck', 'badugi', 'razz'].map(noLimit), handsEach } },
    noLimit('holdem'),
    { mix: { games: ['razz', 'five-card-omaha-hi-lo'].map(noLimit), handsEach } },
    { mix: pick(['horse', 'eight-game']) },
    { ...noLimit('omaha'), boards: 2 },
    noLimit('short-deck'),
  ];
  const game = games[seed % games.length];
  const buttonBlind = chance(15);
  const cash = {
    buyIn: { min: pick([3, 40]), max: 300 },
    straddle: buttonBlind ? 'off' : pick(['off', 'optional']),
    runItTwice: true,
    bombPots: { everyHands: pick([1, 2, 2, 3, 3, 5]), ante: 15, boards: game.boards ?? pick([1, 2]) },
  };
  const settings = {
    ...game,
    seats: 3 + below(4),
    stakes: { bigBlind: 10 },
    buttonBlind,
    runOutSeconds: pick([0, 1]),
    ...(isCash ? cash : { sitAndGo: { entry: 101, startingStack: 300, levelMinutes: 0.25 } }),
  };
  const room = { startingChips: 500, refillTo: 500, refillCooldownMinutes: 10, handPauseMs: pick([0, 3000]) };
  return new DrivenTable(settings, { room, seed: `home game ${seed}` });
}
