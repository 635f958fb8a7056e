import { parseInput } from '../../../domain/protocol/parse.ts';
import { newTableSchema } from '../../../domain/protocol/play/new-table.ts';
import type { TableSettings } from '../../../domain/protocol/play/table-settings.ts';
import type { Refusal } from '../../../domain/refusal.ts';
import { isRefusal, refuse } from '../../../domain/refusal.ts';
import { unitOf } from '../../../domain/table/hand-rules.ts';
import { resolveSettings } from '../../../domain/table/settings.ts';
import type { NewTable } from '../../sdk/index.ts';
import type { LobbyTab } from '../browser/route.ts';
import type { Amount, Options, Switch } from '../table/table-options.ts';
import { haveBlinds, optionsOf } from '../table/table-options.ts';
import {
  type FormatDraft,
  formatsIn,
  gamesIn,
  mostSeatsIn,
  NO_FORMATS,
  usualLimitOf,
} from './format-draft.ts';

/** The form for a new table, as it stands. */
export interface TableDraft extends FormatDraft, Readonly<Record<Switch, boolean>> {
  readonly name: string;
  readonly seats: number;
  readonly straddle: TableSettings['straddle'];
  /** Text, as typed. An empty one takes the room's default. */
  readonly amounts: Readonly<Partial<Record<Amount, string>>>;
  readonly prizes: string;
}

/** A shorter stack is all-in within a round or two. */
const LEAST_BUY_IN_BLINDS = 5;
/** Long enough to read each street's chances in an all-in. */
const RUN_OUT_SECONDS = 1.5;

export function draftFor(game: LobbyTab): TableDraft {
  const variant = game === 'mix' ? 'holdem' : game;
  return {
    ...NO_FORMATS,
    mix: game === 'mix' ? 'horse' : undefined,
    kind: 'cash',
    name: '',
    variant,
    limit: usualLimitOf(variant),
    seats: 6,
    straddle: 'off',
    amounts: {},
    prizes: '',
    private: false,
    spectators: true,
    calledClock: false,
    muckBeatenHands: false,
    wholeRaises: false,
    buttonBlind: false,
    noShortReturn: false,
  };
}

export function optionsIn(draft: TableDraft): Options {
  return optionsOf({
    ...draft,
    games: gamesIn(draft),
    isCash: draft.kind === 'cash',
    hasCalledClock: draft.calledClock,
  });
}

export function seatsIn(draft: TableDraft): number {
  return Math.min(draft.seats, mostSeatsIn(draft));
}

type Given = (name: Amount) => number | undefined;

function stakesIn(draft: TableDraft, given: Given): NewTable['stakes'] {
  const unit = draft.kind === 'cash' ? 10 : 20;
  const [ante, bigBet] = [given('ante'), given('bigBet')];
  if (haveBlinds(gamesIn(draft))) {
    return {
      bigBlind: given('bigBlind') ?? unit,
      smallBlind: given('smallBlind'),
      ante,
      smallBet: given('smallBet'),
      bigBet,
    };
  }
  const smallBet = given('smallBet') ?? unit;
  return {
    smallBet,
    bigBet,
    ante: ante ?? Math.ceil(smallBet / 10),
    bringIn: given('bringIn') ?? Math.ceil(smallBet / 4),
  };
}

/** Only what the form shows is read, so a field that was filled in and then hidden counts for nothing. */
export function tableOf(draft: TableDraft): NewTable {
  const { prices, others, switches, hasStraddle } = optionsIn(draft);
  const given: Given = (name) =>
    [...prices, ...others].includes(name) && draft.amounts[name] ? Number(draft.amounts[name]) : undefined;
  const isOn = (name: Switch) => switches.includes(name) && draft[name];
  const stakes = stakesIn(draft, given);
  const unit = stakes?.smallBet ?? stakes?.bigBlind ?? 0;
  const [min, max] = [given('minBuyIn'), given('maxBuyIn')];
  const prizes = draft.prizes.match(/[^\s,;/%]+/g)?.map(Number);
  return {
    ...formatsIn(draft, stakes?.bigBlind ?? unit),
    runOutSeconds: RUN_OUT_SECONDS,
    name: draft.name.trim() || undefined,
    seats: seatsIn(draft),
    stakes,
    private: draft.private,
    spectators: isOn('spectators'),
    muckBeatenHands: isOn('muckBeatenHands'),
    wholeRaises: isOn('wholeRaises'),
    buttonBlind: isOn('buttonBlind'),
    noShortReturn: isOn('noShortReturn'),
    straddle: hasStraddle ? draft.straddle : 'off',
    calledClock: isOn('calledClock')
      ? { callAfterSeconds: given('callAfterSeconds'), houseAfterSeconds: given('houseAfterSeconds') }
      : null,
    maxRaises: given('maxRaises'),
    turnSeconds: given('turnSeconds'),
    timeBankSeconds: given('timeBankSeconds'),
    sitOutHands: given('sitOutHands'),
    sitOutMinutes: given('sitOutMinutes'),
    seatHoldSeconds: given('seatHoldSeconds'),
    maxPauseMinutes: given('maxPauseMinutes'),
    ...(draft.kind === 'cash'
      ? {
          buyIn:
            (min ?? max) === undefined
              ? undefined
              : { min: min ?? Math.min(10 * unit, max ?? 0), max: max ?? Math.max(200 * unit, min ?? 0) },
        }
      : {
          sitAndGo: {
            entry: given('entry') ?? 100,
            startingStack: given('startingStack'),
            levelMinutes: given('levelMinutes'),
            prizes,
          },
        }),
  };
}

/** The table that the draft would make, by the room's own rules and the form's one more. */
export function settingsOf(draft: TableDraft): TableSettings | Refusal {
  const given = parseInput(newTableSchema, tableOf(draft));
  const settings = isRefusal(given) ? given : resolveSettings(given);
  if (isRefusal(settings)) return settings;
  const limit = LEAST_BUY_IN_BLINDS * unitOf(settings.stakes);
  const [field, chips] = settings.sitAndGo
    ? ['startingStack', settings.sitAndGo.startingStack]
    : ['buyIn.min', settings.buyIn.min];
  return chips >= limit
    ? settings
    : refuse('too-small', `${field}: expected at least ${limit}.`, { field, limit });
}

/** What an empty field will come to. While the form is at fault, that is what it would with nothing typed. */
export function usualSettingsOf(draft: TableDraft): TableSettings | Refusal {
  const settings = settingsOf(draft);
  return isRefusal(settings)
    ? settingsOf({ ...draft, amounts: {}, formatCounts: {}, prizes: '', name: '' })
    : settings;
}
