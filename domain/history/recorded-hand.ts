import type { ForcedBets } from '../hand/forced-bets.ts';
import type { HandRules } from '../hand/state.ts';
import { VARIANTS } from '../variants/variants.ts';
import { type Action, parseAction } from './actions.ts';
import { type Amount, chipPlaces, fromChips, parseAmount, placesOf, toChips } from './amounts.ts';
import { blindsOf, reversedHeadsUp } from './blinds.ts';
import type { Fields } from './fields.ts';
import { formatRules } from './formats.ts';
import { type Place, quote, Unreadable } from './unreadable.ts';
import { CODE_SCHEME, type Game, gameOf } from './variant-codes.ts';

/** A hand history in the engine's terms, with every amount in whole chips. */
export interface RecordedHand {
  readonly rules: HandRules;
  readonly stacks: readonly number[];
  readonly forcedBets: ForcedBets;
  readonly actions: readonly Action[];
  /** How many decimal places of the file's unit one chip stands for. */
  readonly places: number;
}

/** A result may split a pot finer than anyone bet, but a third written out in full sets no unit. */
const FINEST_RESULT_PLACES = 4;

export function recordedHand(fields: Fields): RecordedHand {
  const game = seatedGame(fields);
  const actions = fields.actions.map((text, index) =>
    parseAction(text, index, fields.starting_stacks.length),
  );
  const places = placesIn(fields, actions);
  const chips = (field: string, value: number) =>
    Number.isFinite(value) ? exactChips(parseAmount(String(value)), places, { field }) : value;
  const stake = (field: 'min_bet' | 'small_bet' | 'big_bet' | 'bring_in') =>
    chips(field, required(fields, field));
  const list = (field: 'starting_stacks' | 'antes' | 'blinds_or_straddles') =>
    required(fields, field).map((value) => chips(field, value));

  const isFixed = game.limit === 'fixed-limit';
  const hasBlinds = VARIANTS[game.variant].forcedBets === 'blinds';
  const rules: HandRules = {
    ...game,
    smallBet: stake(isFixed ? 'small_bet' : 'min_bet'),
    bigBet: stake(isFixed ? 'big_bet' : 'min_bet'),
    bringIn: hasBlinds ? 0 : stake('bring_in'),
    maxRaises: fields._max_raises,
    wholeRaises: fields._whole_raises,
    shortCompletions: true,
    ...formatRules(VARIANTS[game.variant], fields),
    rake: { percent: 100, cap: chips('_rake', fields._rake) },
  };
  checkStakes(rules);
  return {
    rules,
    stacks: list('starting_stacks'),
    forcedBets: {
      antes: reversedHeadsUp(list('antes')),
      deadAntes: !fields.ante_trimming_status,
      blinds: hasBlinds ? blindsOf(list('blinds_or_straddles')) : [],
    },
    actions: actions.map((action, index) =>
      action.type === 'raise'
        ? { ...action, to: exactChips(action.to, places, { field: 'actions', index }) }
        : action,
    ),
    places,
  };
}

function seatedGame({ variant: code, starting_stacks: { length: players } }: Fields): Game {
  const game = gameOf(code);
  if (!game) {
    throw new Unreadable({ field: 'variant' }, `Unknown variant ${quote(code)}: a code is ${CODE_SCHEME}.`);
  }
  const { title, maxSeats } = VARIANTS[game.variant];
  if (players < 2 || players > maxSeats) {
    throw new Unreadable(
      { field: 'starting_stacks' },
      `${title} takes 2 to ${maxSeats} players, not ${players}.`,
    );
  }
  return game;
}

function required<Field extends keyof Fields>(fields: Fields, field: Field): NonNullable<Fields[Field]> {
  const value = fields[field];
  if (value === undefined)
    throw new Unreadable({ field }, `${field} is missing: ${fields.variant} needs it.`);
  return value;
}

function checkStakes({ bringIn, smallBet, bigBet }: HandRules): void {
  if (bringIn > smallBet) throw new Unreadable({ field: 'bring_in' }, 'bring_in is above the least bet.');
  if (bigBet < smallBet) throw new Unreadable({ field: 'big_bet' }, 'big_bet is below small_bet.');
}

function placesIn(fields: Fields, actions: readonly Action<Amount>[]): number {
  const { antes, blinds_or_straddles = [], starting_stacks, finishing_stacks = [] } = fields;
  const { bring_in = 0, small_bet = 0, big_bet = 0, min_bet = 0, _rake } = fields;
  const stakes = [bring_in, small_bet, big_bet, min_bet, _rake];
  return chipPlaces([
    ...[...stakes, ...antes, ...blinds_or_straddles, ...starting_stacks].map(placesOf),
    ...actions.map((action) => (action.type === 'raise' ? action.to.places : 0)),
    ...finishing_stacks.map((stack) => Math.min(placesOf(stack), FINEST_RESULT_PLACES)),
  ]);
}

function exactChips(amount: Amount | undefined, places: number, place: Place): number {
  const chips = amount && toChips(amount, places);
  if (chips !== undefined) return chips;
  const unit = places === 0 ? '' : ` in units of ${fromChips(1, places)}`;
  throw new Unreadable(place, `An amount in ${place.field} is too large to count exactly${unit}.`);
}
