import { total } from '../total.ts';
import { CHIPS, ensure } from '../violation.ts';

/** The wallets pay for just what the tables gave out, and have been paid all of it by the tournament's close. */
export function purseCheck(book) {
  const { entry, bounty, addOn, addedPrize, startingStack } = book.settings;
  /** By player: what their wallet shows, and what they did in play. */
  const accounts = new Map();

  function accountOf(playerId) {
    const nothing = { spent: 0, prize: 0, bounties: 0, entries: 0, rebuy: 0, addOn: 0, won: 0, head: 0 };
    if (!accounts.has(playerId)) accounts.set(playerId, nothing);
    return accounts.get(playerId);
  }
  const all = (figure) => total([...accounts.values()].map((account) => account[figure]));
  const costOf = (account) =>
    account.entries * (entry + (bounty?.amount ?? 0)) +
    account.rebuy * entry +
    account.addOn * (addOn?.cost ?? 0);

  /** Not at the close itself, since a request that races it is sent back afterwards. */
  function checkAtRest() {
    for (const [playerId, account] of accounts) {
      const isRight =
        account.spent === (book.hasStarted ? costOf(account) : 0) && account.bounties === account.won;
      ensure(isRight, CHIPS, () => `${book.stream} ends with ${playerId} at ${JSON.stringify(account)}.`);
    }
    const [paidIn, paidOut] = [
      all('spent') + (book.hasStarted ? addedPrize : 0),
      all('prize') + all('bounties'),
    ];
    ensure(paidIn === paidOut, CHIPS, () => `${book.stream} ends with ${paidOut} of ${paidIn} paid.`);
  }

  return {
    accounts,
    checkAtRest,
    pool: () => all('prize'),

    wallet({ events: [{ type, playerId, reason, transfer }] }, where) {
      if (reason.startsWith('addedPrize')) return;
      const account = accountOf(playerId);
      const isRefund = reason.endsWith('Returned');
      ensure(
        !book.isClosed || type === 'chipsSent' || isRefund,
        CHIPS,
        () => `${where} is paid after the close.`,
      );
      if (reason === 'prize' || reason === 'heldPrize') account.prize += transfer.amount;
      else if (reason === 'bounty') account.bounties += transfer.amount;
      else account.spent += type === 'chipsSent' ? transfer.amount : -transfer.amount;
    },

    roster({ events }) {
      for (const { type, playerId, reason } of events) {
        if (type === 'chipsReceived' && reason === 'entry') accountOf(playerId).entries++;
        if (type === 'chipsSent' && reason === 'entryReturned') accountOf(playerId).entries--;
      }
    },

    table({ stream, events }, where) {
      for (const { type, playerId, seat, kind, amount, paid, added } of events) {
        if (type === 'chipsBought') {
          const bought = kind === 'rebuy' ? startingStack : addOn.chips;
          ensure(amount === bought, CHIPS, () => `${where} gives ${amount} chips for ${bought}.`);
          accountOf(book.chipsAt(stream).lastAt(seat))[kind]++;
        }
        if (type !== 'bountyWon') continue;
        accountOf(playerId).won += paid;
        accountOf(playerId).head += added;
      }
    },

    tournament({ events }) {
      for (const { type, playerId } of events) {
        if (type === 'entryTaken') accountOf(playerId).head = bounty?.amount ?? 0;
        if (type === 'playerSurvived') accountOf(playerId).won += accountOf(playerId).head;
      }
    },
  };
}
