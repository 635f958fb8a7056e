import { balanceCheck } from './balance.ts';
import { featureCount } from './features.ts';
import { fieldCheck } from './field.ts';
import { handForHandCheck } from './hand-for-hand.ts';
import { purseCheck } from './purse.ts';
import { stallCheck } from './stalls.ts';

const tournamentIdOf = (stream) => /^(?:tournament\/(\w+)|(?:table|roster)\/(\w+)[tr]\d+)$/.exec(stream);

/** One tournament's checks, and what more than one of them needs to know. */
function openBook({ tournamentId: id, settings }, { chips, letters, deadlines, counts }) {
  const stream = `tournament/${id}`;
  const book = {
    id,
    stream,
    settings,
    hasStarted: false,
    endedBy: undefined,
    isClosed: false,
    /** Its last commit had no room for all its letters. */
    hasWorkLeft: false,
    /** What each place wins, once that is fixed. */
    payouts: undefined,
    /** By stream, with the last orders that each has taken. */
    tables: new Map(),
    chipsAt: (table) => chips.tables.get(table),
    letters: () => [...letters.onTheirWay].filter(({ from, to }) => from === stream || to === stream),
  };
  book.field = fieldCheck(book);
  book.purse = purseCheck(book);
  book.rounds = handForHandCheck(book, counts);
  book.checks = [
    book.field,
    book.purse,
    book.rounds,
    balanceCheck(book, counts),
    stallCheck(book, deadlines),
    featureCount(book, counts),
  ];
  return book;
}

function enterInTournament(book, { events }) {
  book.hasWorkLeft = events.at(-1).type === 'workPutOff';
  for (const event of events) {
    if (event.type === 'playStarted') book.hasStarted = true;
    if (event.type === 'prizesFixed') book.payouts = event.payouts;
    if (event.type === 'endingStarted') book.endedBy = event.cause;
    if (event.type === 'tournamentClosed') book.isClosed = true;
  }
}

function enterAtTable({ tables }, { stream, events }) {
  const table = tables.get(stream) ?? { isInHand: false, isOffering: false, sent: 0, orders: undefined };
  tables.set(stream, table);
  for (const { type, messages, number } of events) {
    if (type === 'handStarted' || type === 'handEnded') table.isInHand = type === 'handStarted';
    if (type === 'rebuyOffered' || type === 'rebuyOfferEnded') table.isOffering = type === 'rebuyOffered';
    if (type === 'letterTaken') table.orders = messages.at(-1).orders;
    if (type === 'letterSent') table.sent = number;
  }
}

/** Gives each commit of a tournament, its rosters and its tables to that tournament's checks. */
export function tournamentCheck(sources) {
  const books = new Map();
  return {
    books,
    committed(commit) {
      const { stream, version, events } = commit;
      const [first] = events;
      if (first.type === 'tournamentCreated') books.set(first.tournamentId, openBook(first, sources));
      const [, own, parent] = tournamentIdOf(stream) ?? [];
      const book = books.get(own ?? parent ?? first.tournamentId);
      if (!book) return;
      const [kind] = stream.split('/');
      if (kind === 'tournament') enterInTournament(book, commit);
      if (kind === 'table') enterAtTable(book, commit);
      const where = `${stream}@${version}`;
      for (const check of book.checks) check[kind]?.(commit, where);
    },
  };
}
