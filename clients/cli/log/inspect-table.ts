import type { Moment } from '../../../domain/table/audit/moment.ts';
import { gamesText, gameText } from './game-text.ts';
import { cardsText, timeText } from './inspect-events.ts';

type View = Moment['table'];

export function titleLine({ id, settings, tournament, floor, status }: View): string {
  const stakes = tournament?.stakes ?? settings.stakes;
  const size =
    'bigBlind' in stakes
      ? `blinds ${stakes.smallBlind}/${stakes.bigBlind}`
      : `bets ${stakes.smallBet}/${stakes.bigBet}`;
  const game = `${gamesText(settings)}, ${size}`;
  const facts = [
    game,
    'bigBlind' in stakes && stakes.bigBlindAnte && `big-blind ante ${stakes.bigBlindAnte}`,
    settings.bombPots && `a bomb pot every ${settings.bombPots.everyHands} hands`,
    settings.runItTwice && 'may be run twice',
    settings.sitAndGo && 'sit-and-go',
    floor && `table ${floor.number} of tournament ${floor.tournamentId}, level ${tournament?.level ?? 1}`,
    status,
  ];
  return `Table ${id} "${settings.name}": ${facts.filter(Boolean).join(', ')}`;
}

function seatLine(occupant: View['seats'][number]): string {
  const { seat, name, playerId, stack, bet, bounty, status, cards, upCards, you } = occupant;
  const facts = [
    `stack ${stack}`,
    bet > 0 && `bet ${bet}`,
    bounty && `bounty ${bounty}`,
    status,
    occupant.runsItTwice && 'runs it twice',
    cards.length > 0 && `holds ${cardsText(cards)}`,
    upCards.length > 0 && `shows ${cardsText(upCards)}`,
    you?.preAction && `has chosen ${you.preAction.choice} ahead`,
    you?.topUp && `${you.topUp} more waiting to be stacked`,
  ];
  return `  Seat ${seat}, ${name} (${playerId}): ${facts.filter(Boolean).join(', ')}`;
}

function handLines({ hand, lastHand, seats, settings }: View): string[] {
  if (!hand) return [lastHand ? `Between hands, after hand ${lastHand.number}` : 'No hand has been dealt'];
  const {
    number,
    street,
    button,
    boards = [],
    pots,
    turn,
    variant = settings.variant,
    limit = settings.limit,
  } = hand;
  const facts = [
    settings.mix && gameText({ variant, limit }),
    hand.bombPot && 'a bomb pot',
    street,
    button !== null && `button on seat ${button}`,
  ];
  const moves = (seats.find(({ seat }) => seat === turn.seat)?.you?.turn?.moves ?? []).map((move) => {
    if (move.type === 'raise') return `raise to ${move.min}${move.max > move.min ? `-${move.max}` : ''}`;
    return 'amount' in move ? `${move.type} ${move.amount}` : move.type;
  });
  return [
    `Hand ${number}, ${facts.filter(Boolean).join(', ')}`,
    ...boards.flatMap((cards, index) =>
      cards.length > 0 ? `  ${index === 0 ? 'Board' : 'Second board'}: ${cardsText(cards)}` : [],
    ),
    ...pots.map((pot) => `  Pot of ${pot.amount} for seats ${pot.seats.join(', ')}`),
    `  Seat ${turn.seat} is to act by ${timeText(turn.deadline)}: ${moves.join(', ')}`,
  ];
}

export function tableLines(view: View): string[] {
  return [...handLines(view), ...view.seats.map(seatLine)];
}
