import { climb } from '../../contest/ladder.ts';
import { minutesToMs } from '../../time.ts';
import type { TableDraft } from '../draft.ts';
import type { Table, Tournament } from '../state.ts';

/** A sit-and-go's stakes follow the clock, from one hand to the next, until a bet is worth every chip. */
export function levelAt({ tournament, settings }: Table, time: number): Omit<Tournament, 'finishers'> {
  if (!tournament || !settings.sitAndGo) return { level: 1, stakes: settings.stakes, nextLevelAt: time };
  if (tournament.nextLevelAt > time) return tournament;
  const levelMs = Math.max(1, minutesToMs(settings.sitAndGo.levelMinutes));
  const levels = Math.floor((time - tournament.nextLevelAt) / levelMs) + 1;
  const allChips = settings.seats * settings.sitAndGo.startingStack;
  const stakes = climb(tournament.stakes, levels, settings.stakes, allChips);
  return { level: tournament.level + levels, stakes, nextLevelAt: tournament.nextLevelAt + levels * levelMs };
}

export function raiseLevel(draft: TableDraft, now: number): void {
  const { level, stakes, nextLevelAt } = levelAt(draft.state, now);
  if (level > (draft.state.tournament?.level ?? 1))
    draft.emit({ type: 'levelReached', level, stakes, nextLevelAt });
}
