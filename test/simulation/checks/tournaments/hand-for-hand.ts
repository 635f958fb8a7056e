import { ensure, IN_STEP, PLACED } from '../violation.ts';

/**
 * Goes by the hands that tables deal, and not by their permits. A stage is a round, or a stretch of free play. Each
 * hand belongs to the stage of the last letter that its table has taken.
 */
export function handForHandCheck(book, counts) {
  /** The round of each stage so far, or null for free play. */
  const stages = [null];
  /** Each table that has been written to and not dismissed, with the last round that it has said it finished. */
  const rested = new Map();
  const stageOfLetter = new Map();
  const tables = new Map();
  let lastDealt = 0;

  const rounds = {
    /** Whether the tournament's last commit was one that may not place or move anyone. */
    isWaiting: false,
  };

  function write({ to, number, messages }) {
    const round = messages.at(-1).orders.round?.number ?? null;
    if (round !== stages.at(-1)) stages.push(round);
    stageOfLetter.set(`${to} ${number}`, stages.length - 1);
    if (messages.some(({ type }) => type === 'dismiss')) rested.delete(to);
    else if (number === 1) rested.set(to, 0);
  }

  function checkBubble(where) {
    const { remaining, fallen } = book.field;
    ensure(fallen.size === 0, PLACED, () => `${where} leaves ${[...fallen]} bust, and with no place.`);
    const paid = book.payouts?.filter((prize) => prize > 0).length;
    const isBubble = paid > 0 && remaining.size === paid + 1 && remaining.size > book.settings.seats;
    ensure(
      !isBubble || book.endedBy || stages.at(-1) !== null,
      IN_STEP,
      () => `${where} plays on freely with ${remaining.size} left and ${paid} paid.`,
    );
  }

  function deal(table, where) {
    ensure(table.stage >= lastDealt, IN_STEP, () => `${where} deals a hand that another table is past.`);
    if (stages[table.stage] !== null) {
      ensure(table.dealtIn !== table.stage, IN_STEP, () => `${where} deals a second hand in one round.`);
      const [behind] =
        [...tables].find(
          ([stream, other]) =>
            other !== table && other.dealtIn < table.stage && book.tables.get(stream).isInHand,
        ) ?? [];
      ensure(!behind, IN_STEP, () => `${where} deals while ${behind} is playing the hand before.`);
      lastDealt = table.stage;
      counts.add('hand dealt hand-for-hand');
    }
    table.dealtIn = table.stage;
  }

  return Object.assign(rounds, {
    tournament({ events }, where) {
      const before = stages.length;
      for (const event of events) {
        if (event.type === 'letterSent' && event.to.startsWith('table/')) write(event);
        if (event.type !== 'letterTaken') continue;
        for (const { type, round } of event.messages)
          if (type === 'rested' && rested.has(event.from)) rested.set(event.from, round);
      }
      const round = stages.length === before ? stages.at(-1) : null;
      rounds.isWaiting =
        book.hasWorkLeft || (round !== null && [...rested.values()].some((last) => last < round));
      if (!rounds.isWaiting) checkBubble(where);
    },

    table({ stream, events }, where) {
      const table = tables.get(stream) ?? { stage: 0, dealtIn: undefined };
      tables.set(stream, table);
      for (const { type, number } of events) {
        if (type === 'letterTaken') table.stage = stageOfLetter.get(`${stream} ${number}`);
        if (type === 'handStarted') deal(table, where);
      }
    },
  });
}
