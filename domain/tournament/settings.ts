import { mostSeats } from '../contest/mix.ts';
import { hundredthsOf } from '../contest/payouts.ts';
import type { Stakes, TableSettings } from '../protocol/play/table-settings.ts';
import { MAX_PLAYERS, type NewTournament } from '../protocol/tournaments/new-tournament.ts';
import type { Level, TournamentSettings } from '../protocol/tournaments/tournament.ts';
import { isRefusal, type Refusal, refuse } from '../refusal.ts';
import { sum } from '../sum.ts';
import type { Terms } from '../table/floor/messages.ts';
import { resolveSettings } from '../table/settings.ts';
import { type Conflict, firstConflict } from '../table/setup/conflict.ts';
import { gamesGiven, titleOf } from '../table/setup/games.ts';

/** Each open table is a row in the tournament's checkpoint. */
const MAX_TABLES = 2500;
const USUAL_SEATS = 9;

type GivenStakes = NewTournament['stakes'];

/** A level's stakes, and the game and clock around them, are filled in and checked as a sit-and-go's are. */
function asSitAndGo(given: NewTournament, stakes: GivenStakes): TableSettings | Refusal {
  const games = gamesGiven(given);
  if (isRefusal(games)) return games;
  const seats = given.seats ?? Math.min(USUAL_SEATS, mostSeats(games, given.boards));
  const table = resolveSettings({ ...given, seats, stakes, sitAndGo: { entry: 1, prizes: [100] } });
  const bigBlindAnte = stakes?.bigBlindAnte;
  if (isRefusal(table) || !bigBlindAnte) return table;
  if (!('bigBlind' in table.stakes))
    return refuse('wrong-stakes', `${titleOf(table)} has no big blind to pay an ante.`);
  if (table.stakes.ante > 0) return refuse('options-conflict', 'A big-blind ante replaces the ante.');
  return { ...table, stakes: { ...table.stakes, bigBlindAnte } };
}

function resolveLevels(given: NewTournament, opening: Stakes, usualMinutes: number): Level[] | Refusal {
  const listed = given.levels ?? [];
  const levels: Level[] = [];
  for (const [index, level] of listed.entries()) {
    if ('breakMinutes' in level) {
      if (!('stakes' in (listed[index - 1] ?? {})))
        return refuse('levels-invalid', `levels.${index}: a break must follow a level.`);
      levels.push(level);
      continue;
    }
    const table = asSitAndGo(given, level.stakes);
    if (isRefusal(table)) return { ...table, message: `levels.${index}: ${table.message}` };
    levels.push({ stakes: table.stakes, minutes: level.minutes ?? usualMinutes });
  }
  return levels.length > 0 ? levels : [{ stakes: opening, minutes: usualMinutes }];
}

/** A game's own stakes are those of the first level, and rise from there. So no later level is held against them. */
function withoutOwnStakes(given: NewTournament): NewTournament {
  const { mix } = given;
  if (typeof mix !== 'object') return given;
  return { ...given, mix: { ...mix, games: mix.games.map(({ variant, limit }) => ({ variant, limit })) } };
}

