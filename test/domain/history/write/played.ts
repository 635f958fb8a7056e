import { seededRandom } from '../../../../clients/bots/random.ts';
import { isRefusal } from '../../../../domain/refusal.ts';
import { historyFor } from '../../../../domain/table/view/history.ts';
import { VARIANTS } from '../../../../domain/variants/variants.ts';
import { emptyTable } from '../../../support/scripted-table.ts';

/** The latest hand of a driven table, which must be over. */
function playedHand(table) {
  const first = table.commits.findLastIndex(({ events }) =>
    events.some(({ type }) => type === 'handStarted'),
  );
  const secret = `${table.seed} ${table.state.hand.number}`;
  return { table: table.state, commits: table.commits.slice(first), secret };
}

export const historyOf = (table, viewer) => historyFor(viewer, playedHand(table), table.names);

function dice(seed) {
  const random = seededRandom(seed);
  const below = (bound) => Math.floor(random() * bound);
  return { below, chance: (odds) => random() < odds, pick: (items) => items[below(items.length)] };
}

function randomSettings(variant, limit, { chance, pick }) {
  const { maxSeats, forcedBets } = VARIANTS[variant];
  const hasBlinds = forcedBets === 'blinds';
  const buttonBlind = hasBlinds && chance(0.2);
  const sitAndGo = chance(0.15) ? { entry: 10, startingStack: 90, levelMinutes: 0.2 } : undefined;
  const blinds = {
    bigBlind: 10,
    smallBlind: buttonBlind ? 0 : pick([5, 5, 3, 10, 0]),
    ante: pick([0, 0, 1, 3]),
  };
  return {
    variant,
    limit,
    seats: pick([2, 4, maxSeats, maxSeats]),
    stakes: hasBlinds ? blinds : { ante: pick([0, 1, 3]), bringIn: pick([3, 5, 10]), smallBet: 10 },
    buttonBlind,
    sitAndGo,
    straddle: hasBlinds && !buttonBlind && !sitAndGo && chance(0.3) ? 'mandatory' : 'off',
    maxRaises: pick([1, 4, 7]),
    wholeRaises: limit !== 'fixed-limit' && chance(0.3),
    muckBeatenHands: chance(0.5),
    room: { rakePercent: pick([0, 5, 7.5]), startingChips: 1_000_000 },
  };
}

function randomMove({ moves, cards }, { folds, raises }, { below, chance, pick }) {
  const offered = (...types) => moves.filter(({ type }) => types.includes(type));
  if (offered('draw').length > 0) return { type: 'draw', discard: cards.filter(() => chance(0.7)) };
  if (offered('fold').length > 0 && chance(folds)) return { type: 'fold' };
  if (offered('raise').length === 0 || !chance(raises))
    return { type: offered('check', 'call', 'bringIn')[0].type };
  const { min, max, step = 1 } = pick(offered('raise'));
  return { type: 'raise', to: pick([min, min, max, min + step * below((max - min) / step)]) };
}

function comeAndGo(table, roll, isDeep) {
  const buyIn = () => (isDeep ? 400 : roll.pick([1 + roll.below(12), 15 + roll.below(60), 300]));
  const { settings, seats } = table.state;
  for (const { playerId, stack, away } of seats) {
    if (stack === 0) table.addChips(playerId, buyIn());
    if (away) table.attempt(playerId, 'sitIn');
    else if (!isDeep && roll.chance(0.08)) table.attempt(playerId, roll.pick(['leave', 'sitOut']));
  }
  for (let seat = 0; seat < settings.seats; seat++) {
    const isWanted = isDeep || settings.sitAndGo || roll.chance(0.7);
    const chips = settings.sitAndGo?.entry ?? buyIn();
    if (isWanted) table.trySit(`guest${table.commits.length}x${seat}`, chips, { seat });
  }
}

function playOut(table, roll, style) {
  while (table.state.hand.turn) {
    const { players, turn } = table.state.hand;
    const { playerId } = players[turn.player];
    const mishap = roll.chance(style.mishaps) ? 'time-out' : roll.chance(style.mishaps) && 'leaver';
    if (mishap === 'time-out') table.fireTimer();
    else if (mishap === 'leaver') table.attempt(roll.pick(players).playerId, 'leave');
    else {
      const { you, seats } = table.view(playerId);
      const { cards } = seats.find(({ seat }) => seat === you.seat);
      const move = randomMove({ moves: you.turn.moves, cards }, style, roll);
      table.send(playerId, { type: 'act', turn: you.turn.id, move });
    }
  }
  for (const { playerId } of table.state.hand.players) if (roll.chance(0.1)) table.attempt(playerId, 'show');
}

const STYLES = [
  { folds: 0.3, raises: 0.25, mishaps: 0.03 },
  { folds: 0.1, raises: 0.7, mishaps: 0.01 },
  // Only a full table that never folds runs out of cards.
  { folds: 0, raises: 0.02, mishaps: 0 },
];

/** Seeded play at one table with random options, where players come, go, time out and show. */
export function* randomHands(variant, limit, seed, count, formats = {}) {
  const roll = dice(seed);
  const settings = randomSettings(variant, limit, roll);
  const table = emptyTable({ ...settings, ...formats, seed: `table ${seed}` });
  const isDeep = roll.chance(0.3);
  for (let hand = 0; hand < count && table.state.status === 'open'; hand++) {
    comeAndGo(table, roll, isDeep);
    if (table.state.nextHandAt === null) continue;
    if (formats.runItTwice)
      for (const { playerId } of table.state.seats) table.attempt(playerId, { type: 'runItTwice', on: true });
    table.fireTimer();
    playOut(table, roll, roll.pick(STYLES));
    yield playedHand(table);
  }
}

export function written(answer) {
  if (isRefusal(answer)) throw new Error(answer.message);
  return answer;
}
