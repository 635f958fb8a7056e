import type { Copy, Writable } from '../immutable.ts';
import { at } from '../invariant.ts';
import type { Hand, Player, Round } from './state.ts';

// An event changes a copy of the hand, and copies only the parts that it touches. The fields are spelt out
// because a spread of a spread takes V8's slow path, at fifty times the cost.

/** What only a hand with two boards has. */
type Rare = 'otherBoards' | 'rerun';

export function copyOf(hand: Hand): Writable<Hand> {
  if (hand.otherBoards) return { ...hand };
  const { rules, players, street, phase, round, board, deadMoney, showsFirst, mucked, stock, awards, rake } =
    hand;
  const copy: Copy<Omit<Hand, Rare>> = {
    rules,
    players,
    street,
    phase,
    round,
    board,
    deadMoney,
    showsFirst,
    mucked,
    stock,
    awards,
    rake,
  };
  return copy;
}

export function copyOfPlayer(player: Player): Copy<Player> {
  const { stack, bet, staked, down, up, discards, drewOn, actedAt, folded, shown } = player;
  return { stack, bet, staked, down, up, discards, drewOn, actedAt, folded, shown };
}

export function editPlayer(hand: Writable<Hand>, index: number): Writable<Player> {
  const player = copyOfPlayer(at(hand.players, index));
  const players = hand.players.slice();
  players[index] = player;
  hand.players = players;
  return player;
}

export function editRound(hand: Writable<Hand>): Writable<Round> {
  const { price, level, largest, bets, holders, from } = hand.round;
  const round: Copy<Round> = { price, level, largest, bets, holders, from };
  hand.round = round;
  return round;
}

export function editStock(hand: Writable<Hand>): Writable<Hand['stock']> {
  const { deck, cards, used, readyFor } = hand.stock;
  const stock: Copy<Hand['stock']> = { deck, cards, used, readyFor };
  hand.stock = stock;
  return stock;
}
