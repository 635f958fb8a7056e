import assert from 'node:assert/strict';
import phe from 'phe';
import { Table } from 'poker-ts';
import { seededRandom } from '../../clients/bots/random.ts';
import * as exported from '../../dist/domain/engine/index.js';
import { STANDARD_DECK } from '../../domain/cards/card.ts';
import { alternate, perSecond, verdict } from './pairs.ts';
import { quickMove } from './quick-move.ts';
import { figure } from './report.ts';

const STACKS = Array(6).fill(1000);
const BUTTON = STACKS.length - 1;
const [SMALL_BLIND, BIG_BLIND] = [5, 10];
const setupOf = (seed) => ({
  variant: 'holdem',
  limit: 'no-limit',
  stakes: { bigBlind: BIG_BLIND },
  stacks: STACKS,
  seed,
});

/** A hand's actions, in each side's words. They do not depend on the cards. */
function writeScript(seed, random) {
  const actions = [];
  let hand = exported.startHand(setupOf(seed));
  while (hand.turn) {
    const move = quickMove(hand.turn.moves, random);
    const isOpen = hand.players.every(({ bet }) => bet === 0);
    actions.push({
      player: hand.turn.player,
      move,
      word: move.type === 'raise' && isOpen ? 'bet' : move.type,
    });
    hand = exported.act(hand, move);
  }
  return { seed, actions, isShownDown: hand.players.filter(({ folded }) => !folded).length > 1 };
}

/** Each hand is shuffled from its own seed, each input is checked, and the whole hand is returned after each move. */
function playWithTapis({ seed, actions }) {
  return actions.reduce((hand, { move }) => exported.act(hand, move), exported.startHand(setupOf(seed)));
}

/** One table serves every hand, as it would in real use. */
function playWithPeer(table, { actions }) {
  for (const [seat, stack] of STACKS.entries()) table.sitDown(seat, stack);
  table.startHand(BUTTON);
  for (const { move, word } of actions) {
    table.actionTaken(word, move.to);
    if (!table.isBettingRoundInProgress()) table.endBettingRound();
  }
  table.showdown();
  const stacks = table.seats().map((seat) => seat?.stack ?? 0);
  for (const [seat, stack] of stacks.entries()) if (stack > 0) table.standUp(seat);
  return stacks;
}

const newPeerTable = () => new Table({ smallBlind: SMALL_BLIND, bigBlind: BIG_BLIND }, STACKS.length);

function winnersByPhe({ players, board }) {
  const values = players.map(({ folded, cards }) =>
    folded ? Number.POSITIVE_INFINITY : phe.evaluateCards([...cards, ...board]),
  );
  return [...values.keys()].filter((player) => values[player] === Math.min(...values));
}

/**
 * Untimed: the peer's shuffle is replaced with the cards that Tapis dealt, and the stacks must come out alike.
 * The peer misranks two sets of trips and the kicker to quads, so where they differ phe must side with Tapis.
 */
function countDisputes(scripts) {
  const table = newPeerTable();
  const deck = table._table._deck;
  const nameOf = ({ rank, suit }) => STANDARD_DECK[4 * rank + suit];
  const cards = new Map(Array.from(deck, (card) => [nameOf(card), card]));
  return scripts.filter((script) => {
    const hand = playWithTapis(script);
    assert.equal(hand.turn, null);
    const dealt = new Set([
      ...hand.players.flatMap((player) => player.cards),
      ...hand.board,
      ...STANDARD_DECK,
    ]);
    deck.shuffle = () => Object.assign(deck, [...dealt].map((name) => cards.get(name)).reverse());
    const stacks = playWithPeer(table, script);
    if (hand.players.every(({ stack }, player) => stack === stacks[player])) return false;
    const ranks = hand.board.map(([rank]) => rank);
    assert.ok(script.isShownDown && new Set(ranks).size <= ranks.length - 2, `hand ${script.seed}`);
    const winners = hand.awards.map(({ player }) => player).toSorted();
    assert.deepEqual(winners, winnersByPhe(hand), `hand ${script.seed}`);
    return true;
  }).length;
}

export async function bench({ quick }) {
  const random = seededRandom(1);
  const scripts = Array.from({ length: quick ? 2000 : 20_000 }, (_, hand) => writeScript(`${hand}`, random));
  const table = newPeerTable();
  const timed = (play) => () => perSecond(scripts.length, () => scripts.forEach(play));
  const sides = {
    tapis: timed(playWithTapis),
    peer: timed((script) => playWithPeer(table, script)),
  };
  await alternate(1, sides);
  const samples = await alternate(9, sides);
  const disputes = countDisputes(scripts);
  const actions = scripts.flatMap((script) => script.actions).length / scripts.length;
  const showdowns = (100 * scripts.filter(({ isShownDown }) => isShownDown).length) / scripts.length;
  return [
    verdict({
      name: 'engine',
      unit: 'hands a second',
      ours: ['tapis-poker/engine', samples.tapis],
      theirs: ['poker-ts', samples.peer],
      atLeast: 1,
      notes: [
        `${figure(actions)} actions a hand, and ${figure(showdowns)}% of hands are shown down.`,
        `poker-ts pays ${disputes} of ${figure(scripts.length)} hands differently, and phe sides with Tapis in each.`,
      ],
    }),
  ];
}
