import * as z from 'zod';
import { NOT_MEMBER } from '../../../domain/club/pass.ts';
import { refusalOf } from '../../../domain/contest/declines.ts';
import { numberIn, rosterStream, tournamentStream } from '../../../domain/contest/ids.ts';
import { limitReached } from '../../../domain/limits.ts';
import { playerActor } from '../../../domain/log/actor.ts';
import { tableStream } from '../../../domain/log/transfer.ts';
import type { TournamentView } from '../../../domain/protocol/tournaments/tournament.ts';
import { isRefusal, type Refusal } from '../../../domain/refusal.ts';
import { checkAsking, NOT_ENTERED, nthOf } from '../../../domain/roster/decide.ts';
import type { Request } from '../../../domain/roster/messages.ts';
import { entrantOf, type RosterEvent } from '../../../domain/roster/roster.ts';
import { seatOf } from '../../../domain/table/facts.ts';
import { checkSale } from '../../../domain/table/floor/sales.ts';
import { NO_DEAL_NOW } from '../../../domain/table/floor/talks.ts';
import { checkRequest, priceOf } from '../../../domain/tournament/chips/requests.ts';
import { UNKNOWN_TOURNAMENT } from '../../../domain/tournament/decide.ts';
import { rosterIdOf } from '../../../domain/tournament/facts.ts';
import type { Tournament } from '../../../domain/tournament/state.ts';
import type { Write } from '../../ports/store.ts';
import { StoreUnavailable } from '../../ports/store.ts';
import { tidyCode } from '../codes.ts';
import { pushChange, withWatchers } from '../delivery/snapshots.ts';
import { BY_HOUSE, type Origin } from '../log/append.ts';
import { NO_ANSWER, type Receipt, transactOnce } from '../log/receipts.ts';
import { alsoWriting, type Plan, withResult } from '../log/transact.ts';
import { admit } from '../members/doors.ts';
import { guestWrite, isGuest, lastTableId } from '../projections/tournament-seats.ts';
import { bestEffort, type Room } from '../room.ts';
import { planTable } from '../tables/plans.ts';
import { withWalletHalf } from '../wallets/transfers.ts';
import { attend } from './attend.ts';
import { chase } from './deliver.ts';
import { viewAfterRequest } from './own-view.ts';
import { planRoster, rostersIn, tournamentsIn } from './plans.ts';
import { loadOwnTable, openTournament, PRIVATE_TOURNAMENT, readTournament } from './views.ts';

const BUSY_MS = 1000;
const LOOK_AGAIN_MS = 200;
const LOOKS = 12;
/** Of those, so many may be spent waiting for others. */
const PATIENT_LOOKS = 8;

/** Where a request stands in the log. */
const askedSchema = z.object({ rosterId: z.string(), version: z.int(), tableId: z.string().optional() });

type Asked = z.infer<typeof askedSchema>;
type Answer = Extract<RosterEvent, { type: 'requestGranted' | 'requestDeclined' }>;

export interface Asking {
  readonly playerId: string;
  readonly tournamentId: string;
  readonly kind: Request['kind'];
  /** Of a private tournament. */
  readonly code?: string | undefined;
}

/** An entry, a withdrawal, a rebuy or an add-on. If the tournament has not answered in a few seconds, it stays pending. */
export async function request(
  room: Room,
  asking: Asking,
  receipt: Receipt | undefined,
): Promise<TournamentView | Refusal> {
  const { playerId, tournamentId } = asking;
  const kept = {
    keep: (first: Asked) => first,
    restore: (first: unknown) => ({ ...askedSchema.parse(first), isRepeat: true }),
  };
  const asked = await transactOnce(room, receipt, kept, () =>
    planAsking(room, asking, { actor: playerActor(playerId) }),
  );
  if (isRefusal(asked)) return asked;
  const answer = await awaitAnswer(room, asking, asked);
  return answer?.type === 'requestDeclined'
    ? refusalOf(answer.declined)
    : viewAfterRequest(room, playerId, tournamentId, 'isRepeat' in asked);
}

/** Somebody who has left the club may still withdraw, or play out the entry that they have. */
async function passDoor(
  room: Room,
  { id, invitationCode, settings: { clubId } }: Tournament,
  { playerId, code, kind }: Asking,
): Promise<readonly Write[] | Refusal> {
  if (clubId !== undefined && kind === 'entry') {
    const admission = await admit(room, clubId, playerId);
    return isRefusal(admission) || !admission.pass ? NOT_MEMBER : admission.writes;
  }
  const isLetIn = invitationCode === null || tidyCode(code ?? '') === invitationCode;
  return isLetIn || (await isGuest(room, playerId, id)) ? [] : PRIVATE_TOURNAMENT;
}

