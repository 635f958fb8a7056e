import { isHouseBot } from '../../../domain/protocol/house-bots.ts';
import type { LobbyTable } from '../../../domain/protocol/play/lobby-table.ts';
import { hasCode, TapisError } from '../../sdk/errors.ts';
import { type LobbyTab, links } from '../browser/route.ts';
import type { Session } from '../session/session.ts';
import { createOnce } from './create-table.ts';
import { draftFor, tableOf } from './table-draft.ts';

const PAGE_SIZE = 50;
/** A newcomer keeps most of a new wallet for another try. */
const USUAL_BETS = 40;

/** Seats the player at the most inviting cash table that they can afford, or opens one that they can. */
export async function playNow(session: Session, variant: LobbyTab | undefined): Promise<void> {
  const { client, connection, player } = session;
  if (session.wallet.peek().refill.allowed) await session.updateWallet(client.refill());
  const { balance } = session.wallet.peek();
  const { items } = await client.lobbyPage({ order: 'busy', variant, limit: PAGE_SIZE });
  const suits = ({ sitAndGo, freeSeats, buyIn, status, players, creator }: LobbyTable) =>
    !sitAndGo &&
    freeSeats.length > 0 &&
    buyIn.min <= balance &&
    (status === 'open' || isHouseBot(creator.id)) &&
    players.every(({ playerId }) => playerId !== player.id);

  async function sitAt({ id, buyIn, stakes }: LobbyTable): Promise<void> {
    const usual = Math.max(buyIn.min, USUAL_BETS * stakes.smallBet);
    await connection.sit(id, { buyIn: Math.min(usual, buyIn.max, balance) });
    location.hash = links.table(id);
  }

  for (const table of items.filter(suits).slice(0, 3)) {
    try {
      return await sitAt(table);
    } catch (error) {
      // The lobby is a moment behind its tables, and does not know whom a host has removed.
      if (!hasCode(error, 'table-full', 'table-closed', 'forbidden', 'buy-in-out-of-range', 'already-seated'))
        throw error;
    }
  }
  if (balance === 0) throw new TapisError('insufficient-chips', 'The wallet is empty.');
  if (session.room.playersCreateTables === false)
    throw new TapisError('forbidden', 'No table suits, and players open none.', {
      reason: 'backend-creates',
    });
  const unit = String(Math.max(2, Math.min(10, 2 * Math.floor(balance / 20))));
  const draft = draftFor(variant ?? 'holdem');
  const amounts = { bigBlind: unit, smallBet: unit, minBuyIn: String(Math.min(balance, 10 * Number(unit))) };
  await sitAt(await createOnce(client, tableOf({ ...draft, amounts })));
}
