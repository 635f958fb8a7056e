import { refusalOf } from '../../../../domain/contest/declines.ts';
import { tableIdAt } from '../../../../domain/contest/ids.ts';
import { ordinal } from '../../../../domain/history/write/ordinal.ts';
import type { Names } from '../../../../domain/protocol/names.ts';
import { statusOf } from '../../../../domain/tournament/facts.ts';
import type { Ending, Tournament } from '../../../../domain/tournament/state.ts';
import { counted } from '../../io/counted.ts';
import { gamesText } from '../game-text.ts';
import { timeText } from '../inspect-events.ts';
import { SALE_WORDS } from '../inspect-floor.ts';
import type { Account, Milestone } from './account.ts';
import type { Arrival, AtTable, Stage } from './journeys.ts';
import type { Story } from './story.ts';

const ENDINGS: Readonly<Record<Ending, string>> = {
  won: 'One player has every chip',
  deal: 'The final table agrees a deal',
  stopped: 'It is stopped early',
  abandoned: 'Everyone has left',
  'too-few': 'It is cancelled, with too few players',
  'called-off': 'It is called off',
  expired: 'It is cancelled, since nobody started it',
};

const REQUESTS = { entry: 'an entry', withdrawal: 'a withdrawal', ...SALE_WORDS };
const MOVES = { balance: 'to balance the tables', break: 'as it breaks', final: 'for the final table' };

function titleLine(tournament: Tournament): string {
  const { name, entry, bounty } = tournament.settings;
  const extra = bounty ? ` + ${bounty.amount} ${bounty.progressive ? 'progressive ' : ''}bounty` : '';
  const game = `${gamesText(tournament.settings)}, entry ${entry}${extra}`;
  return `Tournament ${tournament.id} "${name}": ${game}, ${statusOf(tournament)}`;
}

function arrivalText({ table, seat, stack, bounty }: Arrival): string {
  const place = `table ${table}${seat === null ? '' : `, seat ${seat}`}`;
  return `${place}, with ${counted(stack, 'chip')}${bounty > 0 ? ` and a bounty of ${bounty}` : ''}`;
}

function handText({ table, hand }: AtTable): string {
  return `${hand === null ? '' : `in hand ${hand} `}at table ${table}`;
}

function stageText(stage: Stage, names: Names): string {
  switch (stage.type) {
    case 'entered':
      return `Enters for ${stage.cost}`;
    case 'reEntered':
      return `Re-enters for ${stage.cost}`;
    case 'withdrew':
      return `Withdraws, and gets back ${stage.refund}`;
    case 'refunded':
      return `Gets back ${stage.refund}, since there is no play`;
    case 'declined':
      return `Is refused ${REQUESTS[stage.request]}: "${refusalOf(stage.reason).message}"`;
    case 'seated':
      return `Sits at ${arrivalText(stage)}`;
    case 'moved':
      return `Leaves table ${stage.from} ${MOVES[stage.cause]}: now at ${arrivalText(stage)}`;
    case 'rebuy':
    case 'addOn':
      return `Buys ${SALE_WORDS[stage.type]} of ${counted(stage.stack, 'chip')} for ${stage.cost}`;
    case 'bountyWon': {
      const added = stage.added > 0 ? `, and ${stage.added} joins their own bounty` : '';
      return `Knocks out ${names(stage.loserId)} ${handText(stage)}: wins ${stage.paid}${added}`;
    }
    case 'bountyLost':
      return `Loses a bounty of ${stage.amount} to ${names(stage.winnerId)}`;
    case 'busted':
      return `Busts ${handText(stage)}, which they began with ${counted(stage.startingStack, 'chip')}`;
    case 'survived': {
      const own = stage.bounty > 0 ? `, and collects their own bounty of ${stage.bounty}` : '';
      return `Is still in at the end with ${counted(stage.stack, 'chip')}${own}`;
    }
    case 'finished':
      return `Finishes ${ordinal(stage.place)} of ${stage.entries}${stage.prize > 0 ? `, and wins ${stage.prize}` : ''}`;
    case 'heldPrizePaid':
      return `Wins ${stage.prize} for an earlier finish, now that the prizes are fixed`;
  }
}

function standingText({ status, place, stack }: Story, { entries }: Tournament): string {
  if (place !== null) return `${ordinal(place)} of ${entries}`;
  if (status === 'playing') return `Still in${stack === null ? '' : ` with ${counted(stack, 'chip')}`}`;
  return status === 'registered' ? 'Registered' : 'Not entered';
}

export function storyLines(tournament: Tournament, playerId: string, story: Story, names: Names): string[] {
  const { steps, hands, spent, prize, bounties } = story;
  const tables = new Set(
    steps.flatMap((stage) => ('table' in stage ? tableIdAt(tournament.id, stage.table) : [])),
  );
  return [
    titleLine(tournament),
    `${names(playerId)} (${playerId})`,
    '',
    ...steps.map((stage) => `${timeText(stage.time)}  ${stageText(stage, names)}`),
    '',
    `${standingText(story, tournament)}, after ${counted(hands, 'hand')}: spent ${spent}, prize ${prize}, bounties ${bounties}`,
    ...(tables.size > 0 ? [`Tables: ${[...tables].join(' ')}`] : []),
  ];
}

function milestoneText(milestone: Milestone): string {
  switch (milestone.type) {
    case 'created':
      return 'Registration opens';
    case 'started':
      return `Play starts: ${counted(milestone.players, 'player')} at ${counted(milestone.tables, 'table')}`;
    case 'paused':
      return 'It is paused';
    case 'resumed':
      return 'It is resumed';
    case 'prizesFixed':
      return `The prizes are fixed: ${milestone.pool} for ${counted(milestone.places, 'place')}`;
    case 'handForHand':
      return `Hand-for-hand starts, with ${milestone.players} left`;
    case 'finalTable':
      return `The final table forms, with ${milestone.players} left`;
    case 'ended':
      return ENDINGS[milestone.cause];
    case 'closed':
      return 'Every wallet has been paid';
  }
}

export function accountLines(tournament: Tournament, account: Account, names: Names): string[] {
  const { milestones, entries, rebuys, addOns, moves, remaining, pool, prizes, bounties, finishers } =
    account;
  return [
    titleLine(tournament),
    '',
    ...milestones.map((milestone) => `${timeText(milestone.time)}  ${milestoneText(milestone)}`),
    '',
    `Entries ${entries}, rebuys ${rebuys}, add-ons ${addOns}, moves ${moves}, still in ${remaining}`,
    `Pool ${pool}, prizes won ${prizes}, bounties won ${bounties}`,
    ...finishers.map(
      ({ place, playerId, prize, bounties }) =>
        `  ${ordinal(Number(place))}, ${names(playerId)} (${playerId}): prize ${prize}, bounties ${bounties}`,
    ),
  ];
}
