import { LIMITS } from '../../../../domain/variants/variant.ts';
import { VARIANTS } from '../../../../domain/variants/variants.ts';
import { isDrawGame } from '../../checks/tournaments/features.ts';
import { SECOND } from '../../clock.ts';
import { withFormats } from '../home-games.ts';

function randomGame(random, { wants, oneOf }) {
  const hasBlinds =
    oneOf([
      [3, 'option big-blind ante'],
      [1, 'option bring-in'],
    ]) !== 'option bring-in';
  const games = Object.values(VARIANTS).filter(({ forcedBets }) => (forcedBets === 'blinds') === hasBlinds);
  return random.pick(hasBlinds && wants('option draws', 0) ? games.filter(isDrawGame) : games);
}

function randomLevels(random, wants, hasBlinds) {
  return [1, 2, 3, 5].slice(0, random.between(2, 4)).flatMap((step) => {
    const ante =
      step % 2 === 0 ? { ante: step } : wants('option big-blind ante', 0.5) && { bigBlindAnte: 10 * step };
    const stakes = hasBlinds
      ? { bigBlind: 10 * step, ...ante }
      : { ante: step, bringIn: 3 * step, smallBet: 10 * step };
    const rest = wants('option break', 0.3) ? [{ breakMinutes: random.pick([0.05, 0.2]) }] : [];
    return [{ stakes, minutes: random.pick([undefined, 0.2, 0.5]) }, ...rest];
  });
}

/** Any game with any options. Tables are small, so that a few players make several, and stacks are short. */
export function randomTournament({ random, clock, hasFormats }, choose) {
  const { wants, oneOf } = choose;
  const { name: variant, maxSeats, forcedBets } = randomGame(random, choose);
  const hasBlinds = forcedBets === 'blinds';
  const hasOwnLevels = wants('option big-blind ante', 0.5);
  const [reEntries, rebuys] = [wants('re-entry', 0.4), wants('bought rebuy', 0.4)].map((isOn) =>
    isOn ? random.between(1, 2) : 0,
  );
  const bounty = oneOf([
    [1, 'paid progressive bounty'],
    [1, 'paid plain bounty'],
    [2, null],
  ]);
  const start = oneOf([
    [3, "option host's start"],
    [2, 'option scheduled start'],
  ]);
  const price = oneOf([
    [6, 'option entry'],
    [1, 'option freeroll'],
  ]);
  const tournament = {
    variant,
    limit: random.pick(LIMITS),
    seats: wants('moved to balance', 0.5) ? random.between(3, 4) : random.between(2, Math.min(maxSeats, 6)),
    ...(hasOwnLevels
      ? { levels: randomLevels(random, wants, hasBlinds) }
      : { stakes: hasBlinds ? { bigBlind: 20 } : { ante: 2, bringIn: 5, smallBet: 20 } }),
    levelMinutes: random.pick([0.25, 0.4]),
    startingStack: random.between(15, 80),
    entry: price === 'option freeroll' ? 0 : random.between(1, 150),
    addedPrize: wants('option added prize', 0.3) ? random.between(1, 300) : 0,
    prizes: wants('hand dealt hand-for-hand', 0.5)
      ? [30, 20, 15, 12.5, 12.5, 10]
      : random.pick([null, [70, 30]]),
    startsAt: start === 'option scheduled start' ? clock.now + random.between(8 * SECOND, 20 * SECOND) : null,
    minPlayers: random.chance(0.04) ? 20 : 2,
    // The usual limit makes many rosters, and the others one.
    maxPlayers: random.pick([undefined, undefined, 100, 20]),
    lateLevels: reEntries + rebuys > 0 ? random.between(1, 3) : random.between(0, 2),
    reEntries,
    rebuys,
    rebuySeconds: random.between(2, 8),
    addOn: wants('bought addOn', 0.4) ? { cost: random.between(0, 60), chips: random.between(10, 60) } : null,
    bounty: bounty && { amount: random.between(1, 45), progressive: bounty === 'paid progressive bounty' },
    private: wants('option private', 0.2),
    spectators: random.chance(0.85),
    buttonBlind: hasBlinds && !hasOwnLevels && random.chance(0.1),
    turnSeconds: random.between(2, 6),
    timeBankSeconds: random.pick([0, 3]),
    sitOutMinutes: random.pick([0.3, 1]),
    maxPauseMinutes: random.pick([0.25, 1]),
  };
  return hasFormats && hasBlinds ? withFormats(random, tournament) : tournament;
}
