import { sitAndGoPercentages } from '../contest/payouts.ts';
import type { NewTable } from '../protocol/play/new-table.ts';
import type { Stakes, TableSettings } from '../protocol/play/table-settings.ts';
import type { Reason } from '../reasons.ts';
import { isRefusal, type Refusal, refuse } from '../refusal.ts';
import { sum } from '../sum.ts';
import { VARIANTS } from '../variants/variants.ts';

type GivenStakes = NonNullable<NewTable['stakes']>;

const SIT_AND_GO_BLINDS: GivenStakes = { bigBlind: 20 };
const SIT_AND_GO_STUD: GivenStakes = { ante: 2, bringIn: 5, smallBet: 20 };

/** Fills in every default, or says why such a table cannot be dealt. */
export function resolveSettings(given: NewTable): TableSettings | Refusal {
  const variant = VARIANTS[given.variant];
  const stakes = variant.forcedBets === 'blinds' ? blindStakes(given) : studStakes(given);
  if (isRefusal(stakes)) return stakes;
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
    name: given.name ?? variant.title,
    variant: given.variant,
    limit: given.limit,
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
  };
  return firstConflict(conflictsIn(settings)) ?? settings;
}

export type Conflict = readonly [applies: boolean, reason: Reason, message: string];

export function firstConflict(conflicts: readonly Conflict[]): Refusal | undefined {
  const conflict = conflicts.find(([applies]) => applies);
  return conflict && refuse(conflict[1], conflict[2]);
}

function blindStakes({ variant, stakes, sitAndGo, buttonBlind }: NewTable): Stakes | Refusal {
  const given = stakes ?? (sitAndGo ? SIT_AND_GO_BLINDS : {});
  const { title } = VARIANTS[variant];
  if (given.bringIn !== undefined) return refuse('wrong-stakes', `${title} has blinds, not a bring-in.`);
  if (given.bigBlind === undefined) return refuse('stakes-missing', `${title} needs stakes.bigBlind.`);
  const { bigBlind, ante = 0, smallBet = bigBlind, bigBet = 2 * smallBet } = given;
  const smallBlind = given.smallBlind ?? (buttonBlind ? 0 : Math.floor(bigBlind / 2));
  if (smallBlind > bigBlind)
    return refuse('blinds-reversed', 'The small blind cannot be above the big blind.');
  if (buttonBlind && smallBlind > 0)
    return refuse('options-conflict', 'With a button blind there is no small blind.');
  return { smallBlind, bigBlind, ante, smallBet, bigBet };
}

function studStakes({ variant, stakes, sitAndGo }: NewTable): Stakes | Refusal {
  const given = stakes ?? (sitAndGo ? SIT_AND_GO_STUD : {});
  const { title } = VARIANTS[variant];
  if (given.bigBlind !== undefined || given.smallBlind !== undefined) {
    return refuse('wrong-stakes', `${title} has no blinds: its stakes are ante, bringIn and smallBet.`);
  }
  const { ante, bringIn, smallBet } = given;
  if (ante === undefined || bringIn === undefined || smallBet === undefined) {
    return refuse('stakes-missing', `${title} needs stakes.ante, stakes.bringIn and stakes.smallBet.`);
  }
  if (bringIn > smallBet) {
    return refuse(
      'bring-in-too-big',
      `The bring-in (${bringIn}) cannot be above the small bet (${smallBet}).`,
    );
  }
  return { ante, bringIn, smallBet, bigBet: given.bigBet ?? 2 * smallBet };
}

function conflictsIn(settings: TableSettings): Conflict[] {
  const { seats, stakes, buyIn, straddle, buttonBlind, calledClock, sitAndGo } = settings;
  const { title, maxSeats, forcedBets } = VARIANTS[settings.variant];
  const prizes = sitAndGo?.prizes ?? [100];
  return [
    [seats < 2 || seats > maxSeats, 'seat-count', `${title} seats 2 to ${maxSeats} players, not ${seats}.`],
    [stakes.bigBet < stakes.smallBet, 'bets-reversed', 'The big bet cannot be below the small bet.'],
    [buyIn.min > buyIn.max, 'buy-in-reversed', 'The minimum buy-in cannot be above the maximum.'],
    [forcedBets !== 'blinds' && buttonBlind, 'options-conflict', `${title} has no button to post a blind.`],
    [
      straddle !== 'off' && (forcedBets !== 'blinds' || buttonBlind),
      'options-conflict',
      'A straddle needs a small and a big blind.',
    ],
    [
      settings.wholeRaises && settings.limit === 'fixed-limit',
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
