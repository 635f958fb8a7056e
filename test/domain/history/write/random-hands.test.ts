import { expect, test } from 'vitest';
import { verifyHistory } from '../../../../domain/fairness/verify-history.ts';
import { replayHands } from '../../../../domain/history/replay.ts';
import { writeHand } from '../../../../domain/history/write/formats.ts';
import { AUDITOR } from '../../../../domain/table/view/cards.ts';
import { historyFor } from '../../../../domain/table/view/history.ts';
import { LIMITS, VARIANT_NAMES } from '../../../../domain/variants/variant.ts';
import { NAMED_BY_ID } from '../../../support/driven-table.ts';
import { randomHands, written } from './played.ts';
import { readPokerStars } from './read-pokerstars.ts';

const TABLES_PER_GAME = Number(process.env.TAPIS_EXPORT_TABLES ?? 2);
const HANDS_PER_TABLE = 6;
const GAMES = VARIANT_NAMES.flatMap((variant) => LIMITS.map((limit) => [variant, limit]));

const eventsOf = ({ commits }) => commits.flatMap(({ events }) => events);
const cardsIn = (text) =>
  text
    .match(/(?<![\w])(?:[2-9TJQKA][cdhs])+(?![\w])/g)
    ?.join('')
    .match(/../g) ?? [];

/** Worked out from the stored events, and not by the code that filters them. */
function cardsOpenTo(viewer, hand) {
  const isOwn = ({ player }) => viewer === AUDITOR || hand.table.hand.players[player].playerId === viewer;
  return eventsOf(hand).flatMap((event) => {
    const isDealt = event.type === 'cardsDealt' && (event.face === 'up' || isOwn(event));
    return isDealt || event.type === 'boardDealt' || event.type === 'shown' ? event.cards : [];
  });
}

function featuresOf(hand) {
  const events = eventsOf(hand);
  const { rotation, players, play } = hand.table.hand;
  const has = (type, isSuch = () => true) => events.some((event) => event.type === type && isSuch(event));
  const isDealtIn = (seat) => players.some((player) => player.seat === seat);
  const afterEnd = events.slice(events.findIndex(({ type }) => type === 'handEnded'));
  return {
    rake: play.rake > 0,
    'a raked side pot': has('potAwarded', ({ pot, rake }) => pot > 0 && rake > 0),
    'a dead small blind': rotation && !isDealtIn(rotation.small),
    'a dead button': rotation && !isDealtIn(rotation.button),
    'an entry post': has('blindPosted', ({ blind }) => blind === 'entry'),
    'a straddle': has('blindPosted', ({ blind }) => blind === 'straddle'),
    'a button blind heads-up': hand.table.settings.buttonBlind && players.length === 2,
    'a button blind': hand.table.settings.buttonBlind && players.length > 2,
    'a short blind': has('blindPosted', ({ amount, due }) => amount < due),
    'a short ante': has('antePosted', ({ amount }) => amount < hand.table.settings.stakes.ante),
    'a muck': has('mucked'),
    'whole raises': play.rules.wholeRaises && has('raised'),
    'a shared card': !rotation && play.board.length > 0,
    'a reshuffled draw': has('reshuffled') && has('discarded'),
    'a leaver': has('leavingStarted'),
    'a time-out': has('timedOut'),
    'a show afterwards': afterEnd.some(({ type }) => type === 'shown'),
    'an odd chip': has('potAwarded', ({ shares }) => new Set(shares.map(({ amount }) => amount)).size > 1),
    'a knock-out': has('playerFinished'),
  };
}

function checkExports(hand, viewer) {
  const history = historyFor(viewer, hand, NAMED_BY_ID);
  const { players, play } = hand.table.hand;
  const stacks = play.players.map(({ stack }) => stack);
  const phh = written(writeHand('phh', history));
  expect([...replayHands(phh)], phh).toMatchObject([{ status: 'ok', message: null, stacks }]);
  const open = new Set(cardsOpenTo(viewer, hand));
  expect(new Set(cardsIn(phh)), phh).toEqual(open);

  if (
    play.rules.boards ||
    play.rules.bombPot ||
    (history.button === null && history.limit !== 'fixed-limit')
  ) {
    expect(writeHand('pokerstars', history)).toMatchObject({ refused: 'not-available' });
    return;
  }
  const text = written(writeHand('pokerstars', history));
  expect(readPokerStars(text), text).toMatchObject({
    rake: play.rake,
    stacks: Object.fromEntries(players.map(({ seat }, place) => [seat, stacks[place]])),
  });
  expect(new Set(cardsIn(text.replaceAll(/\w+ (STREET|Street|Draw)/g, ''))), text).toEqual(open);
}

test(
  'every hand of random play reads back to the same stacks from every side, with just the cards seen',
  () => {
    const met = {};
    for (const [index, [variant, limit]] of GAMES.entries()) {
      for (let table = 0; table < TABLES_PER_GAME; table++) {
        for (const hand of randomHands(variant, limit, 1000 * table + index, HANDS_PER_TABLE)) {
          const { players, number } = hand.table.hand;
          const viewers = [AUDITOR, 'spectator', players[number % players.length].playerId];
          for (const viewer of viewers) checkExports(hand, viewer);
          for (const [feature, isThere] of Object.entries(featuresOf(hand))) met[feature] ||= isThere;
        }
      }
    }
    expect(
      Object.keys(met).filter((feature) => !met[feature]),
      'what the play never met',
    ).toEqual([]);
  },
  TABLES_PER_GAME * 30_000,
);

test.each([
  ['run twice', { runItTwice: true }, ({ rerun }) => rerun],
  ['on two boards', { boards: 2 }, ({ otherBoards }) => otherBoards],
  ['of bomb pots', { bombPots: { everyHands: 2, ante: 25, boards: 2 } }, ({ rules }) => rules.bombPot],
  [
    'of bomb pots run twice',
    { bombPots: { everyHands: 1, ante: 60 }, runItTwice: true },
    ({ rerun }) => rerun,
  ],
])('random hands %s verify, and read back to the same stacks', (_, format, isSuch) => {
  let met = 0;
  for (const [index, variant] of ['holdem', 'short-deck', 'five-card-omaha-hi-lo'].entries()) {
    for (let table = 0; table < TABLES_PER_GAME; table++) {
      const formats = { ...format, seats: 4, sitAndGo: undefined, isProvable: true };
      for (const hand of randomHands(variant, LIMITS[index % 2], 1000 * table + index, 4, formats)) {
        checkExports(hand, 'spectator');
        expect(verifyHistory(historyFor('spectator', hand, NAMED_BY_ID))).toMatchObject({ ok: true });
        if (isSuch(hand.table.hand.play)) met++;
      }
    }
  }
  expect(met).toBeGreaterThan(2);
});
