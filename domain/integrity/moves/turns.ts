import type { HandEvent } from '../../hand/events.ts';
import { evolveHand } from '../../hand/evolve.ts';
import { livePlayers } from '../../hand/facts.ts';
import { legalMoves } from '../../hand/legal-moves.ts';
import type { Hand, Player } from '../../hand/state.ts';
import { at } from '../../invariant.ts';
import { sum } from '../../sum.ts';

/** One choice in the betting. Amounts are in big blinds, so that all stakes can be added up. */
export interface Turn {
  /** As it stood before the move. */
  readonly hand: Hand;
  readonly player: number;
  readonly move: 'fold' | 'stay' | 'raise';
  readonly couldRaise: boolean;
  /** The others who hold cards. */
  readonly opponents: readonly number[];
  /** The bet or raise that the player has to answer. A blind is none. */
  readonly faces: Turn | undefined;
  /** A bet or raise that is far larger than the pot. */
  readonly isLeap: boolean;
  readonly price: number;
  /** As much of it as the player can win. */
  readonly pot: number;
  /** What the player has in the pot before the move, after it and at most, as far as anyone can match it. */
  readonly before: number;
  readonly after: number;
  readonly reach: number;
}

export interface Betting {
  readonly turns: readonly Turn[];
  readonly end: Hand;
  /** What each player began with. */
  readonly stacks: readonly number[];
  /** What each player put in and did not get back uncalled, and what they won less that. */
  readonly putIn: readonly number[];
  readonly nets: readonly number[];
}

const MOVES: Partial<Record<HandEvent['type'], Turn['move']>> = {
  folded: 'fold',
  checked: 'stay',
  called: 'stay',
  raised: 'raise',
};

/** A bet of more than this many pots was the player's own idea, and not the way that the hand went. */
const LEAP_POTS = 1.5;

const chipsIn = ({ staked, bet }: Player) => staked + bet;

/** A stud game has no blinds, so its small bet stands in. */
function bigBlindOf(start: Hand, events: readonly HandEvent[]): number {
  const blinds = events.map((event) =>
    event.type === 'blindPosted' && event.blind === 'big' ? event.due : 0,
  );
  return Math.max(start.rules.smallBet, ...blinds);
}

export function bettingOf(start: Hand, events: readonly HandEvent[]): Betting {
  const unit = bigBlindOf(start, events);
  const turns: Turn[] = [];
  const deadAntes = start.players.map(() => 0);
  let hand = start;
  let faces: Turn | undefined;
  for (const event of events) {
    const next = evolveHand(hand, event);
    const move = MOVES[event.type];
    if (move && 'player' in event)
      turns.push(turnOf(hand, next, { player: event.player, move, faces }, unit));
    if (event.type === 'raised') faces = turns.at(-1);
    if (event.type === 'betsCollected') faces = undefined;
    if (event.type === 'antePosted' && event.dead) deadAntes[event.player] = event.amount;
    hand = next;
  }
  const { players, awards } = hand;
  const putIn = players.map((player) => chipsIn(player) / unit);
  const won = (player: number) => sum(awards, (award) => (award.player === player ? award.amount : 0));
  const nets = putIn.map((blinds, player) => (won(player) - at(deadAntes, player)) / unit - blinds);
  return { turns, end: hand, stacks: start.players.map(({ stack }) => stack / unit), putIn, nets };
}

function turnOf(hand: Hand, next: Hand, choice: Pick<Turn, 'player' | 'move' | 'faces'>, unit: number): Turn {
  const { player, move, faces } = choice;
  const me = at(hand.players, player);
  const opponents = livePlayers(hand).filter((other) => other !== player);
  const reachOf = (each: Player) => chipsIn(each) + each.stack;
  const matchable = Math.max(...opponents.map((other) => reachOf(at(hand.players, other))));
  const price = Math.min(hand.round.price - me.bet, me.stack);
  const pot = hand.deadMoney + sum(hand.players, (each) => Math.min(chipsIn(each), reachOf(me)));
  const [before, after] = [
    Math.min(chipsIn(me), matchable),
    Math.min(chipsIn(at(next.players, player)), matchable),
  ];
  return {
    hand,
    player,
    move,
    faces,
    reach: Math.min(reachOf(me), matchable) / unit,
    isLeap: after - before - price > LEAP_POTS * (pot + price),
    opponents,
    couldRaise: move === 'raise' || legalMoves(hand).some(({ type }) => type === 'raise'),
    price: price / unit,
    pot: pot / unit,
    before: before / unit,
    after: after / unit,
  };
}

/** The share of the pot at which a call breaks even. */
export function oddsOf({ price, pot }: Turn): number {
  return price === 0 ? 0 : price / (pot + price);
}
