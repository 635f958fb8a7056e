import { CHIPS, ensure } from './violation.ts';

const emptyPlace = () => ({ stack: 0, aside: 0, owed: 0 });

/** Follows each chip at one table. `aside` is a top-up not yet stacked, or a stack on its way to being owed. */
export function tableBook() {
  const places = new Map();
  const seats = new Map();
  const middle = { pot: 0, prizes: 0, rake: 0 };
  /** Who sat down last in each seat, whether or not they have left. */
  const sitters = new Map();
  let hasOwnChips = false;
  let dealt = [];
  let bets = [];

  const totalOf = (pile) => [...places.values()].reduce((sum, place) => sum + place[pile], 0);
  const inPlay = () => totalOf('stack') + middle.pot;
  function placeOf(playerId) {
    if (!places.has(playerId)) places.set(playerId, emptyPlace());
    return places.get(playerId);
  }
  function move(from, fromPile, to, toPile, amount) {
    from[fromPile] -= amount;
    to[toPile] += amount;
  }
  function wager(player, amount) {
    move(dealt[player], 'stack', middle, 'pot', amount);
    bets[player] += amount;
  }
  const wagered = ({ player, amount }) => wager(player, amount);

  const entries = {
    tableCreated({ settings }) {
      hasOwnChips = Boolean(settings.sitAndGo ?? settings.tournamentId);
    },
    playerSat({ seat, playerId }) {
      seats.set(seat, playerId);
      sitters.set(seat, playerId);
    },
    stackBrought({ seat, stack }) {
      placeOf(seats.get(seat)).stack += stack;
    },
    chipsBought({ seat, amount }) {
      placeOf(seats.get(seat)).aside += amount;
    },
    chipsReceived({ playerId, reason, transfer }) {
      if (reason === 'entry') middle.prizes += transfer.amount;
      else placeOf(playerId)[reason === 'buyIn' ? 'stack' : 'aside'] += transfer.amount;
    },
    chipsStacked({ seat, amount }) {
      const place = placeOf(seats.get(seat));
      move(place, 'aside', place, 'stack', amount);
    },
    playerLeft({ seat, playerId }) {
      const place = placeOf(playerId);
      if (hasOwnChips) place.stack = 0;
      else move(place, 'stack', place, 'aside', place.stack);
      seats.delete(seat);
    },
    payoutOwed({ playerId, amount }) {
      const place = placeOf(playerId);
      if (hasOwnChips) move(middle, 'prizes', place, 'owed', amount);
      else move(place, 'aside', place, 'owed', amount);
    },
    chipsSent({ playerId, transfer }) {
      placeOf(playerId).owed -= transfer.amount;
    },
    tournamentStarted({ seating, stack }) {
      for (const [seat, playerId] of seating.entries()) {
        seats.set(seat, playerId);
        placeOf(playerId).stack = stack;
      }
    },
    handStarted({ players }, where) {
      dealt = players.map(({ playerId }) => placeOf(playerId));
      bets = players.map(() => 0);
      const isRight = players.every(({ stack }, player) => stack === dealt[player].stack);
      ensure(isRight, CHIPS, () => `${where} deals in a stack that its player does not have.`);
    },
    antePosted: ({ player, amount }) => move(dealt[player], 'stack', middle, 'pot', amount),
    blindPosted: wagered,
    broughtIn: wagered,
    called: wagered,
    raised: ({ player, to }) => wager(player, to - bets[player]),
    betReturned: ({ player, amount }) => wager(player, -amount),
    betsCollected: () => bets.fill(0),
    potAwarded({ rake, shares }) {
      move(middle, 'pot', middle, 'rake', rake);
      for (const { player, amount } of shares) move(middle, 'pot', dealt[player], 'stack', amount);
    },
    handEnded(_, where) {
      ensure(middle.pot === 0, CHIPS, () => `${where} ends a hand with ${middle.pot} in the pot.`);
      book.results.push(dealt.map(({ stack }) => stack));
    },
    tableClosed() {
      book.isClosed = true;
    },
  };

  const book = {
    isClosed: false,
    /** The stacks and the pot, by version. */
    inPlayAt: [],
    /** The finishing stacks of each finished hand, from the first. */
    results: [],
    rake: () => middle.rake,
    seated: () => [...seats.values()],
    lastAt: (seat) => sitters.get(seat),
    stacks: () => inPlay() + totalOf('aside'),
    /** The stacks of a sit-and-go or a tournament are not the room's chips. */
    held: () => (hasOwnChips ? 0 : book.stacks()) + totalOf('owed') + middle.prizes + middle.rake,

    enter({ stream, version, events }) {
      const where = `${stream}@${version}`;
      for (const event of events) entries[event.type]?.(event, where);
      const seated = book.seated();
      for (const [playerId, { stack, aside, owed }] of places) {
        ensure(Math.min(stack, aside, owed) >= 0, CHIPS, () => `${where} overdraws ${playerId}.`);
        if (seated.includes(playerId)) continue;
        ensure(stack + aside === 0, CHIPS, () => `${where} keeps chips of ${playerId}, who has left.`);
        if (owed === 0) places.delete(playerId);
      }
      ensure(middle.prizes >= 0, CHIPS, () => `${where} overdraws the prize pool.`);
      book.inPlayAt[version] = inPlay();
    },
  };
  return book;
}
