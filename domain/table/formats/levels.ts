import type { Stakes } from '../../protocol/play/table-settings.ts';
import { minutesToMs } from '../../time.ts';
import type { TableDraft } from '../draft.ts';

/** About half as much again, on a round number: 10, 15, 25, 40, 60, 90, 135, 200, 300. */
function stepUp(amount: number): number {
  const grain = amount < 10 ? 1 : amount < 100 ? 5 : 25 * 10 ** (String(amount).length - 3);
  return Math.round((amount * 1.5) / grain) * grain;
}

/** The smallest blind or the bring-in steps up, and the rest keep their proportion to it. */
function nextStakes(stakes: Stakes, opening: Stakes): Stakes {
  const baseOf = (of: Stakes) => ('bringIn' in of ? of.bringIn : of.smallBlind || of.bigBlind);
  const scale = (amount: number) => Math.round((amount * stepUp(baseOf(stakes))) / baseOf(opening));
  const bets = {
    ante: scale(opening.ante),
    smallBet: scale(opening.smallBet),
    bigBet: scale(opening.bigBet),
  };
  if ('bringIn' in opening) return { ...bets, bringIn: scale(opening.bringIn) };
  return { smallBlind: scale(opening.smallBlind), bigBlind: scale(opening.bigBlind), ...bets };
}

/** A sit-and-go's stakes follow the clock, from one hand to the next, until a bet is worth every chip. */
export function raiseLevel(draft: TableDraft, now: number): void {
  const { tournament, settings } = draft.state;
  if (!tournament || !settings.sitAndGo || tournament.nextLevelAt > now) return;
  const levelMs = Math.max(1, minutesToMs(settings.sitAndGo.levelMinutes));
  const levels = Math.floor((now - tournament.nextLevelAt) / levelMs) + 1;
  const allChips = settings.seats * settings.sitAndGo.startingStack;
  const forcedBetOf = (of: Stakes) => ('bringIn' in of ? of.bringIn : of.bigBlind);
  let { stakes } = tournament;
  for (let step = 0; step < levels && forcedBetOf(stakes) < allChips; step++) {
    stakes = nextStakes(stakes, settings.stakes);
  }
  const nextLevelAt = tournament.nextLevelAt + levels * levelMs;
  draft.emit({ type: 'levelReached', level: tournament.level + levels, stakes, nextLevelAt });
}
