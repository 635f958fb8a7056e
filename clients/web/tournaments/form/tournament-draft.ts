import { parseInput } from '../../../../domain/protocol/parse.ts';
import {
  MAX_PLAYERS,
  type NewTournament,
  newTournamentSchema,
} from '../../../../domain/protocol/tournaments/new-tournament.ts';
import type { Level } from '../../../../domain/protocol/tournaments/tournament.ts';
import { isRefusal, type Refusal, refuse } from '../../../../domain/refusal.ts';
import { sum } from '../../../../domain/sum.ts';
import { minutesToMs } from '../../../../domain/time.ts';
import { draftFor, type TableDraft, tableOf } from '../../lobby/table-draft.ts';
import type { Words } from '../../words/en.ts';
import type { Plan } from './estimate.ts';
import { type LevelDraft, levelIn } from './level-draft.ts';
import { readyLevels, STRUCTURES, type StructureName } from './structures.ts';

export const STARTS = ['host', 'soon', 'time'] as const;
export const BOUNTIES = ['none', 'plain', 'progressive'] as const;

export type Count =
  | Exclude<keyof Words['newTournament']['fields'], 'startsAt' | 'levels' | 'minutes' | 'bigBlindAnte'>
  | 'entry'
  | 'startingStack'
  | 'levelMinutes';

/** The form for a new tournament, as it stands. */
export interface TournamentDraft {
  /** The game, the name and the clocks, which are those of any table. */
  readonly table: TableDraft;
  readonly structure: StructureName;
  readonly hasBigBlindAnte: boolean;
  /** In place of the structure's. */
  readonly levels: readonly LevelDraft[] | undefined;
  readonly start: (typeof STARTS)[number];
  /** In this device's time zone. */
  readonly startsAt: string;
  readonly hasAddOn: boolean;
  readonly bounty: (typeof BOUNTIES)[number];
  /** Text, as typed. An empty one is `usual`. */
  readonly counts: Readonly<Partial<Record<Count, string>>>;
  readonly prizes: string;
}

export const FIRST_DRAFT: TournamentDraft = {
  table: { ...draftFor('holdem'), kind: 'sitAndGo', seats: 9 },
  structure: 'regular',
  hasBigBlindAnte: false,
  levels: undefined,
  start: 'host',
  startsAt: '',
  hasAddOn: false,
  bounty: 'none',
  counts: {},
  prizes: '',
};

const USUAL = {
  entry: 100,
  addedPrize: 0,
  bountyAmount: 50,
  startMinutes: 10,
  expectedPlayers: 18,
  reEntries: 0,
  rebuys: 0,
  rebuySeconds: 30,
  minPlayers: 2,
  maxPlayers: MAX_PLAYERS,
};
const LATE_LEVELS_FOR_MORE_CHIPS = 4;

/** What an empty field comes to. */
export function usual(draft: TournamentDraft, name: Count): number {
  switch (name) {
    case 'startingStack':
    case 'levelMinutes':
      return STRUCTURES[draft.structure][name];
    case 'lateLevels':
      return countIn(draft, 'reEntries') > 0 || countIn(draft, 'rebuys') > 0 || draft.hasAddOn
        ? LATE_LEVELS_FOR_MORE_CHIPS
        : 0;
    case 'addOnCost':
      return countIn(draft, 'entry');
    case 'addOnChips':
      return countIn(draft, 'startingStack');
    default:
      return USUAL[name];
  }
}

export function countIn(draft: TournamentDraft, name: Count): number {
  return draft.counts[name] ? Number(draft.counts[name]) : usual(draft, name);
}

export function levelsIn(draft: TournamentDraft): readonly Level[] | Refusal {
  const { table, hasBigBlindAnte } = draft;
  if (!draft.levels) {
    const given = parseInput(newTournamentSchema.pick({ levelMinutes: true }), {
      levelMinutes: countIn(draft, 'levelMinutes'),
    });
    return isRefusal(given) ? given : readyLevels(table, countIn(draft, 'levelMinutes'), hasBigBlindAnte);
  }
  const levels: Level[] = [];
  for (const each of draft.levels) {
    const level = levelIn(table, each);
    if (isRefusal(level)) return level;
    levels.push(level);
  }
  return draft.levels[0]?.isBreak === false
    ? levels
    : refuse('levels-invalid', 'The levels must begin with a level.');
}

export function planOf(draft: TournamentDraft): Plan | Refusal {
  const levels = levelsIn(draft);
  if (isRefusal(levels)) return levels;
  return {
    levels,
    startingStack: countIn(draft, 'startingStack'),
    reEntries: countIn(draft, 'reEntries'),
    rebuys: countIn(draft, 'rebuys'),
    addOn: draft.hasAddOn ? { chips: countIn(draft, 'addOnChips') } : null,
  };
}

/** A comma parts two prizes if that makes them add up, and is otherwise a decimal comma. */
function prizesIn(typed: string): number[] | undefined {
  const parted = typed.match(/[^\s,;/%]+/g)?.map(Number);
  if (!parted || Math.round(sum(parted, (percent) => percent)) === 100) return parted;
  return typed.match(/[^\s;/%]+/g)?.map((part) => Number(part.replace(/,$/, '').replace(',', '.')));
}

function startOf(draft: TournamentDraft, now: number): number | null {
  if (draft.start === 'host') return null;
  return draft.start === 'soon'
    ? Math.round(now + minutesToMs(countIn(draft, 'startMinutes')))
    : Date.parse(draft.startsAt);
}

/** `now` is the room's time. */
export function tournamentOf(draft: TournamentDraft, now: number): NewTournament | Refusal {
  const plan = planOf(draft);
  if (isRefusal(plan)) return plan;
  const count = (name: Count) => countIn(draft, name);
  const { stakes, sitAndGo, straddle, noShortReturn, sitOutHands, seatHoldSeconds, ...table } = tableOf(
    draft.table,
  );
  return parseInput(newTournamentSchema, {
    ...table,
    ...plan,
    entry: count('entry'),
    addedPrize: count('addedPrize'),
    startsAt: startOf(draft, now),
    minPlayers: count('minPlayers'),
    maxPlayers: draft.counts.maxPlayers ? count('maxPlayers') : undefined,
    lateLevels: count('lateLevels'),
    rebuySeconds: count('rebuys') > 0 ? count('rebuySeconds') : undefined,
    addOn: plan.addOn && { ...plan.addOn, cost: count('addOnCost') },
    bounty:
      draft.bounty === 'none'
        ? null
        : { amount: count('bountyAmount'), progressive: draft.bounty === 'progressive' },
    prizes: prizesIn(draft.prizes),
  });
}
