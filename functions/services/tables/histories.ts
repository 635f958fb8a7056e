import { at, invariant } from '../../../domain/invariant.ts';
import { CHECKPOINT_INTERVAL } from '../../../domain/log/commit.ts';
import type { HandHistory, HandSummary } from '../../../domain/protocol/play/hand-history.ts';
import type { Page, PageQuery } from '../../../domain/protocol/resources.ts';
import type { Protocol } from '../../../domain/protocol/versions.ts';
import { checkProtocol } from '../../../domain/protocol/versions.ts';
import { isRefusal, type Refusal, refuse } from '../../../domain/refusal.ts';
import { evolveTable } from '../../../domain/table/evolve/table.ts';
import { UNKNOWN_TABLE } from '../../../domain/table/seating/access.ts';
import { AUDITOR, type Viewer } from '../../../domain/table/view/cards.ts';
import { historyFor, type PlayedHand } from '../../../domain/table/view/history.ts';
import { peopleIn } from '../../../domain/table/view/people.ts';
import { parseCountCursor } from '../log/cursors.ts';
import { checkWatcher } from '../members/doors.ts';
import { isMemberOf } from '../members/memberships.ts';
import { catchUpIndex, findHand, listHands, namedHands } from '../projections/hand-index.ts';
import type { Room } from '../room.ts';
import { isReported } from './reports.ts';

/** Someone who may not watch the table can still read the hands that they were dealt into. */
function playedIn(viewer: Viewer, { players }: HandSummary): boolean {
  return players.some(({ playerId }) => playerId === viewer);
}

export interface HandReader {
  readonly viewer: Viewer;
  readonly protocol: Protocol;
  /** An admin may read a hand that a player has reported, at any table, as an onlooker would. */
  readonly takesReports?: boolean;
}

async function openIndex(room: Room, { viewer, protocol }: HandReader, tableId: string) {
  const { state } = await room.tables.load(tableId);
  if (!state) return UNKNOWN_TABLE;
  const refusal = checkProtocol(protocol, state);
  if (refusal) return refusal;
  await catchUpIndex(room, state);
  return { table: state, barrier: viewer === AUDITOR ? undefined : await checkWatcher(room, state, viewer) };
}

export async function readHands(
  room: Room,
  reader: HandReader,
  tableId: string,
  { cursor, limit }: PageQuery,
): Promise<Page<HandSummary> | Refusal> {
  const upTo = parseCountCursor(cursor);
  if (isRefusal(upTo)) return upTo;
  const { viewer } = reader;
  const index = await openIndex(room, reader, tableId);
  if (isRefusal(index)) return index;
  const { table, barrier } = index;
  // At a private table even the numbers of the hands are kept from those who were never let in.
  const wasLetIn = async () =>
    viewer !== AUDITOR &&
    (table.invited.includes(viewer) || (await isMemberOf(room, table.settings.clubId, viewer)));
  if (barrier && table.settings.private && !(await wasLetIn())) return barrier;
  const entries = await listHands(room, tableId, upTo ?? table.hand?.number ?? 0, limit);
  const summaries = entries.map(({ summary }) => summary);
  const oldest = summaries.at(-1)?.number ?? 1;
  return {
    items: await namedHands(
      room,
      barrier ? summaries.filter((summary) => playedIn(viewer, summary)) : summaries,
    ),
    next: oldest > 1 ? String(oldest - 1) : null,
  };
}

/** The index holds only finished hands, so no role can read one in progress here. */
export async function readHand(
  room: Room,
  reader: HandReader,
  tableId: string,
  number: number,
): Promise<{ readonly played: PlayedHand; readonly history: HandHistory } | Refusal> {
  const { viewer } = reader;
  const index = await openIndex(room, reader, tableId);
  if (isRefusal(index)) return index;
  const entry = await findHand(room, tableId, number);
  if (index.barrier && !(entry && playedIn(viewer, entry.summary))) {
    if (!(reader.takesReports && (await isReported(room, { tableId, hand: number })))) return index.barrier;
  }
  if (!entry) return refuse('unknown-hand', 'This table has no finished hand of that number.');
  const played = await readPlayedHand(room, tableId, entry.firstVersion);
  return { played, history: historyFor(viewer, played, await room.names.read(peopleIn(played.table))) };
}

/** Reads up to the next hand's start, since cards may be shown by choice until then. */
export async function readPlayedHand(room: Room, tableId: string, firstVersion: number): Promise<PlayedHand> {
  const { state, tail, secrets } = await room.tables.load(tableId, {
    checkpointAt: firstVersion,
    upTo: firstVersion,
  });
  const secret = state?.hand && secrets[state.hand.number];
  invariant(state && secret, `table ${tableId} starts a hand at ${firstVersion}`);
  const commits = [at(tail, 0)];
  for (let isWhole = false; !isWhole; ) {
    const page = await room.tables.read(tableId, {
      from: firstVersion + commits.length,
      limit: CHECKPOINT_INTERVAL,
    });
    const nextHand = page.findIndex(({ events }) => events.some(({ type }) => type === 'handStarted'));
    commits.push(...(nextHand < 0 ? page : page.slice(0, nextHand)));
    isWhole = nextHand >= 0 || page.length < CHECKPOINT_INTERVAL;
  }
  const table = commits
    .slice(1)
    .flatMap(({ events }) => events)
    .reduce(evolveTable, state);
  return { table, commits, secret };
}
