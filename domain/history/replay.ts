import type { HandEvent } from '../hand/events.ts';
import { draftHand, initialHand } from '../hand/evolve.ts';
import { postForcedBets } from '../hand/forced-bets.ts';
import { isRunningOut, runTwice } from '../hand/second-run.ts';
import type { Hand } from '../hand/state.ts';
import { at } from '../invariant.ts';
import { sum } from '../sum.ts';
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

/** How the engine played a hand, in whole chips. */
interface Play {
  readonly start: Hand;
  readonly events: readonly HandEvent[];
  /** How many decimal places of the file's unit one chip stands for. */
  readonly places: number;
  /** What each player lost to a rake that only `finishing_stacks` shows. */
  readonly unrecordedRake: readonly number[] | undefined;
}

export interface Reading {
  readonly result: Replayed;
  /** Only for a hand that is `ok`. */
  readonly played?: Play & Extract<HandText, { table: unknown }>;
}

interface Verdict extends Pick<Replayed, 'status' | 'stacks' | 'message'> {
  readonly place?: Place;
  readonly play?: Play;
}

/** Plays the hands of a .phh or .phhs file, in order. */
export function* replayHands(text: string): Generator<Replayed> {
  for (const { result } of readHands(text)) yield result;
}

/** The same, for a reader that needs more than the verdict. A long file's `rest` is read only as it is needed. */
export function* readHands(text: string, rest: Iterable<string> = []): Generator<Reading> {
  const otherKind = otherKindOf(text);
  if (otherKind)
    return yield {
      result: unreadableFile(`This seems to be ${otherKind}, and only PHH files can be replayed.`),
    };
  let isEmpty = true;
  function* pieces() {
    yield text;
    yield* rest;
  }
  for (const hand of splitHands(pieces())) {
    isEmpty = false;
    yield replayHand(hand);
  }
  if (isEmpty) yield { result: unreadableFile('The file holds no hands.') };
}

export function unreadableFile(message: string): Replayed {
  return { hand: null, status: 'invalid', stacks: null, action: null, line: null, message };
}

function replayHand(text: HandText): Reading {
  if ('fault' in text) return { result: { ...unreadableFile(text.fault), hand: text.hand, line: text.line } };
  const { place, play, ...verdict } = judge(text.table);
  const result = {
    hand: text.hand,
    ...verdict,
    action: place?.field === 'actions' ? (place.index ?? null) : null,
    line: place ? lineOf(text.source, place) : null,
  };
  return play && result.status === 'ok' ? { result, played: { ...text, ...play } } : { result };
}

function judge(table: Readonly<Record<string, unknown>>): Verdict {
  try {
    return playOut(parseFields(table), '_rake' in table || '_table_id' in table);
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    return { status: 'invalid', stacks: null, message: error.message, place: error.place };
  }
}

/** `statesRake` is for a hand that gives its rake, or that Tapis wrote and would have given it. */
function playOut(fields: Fields, statesRake: boolean): Verdict {
  const { rules, stacks, forcedBets, actions, places } = recordedHand(fields);
  const start = initialHand(rules, stacks);
  const draft = draftHand(start);
  postForcedBets(draft, forcedBets);
  for (const [index, action] of actions.entries()) {
    const startsRuns = fields._runs === 2 && action.type === 'dealBoard' && isRunningOut(draft.state);
    const refusal = (startsRuns ? runTwice(draft) : undefined) ?? perform(draft, action);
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
    const play = { start, events: draft.events, places, unrecordedRake: rake };
    if (!rake) return { ...compare(stacks, fields.finishing_stacks), play };
    const total = sum(rake, (chips) => chips);
    return {
      status: 'ok',
      stacks,
      play,
      message: `The winners' finishing_stacks are short by ${fromChips(total, places)}, which is taken for a rake that the hand does not record.`,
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
