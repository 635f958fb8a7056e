import { gameOfLevel } from '../../../domain/contest/mix.ts';
import {
  elapsedMs,
  levelOf,
  nextBreakAfter,
  periodAfter,
  registrationMs,
} from '../../../domain/contest/timetable.ts';
import type { TournamentView } from '../../sdk/index.ts';
import { countdown, stakesLabel } from '../words/format.ts';
import { gameLabel, levelLabel } from '../words/game-names.ts';
import { words } from '../words/language.ts';

export type Figure = readonly [label: string, value: string];

export interface ClockReading {
  readonly title: string;
  readonly left: string;
  /** During a break, those that play will go on at. */
  readonly stakes: string;
  /** In a mix, except during a break. */
  readonly game: string | undefined;
  readonly ahead: readonly Figure[];
}

/** It is worked out from the timetable, so a level turns over on the second and not at the next request. */
export function readClock(tournament: TournamentView, now: number): ClockReading | undefined {
  const { clock, endedBy, mix, registrationOpen } = tournament;
  if (!clock || endedBy) return undefined;
  const { tournaments: text, table } = words();
  const elapsed = elapsedMs(clock, now);
  const { level, isBreak, stakes, to } = periodAfter(tournament, elapsed);
  const game = gameOfLevel(tournament, { level, stakes });
  const next = levelLabel(tournament, gameOfLevel(tournament, levelOf(tournament, level + 1)));
  const nextBreak = nextBreakAfter(tournament, elapsed);
  const lateMs = registrationOpen ? registrationMs(tournament) - elapsed : 0;
  const ahead: (Figure | false | undefined)[] = [
    !isBreak && [text.nextLevel, next],
    nextBreak && [text.nextBreak, countdown(nextBreak.from - elapsed)],
    lateMs > 0 && [text.lateCloses, countdown(lateMs)],
  ];
  const period = isBreak ? text.break : table.level(level);
  return {
    title: clock.pausedAt === null ? period : `${period} · ${text.status.paused}`,
    left: countdown(to - elapsed),
    stakes: isBreak ? text.resumesAt(next) : stakesLabel(game.stakes, game.limit),
    game: mix && !isBreak ? gameLabel(game) : undefined,
    ahead: ahead.filter((figure) => typeof figure === 'object'),
  };
}
