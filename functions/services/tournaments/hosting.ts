import * as z from 'zod';
import { runsGame } from '../../../domain/club/pass.ts';
import { tournamentStream } from '../../../domain/contest/ids.ts';
import { stakeAmounts } from '../../../domain/contest/mix.ts';
import { checkChips, checkName } from '../../../domain/limits.ts';
import { actorOf, isOperator } from '../../../domain/log/actor.ts';
import { isLetterSent } from '../../../domain/log/letters.ts';
import type { NewTournament } from '../../../domain/protocol/tournaments/new-tournament.ts';
import type { TournamentSettings, TournamentView } from '../../../domain/protocol/tournaments/tournament.ts';
import { isRefusal, type Refusal, refuse } from '../../../domain/refusal.ts';
import { houseRulesOf } from '../../../domain/table/house-rules.ts';
import { UNKNOWN_TOURNAMENT } from '../../../domain/tournament/decide.ts';
import type { HostOrder } from '../../../domain/tournament/events.ts';
import { costOfEntry } from '../../../domain/tournament/facts.ts';
import { resolveTournament } from '../../../domain/tournament/settings.ts';
import { newInvitationCode, tidyCode } from '../codes.ts';
import { NO_ANSWER, type Receipt, transactOnce } from '../log/receipts.ts';
import { emptyHead } from '../log/streams.ts';
import { alsoWriting, withResult, write } from '../log/transact.ts';
import { admit } from '../members/doors.ts';
import { tournamentInvitationKey } from '../projections/tournament-lists.ts';
import { guestWrite } from '../projections/tournament-seats.ts';
import { newId, type Room } from '../room.ts';
import { checkMayCreate, claimTableAllowance } from '../tables/hosted-tables.ts';
import { withWalletHalf } from '../wallets/transfers.ts';
import { attend } from './attend.ts';
import { chase } from './deliver.ts';
import { viewAfterRequest } from './own-view.ts';
import { planTournament, tournamentsIn } from './plans.ts';
import { readTournament } from './views.ts';

const NOT_HOST = refuse('not-host', "Only the tournament's host or an admin may do that.");
const UNKNOWN_INVITATION = refuse('unknown-invitation', 'No open tournament has that invitation code.');

const KEEPING_ID = {
  keep: ({ id }: { readonly id: string; readonly isRepeat: boolean }) => id,
  restore: (kept: unknown) => ({ id: z.string().parse(kept), isRepeat: true }),
};

function amountsIn(settings: TournamentSettings): number[] {
  const { startingStack, addedPrize, addOn, levels } = settings;
  const stakes = levels.flatMap((level) => ('stakes' in level ? stakeAmounts(settings, level.stakes) : []));
  return [costOfEntry(settings), startingStack, addedPrize, ...Object.values(addOn ?? {}), ...stakes];
}

export function createTournament(
  room: Room,
  creatorId: string,
  given: NewTournament,
  receipt: Receipt | undefined,
): Promise<TournamentView | Refusal> {
  const resolve = () => checkName(room.settings, given.name) ?? resolveTournament(given, room.now());
  return announceTournament(room, creatorId, resolve, receipt);
}

/** It counts against a player's open tables, as one. */
export async function announceTournament(
  room: Room,
  creatorId: string,
  resolve: () => TournamentSettings | Refusal,
  receipt: Receipt | undefined,
): Promise<TournamentView | Refusal> {
  const origin = { actor: actorOf(creatorId) };
  // Inside, since a retry must get its first answer even if the start has come meanwhile.
  const created = await transactOnce(room, receipt, KEEPING_ID, async () => {
    const settings = checkMayCreate(room, creatorId) ?? resolve();
    if (isRefusal(settings)) return settings;
    const refusal = checkChips(room.settings, ...amountsIn(settings));
    if (refusal) return refusal;
    const [allowance, admission, wallet] = await Promise.all([
      claimTableAllowance(room, creatorId),
      admit(room, settings.clubId, creatorId),
      room.wallets.load(creatorId),
    ]);
    if (isRefusal(allowance)) return allowance;
    if (isRefusal(admission)) return admission;
    const tournamentId = newId(room);
    const plan = planTournament(room, emptyHead(tournamentId), origin, {
      type: 'create',
      tournamentId,
      creatorId,
      settings,
      house: houseRulesOf(room.settings),
      invitationCode: settings.private && !settings.clubId ? newInvitationCode(room) : null,
      secret: room.randomHex(32),
      walletVersion: settings.addedPrize > 0 && !isOperator(creatorId) ? wallet.version + 1 : undefined,
      pass: admission.pass,
    });
    const paid = isRefusal(plan) ? plan : withWalletHalf(room, plan, wallet, origin);
    return isRefusal(paid)
      ? paid
      : withResult(alsoWriting(paid, [...allowance, ...admission.writes]), {
          id: tournamentId,
          isRepeat: false,
        });
  });
  return isRefusal(created) ? created : viewAfterRequest(room, creatorId, created.id, created.isRepeat);
}

export async function orderTournament(
  room: Room,
  host: { readonly id: string; readonly isAdmin: boolean },
  id: string,
  order: HostOrder,
  receipt: Receipt | undefined,
): Promise<TournamentView | Refusal> {
  const { state } = await tournamentsIn(room).load(id);
  if (!state) return UNKNOWN_TOURNAMENT;
  const { clubId } = state.settings;
  // Entries that are on their way came first.
  const { wroteTo } = await attend(room, tournamentStream(id));
  const change = await transactOnce(room, receipt, NO_ANSWER, async () => {
    const [head, admission] = await Promise.all([tournamentsIn(room).load(id), admit(room, clubId, host.id)]);
    if (isRefusal(admission)) return admission;
    const { pass, writes } = admission;
    if (!host.isAdmin && !runsGame({ clubId, creatorId: state.creatorId }, host.id, pass)) return NOT_HOST;
    const plan = planTournament(room, head, { actor: actorOf(host.id) }, { type: order, pass });
    return isRefusal(plan) ? plan : alsoWriting(plan, writes);
  });
  if (isRefusal(change)) return change;
  const told = change?.events.filter((event) => isLetterSent(event)).map(({ to }) => to) ?? [];
  await chase(room, [...wroteTo, ...told, tournamentStream(id)]);
  return viewAfterRequest(room, host.id, id, change === null);
}

/** Accepting twice changes nothing. */
export async function acceptInvitation(
  room: Room,
  playerId: string,
  typed: string,
): Promise<TournamentView | Refusal> {
  const item = await room.store.get(tournamentInvitationKey(tidyCode(typed)));
  if (!item) return UNKNOWN_INVITATION;
  const id = String(item.tournamentId);
  await write(room, [guestWrite(playerId, id)]);
  return readTournament(room, playerId, id);
}
