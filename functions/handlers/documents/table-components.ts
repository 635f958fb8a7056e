import { cardSchema } from '../../../domain/cards/card-schema.ts';
import { moveSchema } from '../../../domain/protocol/commands.ts';
import { playerSchema } from '../../../domain/protocol/fields.ts';
import { cardProofSchema, eventViewSchema } from '../../../domain/protocol/play/event-view.ts';
import { newTableSchema } from '../../../domain/protocol/play/new-table.ts';
import {
  awardSchema,
  finisherSchema,
  lastActionSchema,
  preActionSchema,
} from '../../../domain/protocol/play/table-parts.ts';
import {
  limitSchema,
  stakesSchema,
  tableSettingsSchema,
  variantSchema,
} from '../../../domain/protocol/play/table-settings.ts';
import { runOutStageSchema, tableViewSchema } from '../../../domain/protocol/play/table-view.ts';
import { component } from './component.ts';
import { EVENT_WORDS } from './event-words.ts';

const view = tableViewSchema.shape;
const you = view.you.unwrap();
const turn = you.shape.turn.unwrap();

const BOARDS = 'Each board, whole. The first is `board`.';

export const SETTING_FIELDS = {
  mix: 'Takes the place of `variant` and `limit`, which then name its first game. The game changes after `handsEach` hands, by default one for each player seated, and in a tournament with each level.',
  boards: 'With 2, every hand has two boards, and each pot is split between them.',
  bombPots:
    'In one of every `everyHands` hands, everyone pays `ante` and no blind, and betting starts on the flop. Cash only.',
  runItTwice: 'Players may choose to have the rest of the board dealt twice after an all-in. Cash only.',
  runOutSeconds:
    "After an all-in, the next hand waits this much longer for each entry of the snapshot's `runOut`.",
  seats: 'How many players the table can seat.',
  buyIn: 'The least and the most that a player may bring. By default, 10 to 200 small bets.',
  maxRaises: 'The fixed-limit cap, not counting the first bet.',
  wholeRaises: 'A raise must be to a whole multiple of the bet faced, or all-in.',
  buttonBlind: 'The button posts the only blind, as is usual in short deck.',
  muckBeatenHands: 'Beaten hands stay hidden at a showdown in which nobody is all-in.',
  turnSeconds: 'The time for a turn, before the time bank runs.',
  calledClock: 'Replaces the turn clock and the time bank: a slow player has the clock called on them.',
  sitOutHands: 'How many hands a player may sit out before losing the seat.',
  sitOutMinutes: 'How long a player may sit out before losing the seat.',
  noShortReturn: 'Whoever returns within the hour must bring at least what they left with.',
  private: 'Not in the lobby, and open only to those who give its invitation code.',
  seatHoldSeconds: 'How long a freed seat is held for the first on the waiting list.',
  sitAndGo: 'Makes the table a tournament by itself. `prizes` are percentages of the entries, by place.',
};

export const VIEW_FIELDS = {
  status: 'A paused or closing table finishes its hand and deals no other.',
  invitationCode: "Only a private table's host is sent it.",
  seats: 'Taken seats only.',
  nextDeck: 'The deck of the next hand, shuffled and committed to. Players cut it with their entropy.',
  nextHand: 'Present at an open table with a mix or bomb pots.',
  hand: 'Null between hands.',
  lastHand: 'Null until the first hand ends.',
  tournament:
    'Null at a cash table, and until a sit-and-go starts. A tournament’s table lists its last ten finishers.',
  floor: "Present at a tournament's table.",
  you: 'Null unless you are seated.',
};