/** Whatever can be foreseen is refused here, so that a wallet is seldom charged and paid back. */
async function planAsking(room: Room, asking: Asking, origin: Origin): Promise<Plan<Asked> | Refusal> {
  const { playerId, tournamentId, kind } = asking;
  const { state: tournament } = await tournamentsIn(room).load(tournamentId);
  if (!tournament) return UNKNOWN_TOURNAMENT;
  const rosterId = rosterIdOf(tournament, playerId);
  const isSale = kind === 'rebuy' || kind === 'addOn';
  const [door, roster, wallet, table] = await Promise.all([
    passDoor(room, tournament, asking),
    rostersIn(room).load(rosterId),
    room.wallets.load(playerId),
    isSale ? loadOwnTable(room, playerId, tournament) : undefined,
  ]);
  const entrant = entrantOf(roster.state, playerId);
  if (isRefusal(door)) return door;
  const refusal = checkAsking(entrant, kind);
  if (refusal) return refusal;
  const declined =
    checkRequest(tournament, { kind, nth: nthOf(entrant, kind) }, room.now()) ??
    (isSale ? (table ? checkSale(table, { playerId, kind }) : 'between-tables') : undefined);
  if (declined) return refusalOf(declined);
  const { seatsPerPlayer } = room.settings;
  if (kind === 'entry' && (wallet.state?.holdings.length ?? 0) >= seatsPerPlayer)
    return limitReached(seatsPerPlayer, 'seats');

  const plan = planRoster(room, roster, origin, {
    type: 'ask',
    rosterId,
    playerId,
    kind,
    chips: priceOf(tournament.settings, kind),
    table: table && numberIn(table.id),
    walletVersion: wallet.version + 1,
  });
  const paid = isRefusal(plan) ? plan : withWalletHalf(room, plan, wallet, origin);
  if (isRefusal(paid)) return paid;
  const asked = { rosterId, version: paid.result.after.version, tableId: table?.id };
  return withResult(
    alsoWriting(paid, kind === 'entry' ? [guestWrite(playerId, tournamentId), ...door] : []),
    asked,
  );
}

async function findAnswer(
  room: Room,
  playerId: string,
  { rosterId, version }: Asked,
): Promise<Answer | undefined> {
  // A player has one request at a time, and it is answered within a few of the roster's commits.
  const commits = await rostersIn(room).read(rosterId, { from: version + 1, limit: 100 });
  return commits
    .flatMap(({ events }) => events)
    .find(
      (event): event is Answer =>
        (event.type === 'requestGranted' || event.type === 'requestDeclined') && event.playerId === playerId,
    );
}

/** Letters have just come several at once. Somebody is attending to them, and one more writer would lose the race. */
async function isBusy(room: Room, tournamentId: string): Promise<boolean> {
  const { tail } = await tournamentsIn(room).load(tournamentId);
  return tail.some(
    ({ time, command }) =>
      time > room.now() - BUSY_MS && command.type === 'takeLetters' && command.letters.length > 1,
  );
}

/** The request has been stored, so no failure here may turn into an error reply. The stream delivers the same letters. */
async function awaitAnswer(
  room: Room,
  { playerId, tournamentId }: Asking,
  asked: Asked,
): Promise<Answer | undefined> {
  const tournament = tournamentStream(tournamentId);
  const route = [tournament, ...(asked.tableId ? [tableStream(asked.tableId), tournament] : [])];
  let answer: Answer | undefined;
  await bestEffort(room, 'follow a request', { tournamentId, playerId }, async () => {
    for (let look = 1; !answer && look <= LOOKS; look++) {
      if (look <= PATIENT_LOOKS && (await isBusy(room, tournamentId))) await room.sleep(LOOK_AGAIN_MS);
      else for (const stream of [...route, rosterStream(asked.rosterId)]) await attend(room, stream);
      answer = await findAnswer(room, playerId, asked);
    }
  });
  return answer;
}

/** For a player who is banned or erased. Before the start they are withdrawn. After it, returns their table. */
export async function withdrawByHouse(
  room: Room,
  playerId: string,
  tournamentId: string,
): Promise<string | undefined> {
  const asking = { playerId, tournamentId, kind: 'withdrawal' } as const;
  for (let look = 1; look <= LOOKS; look++) {
    const asked = await transactOnce(room, undefined, NO_ANSWER, () => planAsking(room, asking, BY_HOUSE));
    if (asked && !isRefusal(asked)) await awaitAnswer(room, asking, asked);
    const tableId = await lastTableId(room, playerId, tournamentId);
    // A seat can be read before the commit that opens its table.
    const isOpening = tableId !== undefined && !(await room.tables.load(tableId)).state;
    if (!isOpening && !(isRefusal(asked) && asked.reason === 'request-pending')) return tableId;
    // Often it is the same withdrawal, since a ban is carried out both by its request and by the stream.
    await room.sleep(LOOK_AGAIN_MS);
    const { state } = await tournamentsIn(room).load(tournamentId);
    await chase(room, [
      tournamentStream(tournamentId),
      ...(state ? [rosterStream(rosterIdOf(state, playerId))] : []),
      ...(tableId ? [tableStream(tableId)] : []),
    ]);
  }
  throw new StoreUnavailable(
    `A request of ${playerId} to tournament ${tournamentId} is still being answered.`,
  );
}

export async function answerDeal(
  room: Room,
  playerId: string,
  tournamentId: string,
  accept: boolean,
  receipt: Receipt | undefined,
): Promise<TournamentView | Refusal> {
  const tournament = await openTournament(room, playerId, tournamentId);
  if (isRefusal(tournament)) return tournament;
  const change = await transactOnce(room, receipt, NO_ANSWER, async () => {
    const table = await loadOwnTable(room, playerId, tournament);
    if (!table || !seatOf(table, playerId))
      return tournament.clock && !tournament.endedBy ? NOT_ENTERED : NO_DEAL_NOW;
    return withWatchers(room, table.id, async () =>
      planTable(
        room,
        await room.tables.load(table.id),
        { actor: playerActor(playerId) },
        { type: 'answerDeal', accept },
      ),
    );
  });
  if (isRefusal(change)) return change;
  if (change) await pushChange(room, change);
  await chase(room, [tournamentStream(tournamentId)]);
  return readTournament(room, playerId, tournamentId);
}
