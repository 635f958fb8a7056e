import { climb } from '../../contest/ladder.ts';
import { minutesToMs } from '../../time.ts';
import type { TableDraft } from '../draft.ts';

/** A sit-and-go's stakes follow the clock, from one hand to the next, until a bet is worth every chip. */
export function raiseLevel(draft: TableDraft, now: number): void {
  const { tournament, settings } = draft.state;
  if (!tournament || !settings.sitAndGo || tournament.nextLevelAt > now) return;
  const levelMs = Math.max(1, minutesToMs(settings.sitAndGo.levelMinutes));
  const levels = Math.floor((now - tournament.nextLevelAt) / levelMs) + 1;
  const allChips = settings.seats * settings.sitAndGo.startingStack;
  const stakes = climb(tournament.stakes, levels, settings.stakes, allChips);
  const nextLevelAt = tournament.nextLevelAt + levels * levelMs;
  draft.emit({ type: 'levelReached', level: tournament.level + levels, stakes, nextLevelAt });
}
