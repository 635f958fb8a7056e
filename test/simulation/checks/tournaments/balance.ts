import { total } from '../total.ts';
import { BALANCE, ensure } from '../violation.ts';

/** No table stays unbalanced once its hand has ended. docs/simulation.md says what that means while letters travel. */
export function balanceCheck(book, counts) {
  /** As the tournament has been told, counting those on their way to it, and the most that it was told to keep. */
  const told = new Map();
  /** Those that have not been between hands since the tournament's last commit. */
  const playingOn = new Set();

  function toldOf(stream) {
    if (!told.has(stream)) told.set(stream, { size: 0, keep: null });
    return told.get(stream);
  }
  const mayMove = () =>
    book.hasStarted && !book.endedBy && book.field.undrawn.size === 0 && !book.rounds.isWaiting;
  const isEven = (sizes) =>
    sizes.length === Math.ceil(total(sizes) / book.settings.seats) &&
    Math.max(...sizes) - Math.min(...sizes) <= 1;
  const isBetweenHands = ({ isInHand, isOffering }) => !isInHand && !isOffering;

  function enter({ type, table, from, to, messages }) {
    if (type === 'tableOpened') toldOf(`table/${book.id}t${table}`);
    for (const message of messages ?? []) {
      if (type === 'letterSent' && message.type === 'seat') toldOf(to).size++;
      if (type === 'letterSent' && message.type === 'orders') toldOf(to).keep = message.orders.keep;
      if (message.type === 'moved') toldOf(from).size--;
      if (message.type === 'busted') toldOf(from).size -= message.players.length;
    }
  }

  function checkOrders(where) {
    const tables = [...told.values()];
    const sizes = tables.flatMap(({ size, keep }) => (keep === 0 ? [] : Math.min(size, keep ?? size)));
    for (let movers = total(tables.map(({ size }) => size)) - total(sizes); movers > 0; movers--)
      sizes[sizes.indexOf(Math.min(...sizes))]++;
    ensure(isEven(sizes), BALANCE, () => `The orders of ${where} would leave tables of ${sizes}.`);
  }

  function checkObeyed(stream, where) {
    const table = book.tables.get(stream);
    const { keep, heard } = table.orders;
    const { length } = book.chipsAt(stream).seated();
    const isExcused = !isBetweenHands(table) || heard < table.sent;
    ensure(
      isExcused || length <= (keep ?? length),
      BALANCE,
      () => `${where} keeps ${length}, and not ${keep}.`,
    );
  }

  /** Needs no orders: it counts the seats. */
  function checkAtRest(where) {
    if (playingOn.size > 0 || !mayMove() || book.letters().length > 0) return;
    const sizes = [...book.tables.keys()].map((table) => book.chipsAt(table).seated().length).filter(Boolean);
    ensure(isEven(sizes), BALANCE, () => `After ${where}, tables of ${sizes} are left as they are.`);
    if (sizes.length > 1) counts.add('tables found even');
  }

  return {
    tournament({ events }, where) {
      events.forEach(enter);
      if (mayMove()) checkOrders(where);
      for (const [stream, table] of book.tables) if (!isBetweenHands(table)) playingOn.add(stream);
      checkAtRest(where);
    },

    table({ stream }, where) {
      const table = book.tables.get(stream);
      if (isBetweenHands(table)) playingOn.delete(stream);
      // It may have dealt while its orders were on their way.
      else if (book.letters().some(({ to }) => to === stream)) playingOn.add(stream);
      checkObeyed(stream, where);
      checkAtRest(where);
    },
  };
}
