import { checkChips } from '../../../domain/limits.ts';
import { foldName } from '../../../domain/protocol/names.ts';
import type { Account, Page } from '../../../domain/protocol/resources.ts';
import { accountSchema } from '../../../domain/protocol/resources.ts';
import type { PlayersQuery } from '../../../domain/protocol/room/operators.ts';
import type { Refusal } from '../../../domain/refusal.ts';
import { isRefusal } from '../../../domain/refusal.ts';
import { banInForce, UNKNOWN_PLAYER } from '../../../domain/wallet/decide.ts';
import type { Wallet, WalletCommand } from '../../../domain/wallet/wallet.ts';
import type { Order } from '../acts.ts';
import { actWrite } from '../acts.ts';
import { sameAnswer, transactOnce } from '../log/receipts.ts';
import { alsoWriting, withResult } from '../log/transact.ts';
import { banListWrite, findPlayerIds } from '../profiles/directory.ts';
import type { Profile } from '../profiles/profile.ts';
import { playerOf, readProfile } from '../profiles/profile.ts';
import type { Room } from '../room.ts';
import { bestEffort } from '../room.ts';
import { reminder } from '../wallets/reminders.ts';
import { planWallet, walletViewOf } from '../wallets/wallets.ts';
import { findExternal } from './accounts.ts';
import { turnOut } from './turn-out.ts';

// Players as an operator sees them.

const standingSchema = accountSchema.pick({ wallet: true, ban: true });

function standingOf(room: Room, wallet: Wallet) {
  return { wallet: walletViewOf(room, wallet), ban: banInForce(wallet, room.now()) };
}

function accountOf(profile: Profile, standing: Pick<Account, 'wallet' | 'ban'>): Account {
  const erased = profile.erasedAt === undefined ? undefined : true;
  return { player: playerOf(profile), ...standing, externalId: profile.outside?.externalId, erased };
}

export async function readAccount(room: Room, playerId: string): Promise<Account | Refusal> {
  const [{ state }, profile] = await Promise.all([
    room.wallets.load(playerId),
    readProfile(room.store, playerId),
  ]);
  return state ? accountOf(profile, standingOf(room, state)) : UNKNOWN_PLAYER;
}

async function idsFor(room: Room, query: PlayersQuery): Promise<Page<string> | Refusal> {
  if (query.externalId === undefined) return findPlayerIds(room.store, query);
  const id = await findExternal(room, query.externalId);
  return { items: id === undefined ? [] : [id], next: null };
}

/** By name. A page can be short, where players did not match after all. */
export async function findPlayers(room: Room, query: PlayersQuery): Promise<Page<Account> | Refusal> {
  const ids = await idsFor(room, query);
  if (isRefusal(ids)) return ids;
  const { name = '', banned } = query;
  const matches = ({ player, ban }: Account) =>
    foldName(player.name).startsWith(foldName(name)) && (banned === undefined || banned === (ban !== null));
  const accounts = await Promise.all(ids.items.map((id) => readAccount(room, id)));
  return {
    items: accounts.flatMap((account) => (!isRefusal(account) && matches(account) ? account : [])),
    next: ids.next,
  };
}

export async function administer(
  room: Room,
  order: Order,
  playerId: string,
  command: Extract<WalletCommand, { type: 'ban' | 'unban' | 'adjust' }>,
): Promise<Account | Refusal> {
  const refusal = command.type === 'adjust' ? checkChips(room.settings, command.amount) : undefined;
  if (refusal) return refusal;
  const { type: act, reason: _, ...figures } = command;

  const standing = await transactOnce(
    room,
    order.receipt,
    sameAnswer<Pick<Account, 'wallet' | 'ban'>>(standingSchema),
    async () => {
      const origin = { actor: { role: 'admin', id: order.operatorId } } as const;
      const plan = planWallet(room, await room.wallets.load(playerId), origin, command);
      if (isRefusal(plan)) return plan;
      const { after, events } = plan.result;
      const writes = [
        actWrite(room, order, { act, subject: playerId, ...figures }),
        ...(act === 'adjust' ? [] : [banListWrite(playerId, after.state.ban)]),
        ...(act === 'ban' ? [reminder(playerId, room.now())] : []),
      ];
      return withResult(alsoWriting(plan, events.length > 0 ? writes : []), standingOf(room, after.state));
    },
  );
  if (isRefusal(standing)) return standing;
  if (act === 'ban') await bestEffort(room, 'enforce a ban', { playerId }, () => turnOut(room, playerId));
  return accountOf(await readProfile(room.store, playerId), standing);
}
