import { gamesOf, mostSeats } from '../contest/mix.ts';
import { sitAndGoPercentages } from '../contest/payouts.ts';
import type { NewTable } from '../protocol/play/new-table.ts';
import type { TableSettings } from '../protocol/play/table-settings.ts';
import { isRefusal, type Refusal } from '../refusal.ts';
import { sum } from '../sum.ts';
import { VARIANTS } from '../variants/variants.ts';
import { type Conflict, firstConflict } from './setup/conflict.ts';
import { resolveGames, titleOf } from './setup/games.ts';
import { homeGameConflicts, homeGameOf } from './setup/home-game.ts';

/** Fills in every default, or says why such a table cannot be dealt. */
export function resolveSettings(given: NewTable): TableSettings | Refusal {
  const game = resolveGames(given);
  if (isRefusal(game)) return game;
  const { variant, limit, stakes, mix } = game;
  const sitAndGo = given.sitAndGo && {
    entry: given.sitAndGo.entry,
    startingStack: given.sitAndGo.startingStack ?? 1500,
    levelMinutes: given.sitAndGo.levelMinutes ?? 5,
    prizes: given.sitAndGo.prizes ?? sitAndGoPercentages(given.seats),
  };
  const calledClock = given.calledClock && {
    callAfterSeconds: given.calledClock.callAfterSeconds ?? 30,
    houseAfterSeconds: given.calledClock.houseAfterSeconds ?? 120,
  };
  const usualBuyIn = sitAndGo
    ? { min: sitAndGo.entry, max: sitAndGo.entry }
    : { min: 10 * stakes.smallBet, max: 200 * stakes.smallBet };
  const turnSeconds = given.turnSeconds ?? 30;
  const settings: TableSettings = {
    name: given.name ?? titleOf(game),
    variant,
    limit,
    seats: given.seats,
    stakes,
    buyIn: given.buyIn ?? usualBuyIn,
    maxRaises: given.maxRaises ?? 4,
    wholeRaises: given.wholeRaises ?? false,
    buttonBlind: given.buttonBlind ?? false,
    straddle: given.straddle ?? 'off',
    muckBeatenHands: given.muckBeatenHands ?? false,
    turnSeconds,
    timeBankSeconds: given.timeBankSeconds ?? (turnSeconds < 10 || calledClock ? 0 : 30),
    calledClock: calledClock ?? null,
    sitOutHands: given.sitOutHands ?? 10,
    sitOutMinutes: given.sitOutMinutes ?? 15,
    noShortReturn: given.noShortReturn ?? false,
    private: given.private ?? false,
    ...(given.clubId !== undefined && { private: true, clubId: given.clubId }),
    spectators: given.spectators ?? true,
    seatHoldSeconds: given.seatHoldSeconds ?? 30,
    maxPauseMinutes: given.maxPauseMinutes ?? 60,
    sitAndGo: sitAndGo ?? null,
    ...(mix && { mix }),
    ...homeGameOf(given),
  };
  return firstConflict([...conflictsIn(settings), ...homeGameConflicts(settings)]) ?? settings;
}

function conflictsIn(settings: TableSettings): Conflict[] {
  const { seats, buyIn, straddle, buttonBlind, calledClock, sitAndGo } = settings;
  const games = gamesOf(settings);
  const [title, maxSeats] = [titleOf(settings), mostSeats(games)];
  const hasBlinds = games.some(({ variant }) => VARIANTS[variant].forcedBets === 'blinds');
  const prizes = sitAndGo?.prizes ?? [100];
  return [
    [seats < 2 || seats > maxSeats, 'seat-count', `${title} seats 2 to ${maxSeats} players, not ${seats}.`],
    [
      games.some(({ stakes }) => stakes.bigBet < stakes.smallBet),
      'bets-reversed',
      'The big bet cannot be below the small bet.',
    ],
    [buyIn.min > buyIn.max, 'buy-in-reversed', 'The minimum buy-in cannot be above the maximum.'],
    [!hasBlinds && buttonBlind, 'options-conflict', `${title} has no button to post a blind.`],
    [
      straddle !== 'off' && (!hasBlinds || buttonBlind),
      'options-conflict',
      'A straddle needs a small and a big blind.',
    ],
    [
      settings.wholeRaises && games.every(({ limit }) => limit === 'fixed-limit'),
      'options-conflict',
      'Fixed-limit raises already have a set size.',
    ],
    [
      calledClock !== null && settings.timeBankSeconds > 0,
      'options-conflict',
      'A called clock replaces the time bank.',
    ],
    [
      calledClock !== null && calledClock.callAfterSeconds > calledClock.houseAfterSeconds,
      'clock-reversed',
      'Players must be able to call the clock before the house does.',
    ],
    [
      sitAndGo !== null && (buyIn.min !== sitAndGo.entry || buyIn.max !== sitAndGo.entry),
      'options-conflict',
      "A sit-and-go's buy-in is its entry.",
    ],
    [
      sitAndGo !== null && (straddle !== 'off' || settings.noShortReturn),
      'options-conflict',
      'That option is for cash tables only.',
    ],
    [sum(prizes, (percent) => percent) !== 100, 'prizes-invalid', 'The prizes must add up to 100 percent.'],
    [prizes.length > seats, 'prizes-invalid', 'There cannot be more prizes than seats.'],
    [
      prizes.some((percent, place) => percent < (prizes[place + 1] ?? 0)),
      'prizes-invalid',
      'A lower place cannot win more.',
    ],
  ];
}
