import { draftHand, initialHand } from '../hand/evolve.ts';
import { postForcedBets } from '../hand/forced-bets.ts';
import type { Hand } from '../hand/state.ts';
import { at } from '../invariant.ts';
import { withoutCommentary } from './actions.ts';
import { fromChips } from './amounts.ts';
import { playerName, whatIsDue, whyRefused } from './explain.ts';
import { type Fields, parseFields } from './fields.ts';
import { lineOf } from './locate.ts';
import { otherKindOf } from './other-kinds.ts';
import { perform } from './perform.ts';
import { recordedHand } from './recorded-hand.ts';
import { type HandName, type HandText, splitHands } from './split.ts';
import { type Place, quote, Unreadable } from './unreadable.ts';
import { unrecordedRake } from './unrecorded-rake.ts';

export const STATUSES = ['ok', 'incomplete', 'mismatch', 'illegal', 'invalid'] as const;
export type Status = (typeof STATUSES)[number];

export interface Replayed {
  readonly hand: HandName;
  readonly status: Status;
  /** Where the engine stopped, in the file's units. An unknown stack is infinite. */
  readonly stacks: readonly number[] | null;
  /** The index in `actions` of the one that was refused or could not be read. */
  readonly action: number | null;
  readonly line: number | null;
  readonly message: string | null;
}

interface Verdict extends Pick<Replayed, 'status' | 'stacks' | 'message'> {
  readonly place?: Place;
}

/** Plays the hands of a .phh or .phhs file, in order. */
export function* replayHands(text: string): Generator<Replayed> {
  const otherKind = otherKindOf(text);
  if (otherKind)
    return yield unreadableFile(`This seems to be ${otherKind}, and only PHH files can be replayed.`);
  let isEmpty = true;
  for (const hand of splitHands(text)) {
    isEmpty = false;
    yield replayHand(hand);
  }
  if (isEmpty) yield unreadableFile('The file holds no hands.');
}

export function unreadableFile(message: string): Replayed {
  return { hand: null, status: 'invalid', stacks: null, action: null, line: null, message };
}

function replayHand(text: HandText): Replayed {
  if ('fault' in text) return { ...unreadableFile(text.fault), hand: text.hand, line: text.line };
  const { place, ...verdict } = judge(text.table);
  return {
    hand: text.hand,
    ...verdict,
    action: place?.field === 'actions' ? (place.index ?? null) : null,
    line: place ? lineOf(text.source, place) : null,
  };
}

function judge(table: Readonly<Record<string, unknown>>): Verdict {
  try {
    return play(parseFields(table), '_rake' in table || '_table_id' in table);
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    return { status: 'invalid', stacks: null, message: error.message, place: error.place };
  }
}

/** `statesRake` is for a hand that gives its rake, or that Tapis wrote and would have given it. */
function play(fields: Fields, statesRake: boolean): Verdict {
  const { rules, stacks, forcedBets, actions, places } = recordedHand(fields);
  const draft = draftHand(initialHand(rules, stacks));
  postForcedBets(draft, forcedBets);
  for (const [index, action] of actions.entries()) {
    const refusal = perform(draft, action);
    if (!refusal) continue;
    const written = quote(withoutCommentary(at(fields.actions, index)));
    return {
      status: 'illegal',
      stacks: stacksOf(draft.state, places),
      message: `${written} is not allowed: ${whyRefused(draft.state, action, refusal, places)}`,
      place: { field: 'actions', index },
    };
  }
  if (draft.state.phase === 'over') {
    const stacks = stacksOf(draft.state, places);
    const rake = statesRake ? undefined : unrecordedRake(draft.state, places, fields.finishing_stacks);
    if (!rake) return compare(stacks, fields.finishing_stacks);
    return {
      status: 'ok',
      stacks,
      message: `The winners' finishing_stacks are short by ${rake}, which is taken for a rake that the hand does not record.`,
    };
  }
  return {
    status: 'incomplete',
    stacks: stacksOf(draft.state, places),
    message: `The hand is unfinished: ${whatIsDue(draft.state, places)}.`,
    place: { field: 'actions' },
  };
}

function stacksOf(hand: Hand, places: number): number[] {
  return hand.players.map(({ stack }) => fromChips(stack, places));
}

function compare(stacks: readonly number[], recorded = stacks): Verdict {
  const written = (stack: number) => (Number.isFinite(stack) ? stack : 'inf');
  const differences = stacks.flatMap((stack, player) =>
    stack === recorded[player]
      ? []
      : `${playerName(player)} ends with ${written(stack)}, not ${written(at(recorded, player))}`,
  );
  if (differences.length === 0) return { status: 'ok', stacks, message: null };
  const message = `The result differs from finishing_stacks: ${differences.join('; ')}.`;
  return { status: 'mismatch', stacks, message, place: { field: 'finishing_stacks' } };
}