/** Fills in every default, or says why such a tournament cannot be played. */
export function resolveTournament(given: NewTournament, now: number): TournamentSettings | Refusal {
  if (given.levels && given.stakes)
    return refuse('options-conflict', 'With levels, the first level gives the stakes: leave out stakes.');
  const plain = withoutOwnStakes(given);
  const usual = asSitAndGo(plain, given.stakes);
  if (isRefusal(usual)) return usual;
  const levelMinutes = given.levelMinutes ?? 5;
  const levels = resolveLevels(plain, usual.stakes, levelMinutes);
  if (isRefusal(levels)) return levels;
  const [first] = given.levels ?? [];
  const table = asSitAndGo(given, first && 'stakes' in first ? first.stakes : given.stakes);
  if (isRefusal(table)) return table;
  const { buyIn, straddle, sitOutHands, noShortReturn, seatHoldSeconds, sitAndGo, ...game } = table;
  const settings: TournamentSettings = {
    ...game,
    entry: given.entry,
    startsAt: given.startsAt ?? null,
    minPlayers: given.minPlayers ?? 2,
    maxPlayers: given.maxPlayers ?? Math.min(MAX_PLAYERS, MAX_TABLES * table.seats),
    startingStack: given.startingStack ?? 1500,
    addedPrize: given.addedPrize ?? 0,
    levelMinutes,
    levels,
    lateLevels: given.lateLevels ?? 0,
    reEntries: given.reEntries ?? 0,
    rebuys: given.rebuys ?? 0,
    rebuySeconds: given.rebuySeconds ?? 30,
    addOn: given.addOn ?? null,
    bounty: given.bounty
      ? { amount: given.bounty.amount, progressive: given.bounty.progressive ?? false }
      : null,
    prizes: given.prizes ?? null,
  };
  return checkStart(settings.startsAt, now) ?? firstConflict(conflictsIn(settings)) ?? settings;
}

export function checkStart(startsAt: number | null, now: number): Refusal | undefined {
  if (startsAt === null || startsAt > now) return undefined;
  return refuse('start-in-past', 'startsAt must be a time to come, in epoch milliseconds.');
}

function conflictsIn(settings: TournamentSettings): Conflict[] {
  const { seats, minPlayers, maxPlayers, lateLevels, reEntries, rebuys } = settings;
  const prizes = settings.prizes ?? [100];
  return [
    [minPlayers > maxPlayers, 'players-reversed', 'minPlayers cannot be above maxPlayers.'],
    [
      maxPlayers > MAX_TABLES * seats,
      'field-too-large',
      `A tournament has at most ${MAX_TABLES} tables, which at ${seats} seats hold ${MAX_TABLES * seats} players.`,
    ],
    [
      lateLevels === 0 && reEntries + rebuys > 0,
      'needs-late-levels',
      'Re-entries and rebuys are sold only while registration is open: set lateLevels.',
    ],
    [
      prizes.some((percent) => hundredthsOf(percent) / 100 !== percent),
      'prizes-invalid',
      'A percentage may have at most two decimals.',
    ],
    [sum(prizes, hundredthsOf) !== 10_000, 'prizes-invalid', 'The prizes must add up to 100 percent.'],
    [
      prizes.length > maxPlayers * (1 + reEntries),
      'prizes-invalid',
      'There cannot be more prizes than entries.',
    ],
    [
      prizes.some((percent, place) => percent < (prizes[place + 1] ?? 0)),
      'prizes-invalid',
      'A lower place cannot win more.',
    ],
  ];
}

export function termsOf(settings: TournamentSettings): Terms {
  const { name, entry, startingStack, levels, lateLevels, rebuys, rebuySeconds, bounty } = settings;
  return { name, entry, startingStack, levels, lateLevels, rebuys, rebuySeconds, bounty };
}

export function tableSettingsOf(settings: TournamentSettings, tournamentId: string): TableSettings {
  const { name, variant, limit, seats, stakes, maxRaises, wholeRaises, buttonBlind, muckBeatenHands } =
    settings;
  const { turnSeconds, timeBankSeconds, calledClock, sitOutMinutes, spectators, maxPauseMinutes } = settings;
  const { mix, boards, runOutSeconds } = settings;
  return {
    ...{ name, variant, limit, seats, stakes, maxRaises, wholeRaises, buttonBlind, muckBeatenHands },
    ...{ turnSeconds, timeBankSeconds, calledClock, sitOutMinutes, spectators, maxPauseMinutes },
    private: settings.private,
    ...(settings.clubId !== undefined && { clubId: settings.clubId }),
    tournamentId,
    ...(mix && { mix }),
    ...(boards && { boards }),
    ...(runOutSeconds && { runOutSeconds }),
    // Nobody buys a seat here, waits for one or gives one up.
    buyIn: { min: 0, max: 0 },
    straddle: 'off',
    sitOutHands: 0,
    noShortReturn: false,
    seatHoldSeconds: 0,
    sitAndGo: null,
  };
}
