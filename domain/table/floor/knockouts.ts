import { apportion } from '../../apportion.ts';
import { potsOf } from '../../hand/side-pots.ts';
import { at } from '../../invariant.ts';
import type { TableDraft } from '../draft.ts';
import { floorOf, latestHand, seatOf } from '../facts.ts';
import type { TableHand } from '../state.ts';
import type { FromTable, Knockout } from './messages.ts';

/** Those who won the pot that held the loser's last chips, or its high half, on either board, from the button's left. */
function conquerorsOf({ play, players }: TableHand, loser: number): string[] {
  const last = potsOf(play).findLastIndex((pot) => pot.players.includes(loser));
  const won = play.awards.filter(({ pot, half, amount }) => pot === last && half !== 'low' && amount > 0);
  return players
    .filter((_, place) => won.some(({ player }) => player === place))
    .map(({ playerId }) => playerId);
}

function knockoutsOf(hand: TableHand, loser: number, isProgressive: boolean): Knockout[] {
  const { playerId: loserId, bounty = 0 } = at(hand.players, loser);
  if (bounty === 0) return [];
  const winners = conquerorsOf(hand, loser);
  return apportion(
    bounty,
    winners.map(() => 1),
  ).map((share, index) => {
    const added = isProgressive ? Math.floor(share / 2) : 0;
    return { playerId: at(winners, index), loserId, paid: share - added, added };
  });
}

/** Between hands: those with no chips give up their seats and their bounties. The tournament places them. */
export function knockOut(draft: TableDraft, now: number): FromTable[] {
  if (draft.state.seats.every(({ stack }) => stack > 0)) return [];
  const hand = latestHand(draft.state);
  const isProgressive = floorOf(draft.state).terms.bounty?.progressive ?? false;
  const losers = [...hand.players.entries()].filter(
    ([, { playerId }]) => seatOf(draft.state, playerId)?.stack === 0,
  );
  const knockouts = losers.flatMap(([place]) => knockoutsOf(hand, place, isProgressive));
  for (const knockout of knockouts) draft.emit({ type: 'bountyWon', ...knockout });
  for (const [, { seat, playerId }] of losers)
    draft.emit({ type: 'playerLeft', seat, playerId, cause: 'finished', at: now });
  const players = losers.map(([, { playerId, startingStack }]) => ({ playerId, startingStack }));
  return [{ type: 'busted', players, knockouts }];
}