/** What HTTP and the socket both carry. */
export const TABLE_COMPONENTS = {
  Card: component(cardSchema, 'A rank and a suit.'),
  Player: component(playerSchema, 'A name is chosen freely, so only the id tells players apart.'),
  Variant: component(variantSchema, 'A game.'),
  Limit: component(limitSchema, 'A betting limit.'),
  Stakes: component(stakesSchema, 'Blinds, or in stud games a bring-in.'),
  TableSettings: component(tableSettingsSchema, 'With every default filled in.', SETTING_FIELDS),
  NewTable: component(newTableSchema, 'A misspelt option is refused rather than ignored.', {
    ...SETTING_FIELDS,
    stakes:
      'At least `bigBlind`, or in stud games `ante`, `bringIn` and `smallBet`. A sit-and-go needs none.',
  }),
  TableView: component(tableViewSchema, 'A table as one viewer may see it.', VIEW_FIELDS),
  Seat: component(view.seats.element, 'A taken seat.', {
    bot: "Present on the room's own bots, whatever anyone is called.",
    bounty: "What is on this player's head, in a tournament with bounties.",
    runsItTwice: 'Present while the player has chosen to run it twice.',
    bet: "This round's, without antes.",
    sittingOut: 'Also true while the player finishes a hand and will sit out from the next.',
    cards: 'Dealt face down: null until shown, except to their owner.',
  }),
  Floor: component(view.floor.unwrap(), 'What a table knows of its tournament.', {
    waitingFor: 'Why no hand is being dealt. Null during a hand, and in the short wait between two.',
    rebuyUntil: 'Those with no chips may rebuy until then, or send `leave`.',
    deal: "Null unless somebody has proposed one. The tournament's own `deal` has the amounts.",
  }),
  Hand: component(view.hand.unwrap(), 'The hand in progress.', {
    boards: BOARDS,
    stakes: 'Present in a mix.',
    round: 'Names this betting round in `preAct`.',
    button: 'A dead button is on a seat that was not dealt in. Stud games have none.',
    pots: "The main pot and then the side pots, without this round's bets.",
    turn: 'The time bank runs from `bankFrom`, and `deadline` includes it. `restarted` says that the room was late, and began the turn again.',
    price: 'The total that a player must have bet in this round to stay in.',
  }),
  LastHand: component(view.lastHand.unwrap(), 'The latest result, so that a skipped snapshot loses none.', {
    boards: BOARDS,
    shown: 'In the order shown. With two boards, `bests` has the best hand on each.',
  }),
  NextHand: component(view.nextHand.unwrap(), 'What the next hand is to be dealt as.', {
    game: 'Its place in the mix, from 0.',
    handsLeft: 'In a mix at a cash table: the hands of that game still to be dealt, this one included.',
    handsToBombPot:
      'The ordinary hands before a bomb pot is due. In a mix, it then waits for a game with a board.',
  }),
  RunOutStage: component(
    runOutStageSchema,
    'How an all-in stood before a street that was dealt with the hands face up.',
    {
      chances:
        "Each live player's expected `share`, from 0 to 1, of a pot that they all contest. With two boards, `boards` has the share of each. In stud, `cards` are those held so far.",
    },
  ),
  You: component(you, 'What only a seated viewer is told.', {
    bests: 'With two boards, your best hand on each.',
    topUp: 'Chips added during a hand, to be stacked after it.',
    entropy: "What the room has taken from you for the next deck's cut.",
    preAction: 'The one that is set.',
    preActions:
      'Those on offer. A call has its `amount`, and a raise the `min` and `max` that may be stated.',
    turn: 'Null unless it is your turn.',
  }),
  Turn: component(turn, 'Your turn.', { id: 'Names this turn in `act`.' }),
  LegalMove: component(
    turn.shape.moves.element,
    'A move on offer. `amount` is the chips to add. A bet or a completion is a `raise`, whose `step` counts from `min`; there are several where the amounts are not one range.',
  ),
  Move: component(moveSchema, "A move chosen from those on offer. `to` is the player's total for the round."),
  LastAction: component(lastActionSchema, "A player's latest move.", {
    amount: "The player's total for the round, or for a draw the number of cards.",
  }),
  PreAction: component(preActionSchema, 'A move chosen ahead of the turn.'),
  BestHand: component(you.shape.best.unwrap(), "A hand's category, with the cards that make it.", {
    low: 'Present in hi-lo games, and null while no low qualifies.',
  }),
  Award: component(awardSchema, 'A share of a pot, after the rake.', {
    pot: '0 is the main pot.',
    half: 'Present when the pot was split between a high and a low hand.',
  }),
  Finisher: component(finisherSchema, 'A place in a sit-and-go or a tournament.'),
  Event: {
    ...component(
      eventViewSchema,
      'A step of play, as one viewer may see it. Skip types that you do not know.',
    ),
    types: EVENT_WORDS,
  },
  CardProof: component(cardProofSchema, 'Where a card lay in a committed deck.', {
    deck: "0 is the hand's own deck, and each reshuffle is the next.",
    salt: "Opens that position's hash. Null unless the card may be seen.",
  }),
};
