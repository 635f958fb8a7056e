import { FIRST_PROTOCOL } from '../../../domain/protocol/first-protocol.ts';
import { LIMITS } from '../../../domain/variants/variant.ts';
import { VARIANTS } from '../../../domain/variants/variants.ts';

/** Any game that a client of either protocol can play, with any options. The clocks are short, so that they run out often. */
export function randomTable(random) {
  const { name: variant, maxSeats, forcedBets } = VARIANTS[random.pick(FIRST_PROTOCOL.variant)];
  const limit = random.pick(LIMITS);
  const hasBlinds = forcedBets === 'blinds';
  const buttonBlind = hasBlinds && random.chance(0.1);
  const isSitAndGo = random.chance(0.2);
  const seats = random.between(2, random.chance(0.25) ? maxSeats : 4);
  const clock = random.chance(0.12)
    ? { calledClock: { callAfterSeconds: 1, houseAfterSeconds: random.between(2, 10) } }
    : { turnSeconds: random.between(2, 10), timeBankSeconds: random.pick([0, 5]) };
  const kind = isSitAndGo
    ? {
        sitAndGo: {
          entry: random.between(20, 400),
          startingStack: random.between(40, 200),
          levelMinutes: 0.25,
        },
      }
    : {
        buyIn: { min: random.between(20, 100), max: random.between(200, 1200) },
        noShortReturn: random.chance(0.2),
        straddle:
          hasBlinds && !buttonBlind ? random.pick(['off', 'optional', 'optional', 'mandatory']) : 'off',
      };
  return {
    variant,
    limit,
    seats,
    stakes: hasBlinds
      ? { bigBlind: random.pick([2, 5, 10, 20]), ante: random.pick([0, 0, 1]) }
      : { ante: random.between(0, 2), bringIn: 3, smallBet: random.pick([6, 10]) },
    buttonBlind,
    wholeRaises: limit !== 'fixed-limit' && random.chance(0.1),
    muckBeatenHands: random.chance(0.5),
    private: random.chance(0.2),
    spectators: random.chance(0.85),
    sitOutHands: random.between(1, 6),
    sitOutMinutes: isSitAndGo ? 0.2 : random.pick([0.5, 2]),
    seatHoldSeconds: random.between(2, 20),
    maxPauseMinutes: random.pick([0.25, 1]),
    ...clock,
    ...kind,
  };
}
