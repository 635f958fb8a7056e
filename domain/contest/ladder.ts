import type { Stakes } from '../protocol/play/table-settings.ts';

/** An ante may be a billion times the blind that it keeps up with, and no larger number can be stored. */
const MOST = Number.MAX_SAFE_INTEGER;

/** About half as much again, on a round number: 10, 15, 25, 40, 60, 90, 135, 200, 300. */
function stepUp(amount: number): number {
  const grain = amount < 10 ? 1 : amount < 100 ? 5 : 25 * 10 ** (String(amount).length - 3);
  return Math.round((amount * 1.5) / grain) * grain;
}

/** The smallest blind or the bring-in steps up, and the rest keep their proportion to it. */
function nextStakes(stakes: Stakes, opening: Stakes): Stakes {
  const baseOf = (of: Stakes) => ('bringIn' in of ? of.bringIn : of.smallBlind || of.bigBlind);
  const scale = (amount: number) =>
    Math.min(MOST, Math.round((amount * stepUp(baseOf(stakes))) / baseOf(opening)));
  const bets = {
    ante: scale(opening.ante),
    smallBet: scale(opening.smallBet),
    bigBet: scale(opening.bigBet),
  };
  if ('bringIn' in opening) return { ...bets, bringIn: scale(opening.bringIn) };
  return {
    smallBlind: scale(opening.smallBlind),
    bigBlind: scale(opening.bigBlind),
    ...bets,
    ...(opening.bigBlindAnte !== undefined && { bigBlindAnte: scale(opening.bigBlindAnte) }),
  };
}

export function forcedBetOf(stakes: Stakes): number {
  return 'bringIn' in stakes ? stakes.bringIn : stakes.bigBlind;
}

/** So many steps up the ladder that begins at `opening`. It ends where the forced bet reaches `top`. */
export function climb(from: Stakes, steps: number, opening: Stakes, top: number): Stakes {
  let stakes = from;
  for (let step = 0; step < steps && forcedBetOf(stakes) < top; step++) stakes = nextStakes(stakes, opening);
  return stakes;
}
