import * as z from 'zod';
import { stakeAmounts } from '../../../domain/contest/mix.ts';
import { at } from '../../../domain/invariant.ts';
import { checkChips, checkName } from '../../../domain/limits.ts';
import { actorOf, playerActor } from '../../../domain/log/actor.ts';
import { NO_NAMES } from '../../../domain/protocol/names.ts';
import type { LobbyTable } from '../../../domain/protocol/play/lobby-table.ts';
import type { NewTable } from '../../../domain/protocol/play/new-table.ts';
import type { TableSettings } from '../../../domain/protocol/play/table-settings.ts';
import {
  type CreatedTable,
  createdTableSchema,
  type TableResource,
} from '../../../domain/protocol/resources.ts';
import type { Protocol } from '../../../domain/protocol/versions.ts';
import { checkProtocol } from '../../../domain/protocol/versions.ts';
import { isRefusal, type Refusal } from '../../../domain/refusal.ts';
import { UNKNOWN_INVITATION } from '../../../domain/table/hosting/invitations.ts';
import { houseRulesOf } from '../../../domain/table/house-rules.ts';
import { UNKNOWN_TABLE } from '../../../domain/table/seating/access.ts';
import { resolveSettings } from '../../../domain/table/settings.ts';
import { lobbyEntryOf } from '../../../domain/table/view/lobby.ts';
import { peopleIn } from '../../../domain/table/view/people.ts';
import { viewFor } from '../../../domain/table/view/table.ts';
import type { Order } from '../acts.ts';
import { actWrite } from '../acts.ts';
import { newInvitationCode, tidyCode } from '../codes.ts';
import { pushChange, withWatchers } from '../delivery/snapshots.ts';
import { NO_ANSWER, type Receipt, sameAnswer, transactOnce } from '../log/receipts.ts';
import { emptyHead } from '../log/streams.ts';
import { alsoWriting, withResult } from '../log/transact.ts';
import { admit, checkWatcher } from '../members/doors.ts';
import { invitationKey } from '../projections/lobby-keys.ts';
import { namedTables } from '../projections/lobby-pages.ts';
import { newId, type Room } from '../room.ts';
import { commitAndPush, doDueWork } from './due-work.ts';
import { checkMayCreate, claimTableAllowance } from './hosted-tables.ts';
import { planTable, unchanged } from './plans.ts';

const invitationItemSchema = z.object({ tableId: z.string() });

export interface Reader {
  readonly id: string;
  readonly protocol: Protocol;
}

export async function createTable(
  room: Room,
  creator: Reader,
  given: NewTable,
  receipt: Receipt | undefined,
): Promise<CreatedTable | Refusal> {
  const settings =
    checkMayCreate(room, creator.id) ?? checkName(room.settings, given.name) ?? resolveSettings(given);
  return isRefusal(settings) ? settings : openTable(room, creator, settings, receipt);
}

export async function openTable(
  room: Room,
  { id: creatorId, protocol }: Reader,
  settings: TableSettings,
  receipt: Receipt | undefined,
): Promise<CreatedTable | Refusal> {
  const { buyIn, sitAndGo } = settings;
  const refusal =
    checkProtocol(protocol, { settings }) ??
    checkChips(room.settings, ...stakeAmounts(settings), buyIn.max, sitAndGo?.startingStack ?? 0);
  if (refusal) return refusal;
  const created = await transactOnce(
    room,
    receipt,
    sameAnswer<CreatedTable>(createdTableSchema),
    async () => {
      const [allowance, admission] = await Promise.all([
        claimTableAllowance(room, creatorId),
        admit(room, settings.clubId, creatorId),
      ]);
      if (isRefusal(allowance)) return allowance;
      if (isRefusal(admission)) return admission;
      const tableId = newId(room);
      const invitationCode = settings.private && !settings.clubId ? newInvitationCode(room) : null;
      const command = {
        type: 'create',
        tableId,
        creator: { id: creatorId },
        settings,
        house: houseRulesOf(room.settings),
        invitationCode,
        pass: admission.pass,
      } as const;
      const plan = planTable(room, emptyHead(tableId), { actor: actorOf(creatorId) }, command);
      return isRefusal(plan)
        ? plan
        : withResult(alsoWriting(plan, [...allowance, ...admission.writes]), {
            ...lobbyEntryOf(plan.result.after.state, NO_NAMES),
            invitationCode,
          });
    },
  );
  return isRefusal(created) ? created : at(await namedTables(room, [created]), 0);
}

export async function readTable(
  room: Room,
  { id: viewerId, protocol }: Reader,
  tableId: string,
): Promise<TableResource | Refusal> {
  const { state, version } = await room.tables.load(tableId);
  if (!state) return UNKNOWN_TABLE;
  return (
    (await checkWatcher(room, state, viewerId)) ??
    checkProtocol(protocol, state) ?? {
      ...viewFor(viewerId, state, await room.names.read(peopleIn(state))),
      version,
    }
  );
}

/** Accepting twice changes nothing. */
export async function acceptInvitation(
  room: Room,
  { id: playerId, protocol }: Reader,
  typed: string,
): Promise<LobbyTable | Refusal> {
  const code = tidyCode(typed);
  const item = await room.store.get(invitationKey(code));
  if (!item) return UNKNOWN_INVITATION;
  const { tableId } = invitationItemSchema.parse(item);
  const change = await commitAndPush(room, tableId, async () => {
    const head = await room.tables.load(tableId);
    return (
      checkProtocol(protocol, head.state) ??
      planTable(room, head, { actor: playerActor(playerId) }, { type: 'acceptInvitation', code })
    );
  });
  return isRefusal(change)
    ? change
    : lobbyEntryOf(change.after.state, await room.names.read(peopleIn(change.after.state)));
}

/** An admin's closing. As with a host's, a hand in progress is played out first. */
export async function shutTable(room: Room, order: Order, tableId: string): Promise<LobbyTable | Refusal> {
  const { operatorId, reason, receipt } = order;
  const change = await transactOnce(room, receipt, NO_ANSWER, () =>
    withWatchers(room, tableId, async () => {
      const origin = { actor: { role: 'admin', id: operatorId } } as const;
      const plan = planTable(room, await room.tables.load(tableId), origin, { type: 'shut', reason });
      return isRefusal(plan)
        ? plan
        : alsoWriting(plan, [actWrite(room, order, { act: 'close', subject: tableId })]);
    }),
  );
  if (isRefusal(change)) return change;
  if (change) await pushChange(room, change);
  const { state } = (change ?? unchanged(await room.tables.load(tableId))).after;
  const table = await doDueWork(room, state);
  return lobbyEntryOf(table, await room.names.read(peopleIn(table)));
}
