import { invariant } from '../../../domain/invariant.ts';
import { isLetterSent } from '../../../domain/log/letters.ts';
import { idOfStream, isOfKind, type StreamKind, type Typed } from '../../../domain/log/stream-kind.ts';
import type { Refusal } from '../../../domain/refusal.ts';
import { rosterKind } from '../../../domain/roster/kind.ts';
import type { Roster } from '../../../domain/roster/roster.ts';
import type { CommandOf } from '../../../domain/table/commands.ts';
import { tableKind } from '../../../domain/table/kind.ts';
import type { Table } from '../../../domain/table/state.ts';
import { dueAt, hasWorkLeft } from '../../../domain/tournament/deadlines.ts';
import { tournamentKind } from '../../../domain/tournament/kind.ts';
import type { Tournament } from '../../../domain/tournament/state.ts';
import { hasConnection } from '../delivery/connections.ts';
import { pushChange, type WatchedChange, withWatchers } from '../delivery/snapshots.ts';
import { type Appended, BY_HOUSE } from '../log/append.ts';
import { lettersTaken, type Mail, readMail } from '../log/mail.ts';
import type { Head } from '../log/streams.ts';
import { accepted, alsoWriting, type Plan, transact, withResult } from '../log/transact.ts';
import type { Attended, Room } from '../room.ts';
import { doDueWork } from '../tables/due-work.ts';
import { planTable } from '../tables/plans.ts';
import { payDebts } from './payouts.ts';
import {
  planRoster,
  planTournament,
  type RosterChange,
  rostersIn,
  type TournamentChange,
  tournamentsIn,
} from './plans.ts';

// No process runs a tournament. Whoever learns that one of its streams has a letter or a deadline attends to that
// stream: the stream handler as a rule, and otherwise a request, a timer or the sweep.

/** Each of these commits comes back through the stream, which goes on from there. */
const COMMITS_AT_ONCE = 16;
/** A key takes 1,000 write units a second, and a KB in a transaction is two. This leaves room for lost races. */
const REST_MS_A_KB = 3.5;
const JITTER_MS = 100;

/** One look at a stream: how it was left, the commit if there was one, and whether to look again. */
interface Step<State, Change> {
  readonly state: State | null;
  readonly change?: Change;
  readonly hasMore?: boolean;
}

/** Takes a stream's letters, and does what is due. */
export function attend(room: Room, stream: string): Promise<Attended> {
  return room.attending(stream, () => {
    const id = idOfStream(stream);
    if (isOfKind(tournamentKind, stream)) return attendTournament(room, id);
    if (isOfKind(rosterKind, stream)) return attendRoster(room, id);
    invariant(isOfKind(tableKind, stream), `${stream} takes letters`);
    return attendTable(room, id);
  });
}

function attended<State>(kind: StreamKind<State>, state: State | null, events: readonly Typed[]): Attended {
  return {
    lettersFrom: (from) => lettersTaken(kind, state, from),
    wroteTo: events.filter(isLetterSent).map(({ to }) => to),
  };
}

export function isDue(tournament: Tournament, now: number): boolean {
  return hasWorkLeft(tournament) || (dueAt({ ...tournament, owed: [] }) ?? Number.POSITIVE_INFINITY) <= now;
}

function stepOf<State, Change extends Appended<State, unknown, Typed>>(
  plan: Plan<Change> | Refusal,
  { deletes, hasMore }: Pick<Mail<unknown, unknown, unknown>, 'deletes' | 'hasMore'>,
): Plan<Step<State, Change>> {
  const taking = alsoWriting(accepted(plan), deletes);
  return withResult(taking, { state: taking.result.after.state, change: taking.result, hasMore });
}

function noStep<State>(state: State | null): Plan<Step<State, never>> {
  return { writes: [], result: { state } };
}

/** A large field's start is megabytes of commits to one key. False if another was made during the rest. */
async function restAfter(
  room: Room,
  { id, version, tail }: Head<unknown, unknown, unknown>,
): Promise<boolean> {
  const last = tail.at(-1);
  const restMs = last ? (JSON.stringify(last).length / 1024) * REST_MS_A_KB : 0;
  const leftMs = Math.min(restMs, (last?.time ?? 0) + restMs - room.now());
  if (leftMs < 10) return true;
  await room.sleep(leftMs + (Number.parseInt(room.randomHex(1), 16) / 256) * Math.min(JITTER_MS, restMs));
  return (await tournamentsIn(room).load(id)).version === version;
}

async function planTournamentStep(room: Room, id: string): Promise<Plan<Step<Tournament, TournamentChange>>> {
  const mail = await readMail(room.store, tournamentsIn(room), id);
  const { head, command } = mail;
  if (!head.state || !(command || isDue(head.state, room.now()))) return noStep(head.state);
  if (!(await restAfter(room, head))) return { writes: [], result: { state: head.state, hasMore: true } };
  // What is held back goes out before more is taken in, or it could grow without a bound.
  if (command && head.state.outbox.length === 0)
    return stepOf(planTournament(room, head, BY_HOUSE, command), mail);
  return stepOf(planTournament(room, head, BY_HOUSE, { type: 'tick' }), {
    deletes: [],
    hasMore: command !== undefined,
  });
}

async function attendTournament(room: Room, id: string): Promise<Attended> {
  const events: Typed[] = [];
  for (let commits = 1; ; commits++) {
    const { state, change, hasMore } = accepted(await transact(room, () => planTournamentStep(room, id)));
    events.push(...(change?.events ?? []));
    if (commits < COMMITS_AT_ONCE && (hasMore || (change && hasWorkLeft(change.after.state)))) continue;
    events.push(...(await payDebts(room, tournamentsIn(room), planTournament, state)));
    return attended(tournamentKind, state, events);
  }
}

async function attendRoster(room: Room, id: string): Promise<Attended> {
  const planStep = async (): Promise<Plan<Step<Roster, RosterChange>>> => {
    const mail = await readMail(room.store, rostersIn(room), id);
    return mail.command
      ? stepOf(planRoster(room, mail.head, BY_HOUSE, mail.command), mail)
      : noStep(mail.head.state);
  };
  const { state, change } = accepted(await transact(room, planStep));
  const payments = await payDebts(room, rostersIn(room), planRoster, state);
  return attended(rosterKind, state, [...(change?.events ?? []), ...payments]);
}

async function attendTable(room: Room, id: string): Promise<Attended> {
  const planStep = async (): Promise<Plan<Step<Table, WatchedChange>>> => {
    const mail = await readMail(room.store, room.tables, id);
    const { head, command } = mail;
    if (command?.type !== 'takeLetters') return noStep(head.state);
    const makePlan = async () => planTable(room, head, BY_HOUSE, await withAbsentees(room, command));
    return stepOf(await withWatchers(room, id, makePlan), mail);
  };
  const { state, change } = accepted(await transact(room, planStep));
  if (change) {
    await pushChange(room, change);
    // Hands in progress come first. The next deal has a timer, which waits its turn.
    if (!room.backlog?.isBusy()) await doDueWork(room, change.after.state);
  }
  return attended(tableKind, state, change?.events ?? []);
}

async function withAbsentees(
  room: Room,
  command: CommandOf<'takeLetters'>,
): Promise<CommandOf<'takeLetters'>> {
  const entrants = command.letters
    .flatMap(({ messages }) => messages)
    .flatMap((message) => (message.type === 'seat' && !message.luggage ? message.playerId : []));
  const present = await Promise.all(entrants.map((playerId) => hasConnection(room, playerId)));
  const absent = entrants.filter((_, index) => !present[index]);
  return absent.length > 0 ? { ...command, absent } : command;
}
