import { total } from '../total.ts';
import { CHIPS, ensure, PLACED, SEATS } from '../violation.ts';

/** After each commit, every entry is in exactly one place, and the stacks in those places are all that were issued. */
export function fieldCheck(book) {
  const { startingStack } = book.settings;
  /** What each player last asked for. */
  const requests = new Map();
  /** By the stream that they are for, messages that had no room in a commit. */
  const held = new Map();
  const field = {
    entries: 0,
    issued: 0,
    /** Entered, and neither placed nor counted as a survivor. */
    remaining: new Set(),
    /** Of those, the ones who have yet to be sent to a table, and the ones whose bust the tournament has heard of. */
    undrawn: new Set(),
    fallen: new Set(),
    /** The end of each player's last entry: a place among so many entries, or a survivor's stack. */
    finishes: new Map(),
  };

  function count(playerId, entries) {
    field.entries += entries;
    field.issued += entries * startingStack;
    for (const set of [field.remaining, field.undrawn])
      entries > 0 ? set.add(playerId) : set.delete(playerId);
  }

  function finish(playerId, result, where) {
    ensure(field.remaining.delete(playerId), PLACED, () => `${where} finishes ${playerId}, who is not in.`);
    field.finishes.set(playerId, result);
  }

  function hear({ type, playerId, kind, players }) {
    if (type === 'request') requests.set(playerId, kind);
    if (type === 'busted') for (const player of players) field.fallen.add(player.playerId);
  }

  function post({ type, playerId, luggage, declined }) {
    if (type === 'seat' && !luggage) field.undrawn.delete(playerId);
    if (type !== 'answer' || declined || requests.get(playerId) !== 'withdrawal') return;
    requests.delete(playerId);
    count(playerId, -1);
  }

  function place({ playerId, place }, later, where) {
    ensure(field.fallen.delete(playerId), PLACED, () => `${where} places ${playerId}, who has not bust.`);
    finish(playerId, { place, entries: field.entries }, where);
    const survivors = [...field.finishes.values()].filter(({ stack }) => stack).length;
    const apart = later.findIndex((event) => event.type !== 'playerPlaced' || event.place !== place);
    const ahead = field.remaining.size - apart + survivors;
    ensure(place === ahead + 1, PLACED, () => `${where} gives place ${place}, with ${ahead} players ahead.`);
  }

  function enter(event, later, where) {
    const { type, playerId, to, messages } = event;
    if (type === 'entryTaken') {
      ensure(!field.remaining.has(playerId), SEATS, () => `${where} enters ${playerId}, who is still in.`);
      count(playerId, 1);
    }
    if (type === 'letterTaken') messages.forEach(hear);
    if (type === 'letterSent' || type === 'messagesHeld') messages.forEach(post);
    if (type === 'letterSent') held.delete(to);
    if (type === 'messagesHeld') held.set(to, [...(held.get(to) ?? []), ...messages]);
    if (type === 'playerPlaced') place(event, later, where);
    if (type === 'playerSurvived') {
      field.undrawn.delete(playerId);
      finish(playerId, { stack: event.stack }, where);
    }
  }

  /** As `{ playerId, place, stack }`. A seated player's chips are in the table's own book. */
  function whereabouts() {
    const inPost = [...book.letters(), ...[...held].map(([to, messages]) => ({ to, messages }))];
    const travellers = inPost.flatMap(({ to, messages }) =>
      messages.flatMap(({ type, playerId, luggage, players }) => {
        const place = `on the way to ${to}`;
        if (type === 'busted') return players.map(({ playerId }) => ({ playerId, place, stack: 0 }));
        return ['seat', 'moved'].includes(type)
          ? { playerId, place, stack: luggage?.stack ?? startingStack }
          : [];
      }),
    );
    const all = (playerIds, place, stack) => [...playerIds].map((playerId) => ({ playerId, place, stack }));
    return [
      ...all(field.undrawn, 'waiting for the draw', startingStack),
      ...all(field.fallen, 'waiting to be placed', 0),
      ...[...book.tables.keys()].flatMap((table) => all(book.chipsAt(table).seated(), `at ${table}`, 0)),
      ...travellers,
    ];
  }

  function takeCensus(where) {
    const found = whereabouts();
    const places = new Map();
    for (const { playerId, place } of found) {
      const other = places.get(playerId) ?? (field.remaining.has(playerId) ? undefined : 'out');
      ensure(!other, SEATS, () => `After ${where}, ${playerId} is both ${other} and ${place}.`);
      places.set(playerId, place);
    }
    const lost = [...field.remaining].find((playerId) => !places.has(playerId));
    ensure(!lost, PLACED, () => `After ${where}, ${lost} has no seat and no place, and is in no letter.`);

    const chips = total([
      ...[...found, ...field.finishes.values()].map(({ stack = 0 }) => stack),
      ...[...book.tables.keys()].map((table) => book.chipsAt(table).stacks()),
    ]);
    ensure(
      chips === field.issued,
      CHIPS,
      () => `After ${where}, stacks of ${field.issued} come to ${chips}.`,
    );
  }

  return Object.assign(field, {
    tournament({ events }, where) {
      for (const [index, event] of events.entries()) enter(event, events.slice(index + 1), where);
      takeCensus(where);
    },
    table({ events }, where) {
      for (const { type, amount } of events) if (type === 'chipsBought') field.issued += amount;
      takeCensus(where);
    },
  });
}
