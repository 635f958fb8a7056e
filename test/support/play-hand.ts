import { isCard } from '../../domain/cards/card.ts';
import { decksOf } from '../../domain/fairness/deck.ts';
import { runDealer } from '../../domain/hand/dealer.ts';
import { draftHand, initialHand } from '../../domain/hand/evolve.ts';
import { cardsOf, variantOf } from '../../domain/hand/facts.ts';
import { postForcedBets } from '../../domain/hand/forced-bets.ts';
import { legalMoves } from '../../domain/hand/legal-moves.ts';
import { describeMoves } from '../../domain/hand/moves.ts';
import { nextStep } from '../../domain/hand/next-step.ts';
import { parseAction } from '../../domain/history/actions.ts';
import { toChips } from '../../domain/history/amounts.ts';
import { blindsOf } from '../../domain/history/blinds.ts';
import { perform } from '../../domain/history/perform.ts';

export const DRY_BOARD = '2c7d9hJs3s';
export const ROYAL_BOARD = 'AsKsQsJsTs';

export const cards = (text = '') => text.match(/\S\S/g) ?? [];

/**
 * Plays a script such as 'p3 cbr 60, p1 f' with the live dealer, and returns the draft. The game is no-limit
 * hold'em unless `setup` names another. As in PHH, p1 is left of the button, and heads-up p2 has it and
 * posts the first of `blinds`. `hands` and `board` stack the deck, in the order that each receives cards.
 * `consenting` numbers the players who would run it twice.
 */
export function play(setup, script = '') {
  const {
    stacks,
    blinds = [],
    ante = 0,
    antes,
    deadAntes = false,
    hands,
    board,
    mucking,
    consenting,
    seed,
    ...rules
  } = setup;
  const smallBet = rules.smallBet ?? blinds[1];
  const defaults = { variant: 'holdem', limit: 'no-limit', smallBet, bigBet: smallBet * 2, bringIn: 0 };
  const house = { maxRaises: 4, wholeRaises: false, rake: { percent: 0, cap: 0 } };
  const hand = draftHand(initialHand({ ...defaults, ...house, ...rules }, stacks));
  postForcedBets(hand, {
    antes: antes ?? stacks.map(() => ante),
    deadAntes,
    blinds: blindsOf(stacks.map((_, player) => blinds[player] ?? 0)),
  });
  const shuffled = decksOf(seed ?? 'secret', 'cut');
  const decks =
    hands || board ? stackedDecks(hand, shuffled, (hands ?? []).map(cards), cards(board)) : shuffled;
  hand.dealer = {
    decks,
    mucksBeatenHands: mucking ?? false,
    runsTwice: (player) => consenting?.includes(player + 1),
  };
  runDealer(hand, hand.dealer);
  return playOn(hand, script);
}

export function playOn(hand, script) {
  for (const action of script.split(',').filter((text) => text.trim())) {
    const refusal = attempt(hand, action);
    if (refusal) throw new Error(`${action.trim()} was refused (${refusal.message}) at "${turn(hand)}"`);
  }
  return hand;
}

/** Makes one move, and returns its refusal if it has one. */
export function attempt(hand, text) {
  const action = parseAction(text, 0, hand.state.players.length);
  const refusal = perform(hand, action.to ? { ...action, to: toChips(action.to, 0) } : action);
  if (!refusal) runDealer(hand, hand.dealer);
  return refusal;
}

/** Everyone checks, calls, brings in or stands pat until the hand ends or reaches the named street. */
export function checkDown(hand, until?) {
  while (hand.state.phase !== 'over' && variantOf(hand.state).streets[hand.state.street].name !== until) {
    const verb = { draw: 'sd', bringIn: 'pb' }[legalMoves(hand.state)[0].type] ?? 'cc';
    playOn(hand, `p${nextStep(hand.state).player + 1} ${verb}`);
  }
  return hand;
}

/** As in 'p4: fold or call 20', or 'over'. */
export function turn({ state }) {
  const step = nextStep(state);
  return 'player' in step ? `p${step.player + 1}: ${describeMoves(legalMoves(state))}` : step.type;
}

export const toAct = (hand) => turn(hand).split(':')[0];
export const stacksOf = ({ state }) => state.players.map(({ stack }) => stack);
export const eventsOf = ({ events }, ...types) => events.filter(({ type }) => types.includes(type));
export const playersWho = (hand, ...types) => eventsOf(hand, ...types).map(({ player }) => `p${player + 1}`);

/** What each pot paid to whom, as in [{ p3: 300 }, { p1: 300 }]. */
export function payouts(hand) {
  return eventsOf(hand, 'potAwarded').map(({ shares }) => {
    const paid = {};
    for (const { player, amount } of shares) paid[`p${player + 1}`] = (paid[`p${player + 1}`] ?? 0) + amount;
    return paid;
  });
}

/** A first deck that holds, at the top, whatever the dealer is about to need. Reshuffles are real. */
function stackedDecks(hand, shuffled, hands, board) {
  const named = [...hands.flat(), ...board];
  if (!named.every(isCard) || new Set(named).size < named.length) throw new Error(`Bad cards: ${named}`);
  return {
    commitment: shuffled.commitment,
    order(deck, stock) {
      if (deck > 0) return shuffled.order(deck, stock);
      const { state, events } = hand;
      const gone = events.flatMap((event) => (event.from ? event.cards : []));
      const step = nextStep(state);
      const isBurn = state.stock.readyFor !== state.street;
      const wanted = isBurn ? [] : step.type === 'dealBoard' ? board : (hands[step.player] ?? []);
      const spare = shuffled.order(0, stock).filter(({ card }) => !named.includes(card));
      const order = new Set([...gone, ...wanted, ...spare.map(({ card }) => card), ...stock]);
      return [...order].map((card, position) => ({ card, position }));
    },
  };
}

export const cardsHeld = ({ state }, player) => cardsOf(state.players[player - 1]);
