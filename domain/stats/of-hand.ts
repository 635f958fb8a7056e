import type { HandEvent } from '../hand/events.ts';
import { evolveHand } from '../hand/evolve.ts';
import { legalMoves } from '../hand/legal-moves.ts';
import type { Hand } from '../hand/state.ts';
import { at } from '../invariant.ts';
import { sum } from '../sum.ts';
import { NO_STATS, type Rate, type Stats } from './stats.ts';

const MOVES = ['folded', 'checked', 'called', 'broughtIn', 'raised'] as const;

type MoveEvent = Extract<HandEvent, { type: (typeof MOVES)[number] }>;

interface Turn {
  readonly player: number;
  readonly move: MoveEvent['type'];
  readonly isFirstRound: boolean;
  /** These two are for the first round. Stud's completion is a raise, and a blind is not. */
  readonly couldRaise: boolean;
  readonly raisesFaced: number;
}

function isMove(event: HandEvent): event is MoveEvent {
  return MOVES.some((type) => type === event.type);
}

function rate(hadChance: boolean, tookIt: boolean): Rate {
  return { times: Number(hadChance && tookIt), chances: Number(hadChance) };
}

function play(start: Hand, events: readonly HandEvent[]): { turns: Turn[]; end: Hand } {
  const turns: Turn[] = [];
  let hand = start;
  for (const event of events) {
    if (isMove(event)) {
      const isFirstRound = hand.street === 0;
      turns.push({
        player: event.player,
        move: event.type,
        isFirstRound,
        couldRaise: isFirstRound && legalMoves(hand).some(({ type }) => type === 'raise'),
        raisesFaced: turns.filter(({ move }) => move === 'raised').length,
      });
    }
    hand = evolveHand(hand, event);
  }
  return { turns, end: hand };
}

/** Not the difference between two stacks, since a hand history may give them as infinite. */
function netOf(player: number, end: Hand, events: readonly HandEvent[]): number {
  const { staked, bet } = at(end.players, player);
  const deadAnte = sum(events, (event) =>
    event.type === 'antePosted' && event.dead && event.player === player ? event.amount : 0,
  );
  return sum(end.awards, (award) => (award.player === player ? award.amount : 0)) - staked - bet - deadAnte;
}

/**
 * Each player's figures from one finished hand, in dealing order. No figure depends on a card. Nobody chose
 * to play a bomb pot, so it counts in no rate.
 */
export function statsOfHand(start: Hand, events: readonly HandEvent[]): Stats[] {
  const { turns, end } = play(start, events);
  if (start.rules.bombPot)
    return start.players.map((_, player) => ({ ...NO_STATS, hands: 1, net: netOf(player, end, events) }));
  const folds = turns.filter(({ move }) => move === 'folded');
  const isContestedAfter = (player: number, some: readonly Turn[]) =>
    some.every((fold) => fold.player !== player) && start.players.length - some.length > 1;
  const isRaise = ({ move }: Turn) => move === 'raised';

  return start.players.map((_, player) => {
    const own = turns.filter((turn) => turn.player === player);
    const [first, later] = [
      own.filter((turn) => turn.isFirstRound),
      own.filter((turn) => !turn.isFirstRound),
    ];
    const overOneRaise = first.filter(({ couldRaise, raisesFaced }) => couldRaise && raisesFaced === 1);
    const isAtShowdown = isContestedAfter(player, folds);
    return {
      hands: 1,
      net: netOf(player, end, events),
      vpip: rate(
        first.length > 0,
        first.some(({ move }) => move === 'called' || move === 'raised'),
      ),
      pfr: rate(
        first.some(({ couldRaise }) => couldRaise),
        first.some(isRaise),
      ),
      threeBet: rate(overOneRaise.length > 0, overOneRaise.some(isRaise)),
      wentToShowdown: rate(
        isContestedAfter(
          player,
          folds.filter((fold) => fold.isFirstRound),
        ),
        isAtShowdown,
      ),
      wonAtShowdown: rate(
        isAtShowdown,
        end.awards.some((award) => award.player === player),
      ),
      aggression: {
        raises: later.filter(isRaise).length,
        calls: later.filter(({ move }) => move === 'called').length,
      },
    };
  });
}
