import type { ChipEvent } from '../events.ts';
import type { Tournament } from '../state.ts';
import { allStale, changeRoster } from './rows.ts';

export function evolveChips(tournament: Tournament, event: ChipEvent): Tournament {
  const { sales, paid, remaining } = tournament;
  switch (event.type) {
    case 'entryTaken':
      return { ...entered(tournament, event.roster, 1, event.isFirst), aloneUntil: null };
    case 'entriesReturned':
      return entered(tournament, event.roster, -event.count, true);
    case 'saleStarted':
      return { ...tournament, sales: { count: sales.count + 1, chips: sales.chips + event.cost } };
    case 'saleEnded':
      return {
        ...tournament,
        sales: { count: sales.count - 1, chips: sales.chips - event.cost },
        pool: tournament.pool + (event.stack > 0 ? event.cost : 0),
        issued: tournament.issued + event.stack,
      };
    case 'prizesFixed': {
      const fixed = { ...tournament, payouts: event.payouts, unpaid: [] };
      // A table that has not been opened will hear of it then.
      return tournament.tables.some(({ sent }) => sent > 0) ? allStale(fixed) : fixed;
    }
    case 'playerPlaced': {
      const fallen = tournament.fallen.filter(({ playerId }) => playerId !== event.playerId);
      return { ...tournament, fallen, remaining: remaining - 1, paid: paid + event.prize };
    }
    case 'prizeHeld': {
      const { type: _, ...tie } = event;
      return { ...tournament, unpaid: [...tournament.unpaid, tie] };
    }
    case 'heldPrizePaid':
      return { ...tournament, paid: paid + event.prize };
    case 'bountyPaid':
      return { ...tournament, bounties: tournament.bounties - event.amount };
    case 'playerSurvived':
      return changeRoster(tournament, event.roster, ({ survivors }) => ({
        survivors: [...survivors, event.stack],
      }));
    case 'settlingStarted':
      return changeRoster({ ...tournament, paid: paid + event.prizes }, event.roster, () => ({
        stage: 'settling',
      }));
    case 'rosterSettled':
      return changeRoster(tournament, event.roster, () => ({ stage: 'settled' }));
  }
}

function entered(tournament: Tournament, roster: number, count: number, isNewPlayer: boolean): Tournament {
  const { entry, bounty, startingStack } = tournament.settings;
  const counted = {
    ...tournament,
    players: tournament.players + (isNewPlayer ? count : 0),
    entries: tournament.entries + count,
    remaining: tournament.remaining + count,
    issued: tournament.issued + count * startingStack,
    pool: tournament.pool + count * entry,
    bounties: tournament.bounties + count * (bounty?.amount ?? 0),
  };
  return tournament.clock
    ? counted
    : changeRoster(counted, roster, ({ starters }) => ({ starters: starters + count }));
}
