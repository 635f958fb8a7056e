import { climb } from '../../../../domain/contest/ladder.ts';
import { MAX_CHIPS } from '../../../../domain/protocol/fields.ts';
import { parseInput } from '../../../../domain/protocol/parse.ts';
import {
  givenStakesSchema,
  minutes as minutesSchema,
  stakeOrNone,
} from '../../../../domain/protocol/play/new-table.ts';
import type { Stakes } from '../../../../domain/protocol/play/table-settings.ts';
import type { Level } from '../../../../domain/protocol/tournaments/tournament.ts';
import { isRefusal, type Refusal } from '../../../../domain/refusal.ts';
import { resolveTournament } from '../../../../domain/tournament/settings.ts';
import { gamesIn } from '../../lobby/format-draft.ts';
import { type TableDraft, tableOf } from '../../lobby/table-draft.ts';
import { haveBlinds } from '../../table/table-options.ts';

export type LevelField =
  'smallBlind' | 'bigBlind' | 'bigBlindAnte' | 'smallBet' | 'bringIn' | 'ante' | 'minutes';

/** A level or a break, as typed. */
export interface LevelDraft {
  readonly isBreak: boolean;
  readonly typed: Readonly<Partial<Record<LevelField, string>>>;
}

export type Game = TableDraft;

export const BREAK_MINUTES = 5;

const typedSchema = givenStakesSchema.extend({
  bigBlindAnte: stakeOrNone.optional(),
  minutes: minutesSchema,
});

export function hasBlinds(game: Game): boolean {
  return haveBlinds(gamesIn(game));
}

export function fieldsOf(game: Game, { isBreak }: LevelDraft): LevelField[] {
  if (isBreak) return ['minutes'];
  if (!hasBlinds(game)) return ['bringIn', 'smallBet', 'ante', 'minutes'];
  return [
    ...(game.buttonBlind ? [] : (['smallBlind'] as const)),
    'bigBlind',
    'ante',
    'bigBlindAnte',
    'minutes',
  ];
}

export function draftOf(level: Level): LevelDraft {
  const amounts =
    'stakes' in level ? { ...level.stakes, minutes: level.minutes } : { minutes: level.breakMinutes };
  const typed = Object.entries(amounts).map(([name, amount]) => [name, String(amount)]);
  return { isBreak: !('stakes' in level), typed: Object.fromEntries(typed) };
}

/** Its stakes are filled in and checked by the room's own rules. */
export function levelIn(game: Game, draft: LevelDraft): Level | Refusal {
  const filled = fieldsOf(game, draft).flatMap((name) =>
    draft.typed[name] ? [[name, Number(draft.typed[name])]] : [],
  );
  const given = parseInput(typedSchema, Object.fromEntries(filled));
  if (isRefusal(given)) return given;
  const { minutes, ...stakes } = given;
  if (draft.isBreak) return { breakMinutes: minutes };
  const { variant, limit, mix, buttonBlind } = tableOf(game);
  const alone = resolveTournament({ variant, limit, mix, entry: 0, stakes, buttonBlind }, 0);
  return isRefusal(alone) ? alone : { stakes: alone.stakes, minutes };
}

export function stepsAbove(stakes: Stakes, steps: number): Stakes {
  return climb(stakes, steps, stakes, MAX_CHIPS);
}
