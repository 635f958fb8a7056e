import { tableBook } from './table-book.ts';
import { total } from './total.ts';
import { CHIPS, ensure } from './violation.ts';

const chipsIn = ({ messages }) => total(messages.map(({ chips = 0 }) => chips));

/** Granted chips = wallets + tables + tournaments + letters after every write, and players are shown those figures. */
export function chipCheck(letters) {
  /** Each wallet's balance, by version. */
  const wallets = new Map();
  const tables = new Map();
  /** What each tournament and roster holds. */
  const purses = new Map();
  const books = { granted: 0, inWallets: 0, atTables: 0 };

  function enterInWallet({ stream, version, events }) {
    const balances = wallets.get(stream) ?? [0];
    wallets.set(stream, balances);
    const balance = events.findLast((event) => 'balance' in event)?.balance ?? balances.at(-1);
    ensure(balance >= 0, CHIPS, () => `${stream}@${version} is overdrawn.`);
    for (const event of events) {
      if (event.type === 'walletOpened') books.granted += event.balance;
      if (event.type === 'refilled' || event.type === 'adjusted') books.granted += event.amount;
    }
    books.inWallets += balance - balances.at(-1);
    balances[version] = balance;
  }

  function enterAtTable(commit) {
    const book = tables.get(commit.stream) ?? tableBook();
    tables.set(commit.stream, book);
    const before = book.held();
    book.enter(commit);
    books.atTables += book.held() - before;
  }

  function enterInPurse({ stream, version, events }) {
    let held = purses.get(stream) ?? 0;
    for (const event of events) {
      if (event.type === 'prizeGranted') books.granted += event.amount;
      if (event.type === 'prizeGranted') held += event.amount;
      if (event.type === 'chipsReceived') held += event.transfer.amount;
      if (event.type === 'chipsSent') held -= event.transfer.amount;
      if (event.type === 'letterTaken') held += chipsIn(event);
      if (event.type === 'letterSent') held -= chipsIn(event);
    }
    ensure(held >= 0, CHIPS, () => `${stream}@${version} gives out chips that it does not have.`);
    purses.set(stream, held);
  }

  const entries = {
    wallet: enterInWallet,
    table: enterAtTable,
    tournament: enterInPurse,
    roster: enterInPurse,
  };

  function checkView({ stream, view, version }) {
    const shown =
      total(view.seats.map(({ stack, bet }) => stack + bet)) +
      total(view.hand?.pots.map(({ amount }) => amount) ?? []);
    const inPlay = tables.get(stream).inPlayAt[version];
    ensure(shown === inPlay, CHIPS, () => `${stream}@${version} shows ${shown} chips of ${inPlay}.`);
  }

  return {
    books,
    tables,
    wallets,
    rake: () => total([...tables.values()].map((book) => book.rake())),

    committed: (commit) => entries[commit.stream.split('/')[0]]?.(commit),

    landed() {
      const { granted, inWallets, atTables } = books;
      const inTournaments = total([...purses.values(), ...[...letters.onTheirWay].map(chipsIn)]);
      ensure(
        granted === inWallets + atTables + inTournaments,
        CHIPS,
        () =>
          `${granted} chips were granted, but wallets hold ${inWallets}, tables ${atTables} and tournaments ${inTournaments}.`,
      );
    },

    held: checkView,

    sent(outgoing) {
      const { viewer, message } = outgoing;
      if (message.type === 'wallet') {
        const balance = wallets.get(`wallet/${viewer}`)[message.version];
        ensure(message.wallet.balance === balance, CHIPS, () => `${viewer} was not shown their ${balance}.`);
      }
      if (outgoing.view) checkView(outgoing);
    },
  };
}
