import { tiedPrizes } from '../../contest/payouts.ts';
import { elapsedMs } from '../../contest/timetable.ts';
import { at } from '../../invariant.ts';
import { type TournamentDraft, tellPlayer, tellTable } from '../draft.ts';
import { isSelling, payoutsNow, sellingMs } from '../facts.ts';
import type { Fallen } from '../state.ts';

/**
 * The busts of one hand, or of one round of hand-for-hand, as groups that tie, worst first. At one table the larger
 * starting stack ranks higher. The best of each table tie with each other, and so do the next best.
 */
export function rankBusts(fallen: readonly Fallen[]): Fallen[][] {
  const rankOf = ({ table, startingStack }: Fallen) =>
    new Set(
      fallen.flatMap((other) =>
        other.table === table && other.startingStack > startingStack ? other.startingStack : [],
      ),
    ).size;
  const ranks = [...new Set(fallen.map(rankOf))].sort((a, b) => b - a);
  return ranks.map((rank) =>
    fallen.filter((player) => rankOf(player) === rank).sort((a, b) => a.table - b.table),
  );
}

export function placeFallen(draft: TournamentDraft): void {
  for (const tied of rankBusts(draft.state.fallen)) {
    const { remaining, entries, payouts } = draft.state;
    const place = remaining - tied.length + 1;
    const prizes = tiedPrizes(payouts ?? [], place, tied.length);
    // Later entries push a place down faster than they add paid places, so nobody else can reach the money.
    if (!payouts && place <= payoutsNow(draft.state).length)
      draft.emit({ type: 'prizeHeld', playerIds: tied.map(({ playerId }) => playerId), place, entries });
    for (const [index, { playerId, table }] of tied.entries()) {
      const prize = at(prizes, index);
      draft.emit({ type: 'playerPlaced', playerId, place, prize });
      tellPlayer(draft, { type: 'finish', playerId, place, entries, chips: prize });
      tellTable(draft, table, { type: 'placed', playerId, place, prize });
    }
  }
}

/** Once the last chip can no longer be bought, and no sale is still on its way. */
export function fixPrizesIfDue(draft: TournamentDraft, now: number): void {
  const tournament = draft.state;
  const { clock, sales, settings, unpaid, entries } = tournament;
  if (!clock || tournament.payouts || sales.count > 0) return;
  if (isSelling(tournament) && elapsedMs(clock, now) < sellingMs(settings)) return;
  const payouts = payoutsNow(tournament);
  draft.emit({ type: 'prizesFixed', payouts });
  for (const tie of unpaid) {
    const prizes = tiedPrizes(payouts, tie.place + entries - tie.entries, tie.playerIds.length);
    for (const [index, playerId] of tie.playerIds.entries()) {
      const prize = at(prizes, index);
      if (prize === 0) continue;
      draft.emit({ type: 'heldPrizePaid', playerId, prize });
      tellPlayer(draft, { type: 'award', playerId, reason: 'heldPrize', chips: prize });
    }
  }
}

export function payBounty(draft: TournamentDraft, playerId: string, amount: number): void {
  if (amount === 0) return;
  draft.emit({ type: 'bountyPaid', playerId, amount });
  tellPlayer(draft, { type: 'award', playerId, reason: 'bounty', chips: amount });
}
