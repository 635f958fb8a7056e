import { CHOICE, ensure, ROTATION } from './violation.ts';

/** A run of the formats goes on until it has met each of these. */
export const FORMATS = ['change of game', 'bomb pot', 'two boards', 'event secondRunAgreed', 'chances shown'];

/** Follows consent, the big blind and the game of each hand, through mixes and bomb pots. */
export function formatCheck(counts) {
  const tables = new Map();

  function checkBigBlind(table, { player }, where) {
    const { players } = table.hand;
    const [big, last] = [players[player], table.lastBig];
    table.lastBig = big;
    if (!last || table.settings.tournamentId) return;
    const stepsTo = ({ seat }) => (seat - last.seat + table.settings.seats) % table.settings.seats;
    ensure(
      big.playerId !== last.playerId,
      ROTATION,
      () => `${where} takes a second big blind from ${big.playerId}.`,
    );
    const skipped = players.find((other) => stepsTo(other) > 0 && stepsTo(other) < stepsTo(big));
    ensure(!skipped, ROTATION, () => `${where} lets ${skipped.playerId} skip the big blind.`);
  }

  function start(table, hand, where) {
    const { variant, bombPot, boards } = hand.rules;
    const told = table.announced.get(hand.number) ?? [];
    ensure(
      told.every((next) => next.variant === variant && next.bombPot === Boolean(bombPot)),
      ROTATION,
      () => `${where} deals ${JSON.stringify(hand.rules)} after announcing ${JSON.stringify(told[0])}.`,
    );
    table.announced.delete(hand.number);
    if (bombPot) counts.add('bomb pot');
    if (boards) counts.add('two boards');
    if (table.hand && table.hand.rules.variant !== variant) counts.add('change of game');
    Object.assign(table, { hand, folded: new Set() });
  }

  function enter(table, event, { actor, command }, where) {
    const { type, playerId } = event;
    if (type === 'playerSat') {
      table.willing.delete(playerId);
      if (table.lastBig?.playerId === playerId) table.lastBig = { seat: table.lastBig.seat };
    }
    if (type === 'runItTwiceChosen') table.willing[command.on ? 'add' : 'delete'](actor.id);
    if (type === 'handStarted') start(table, event, where);
    if (type === 'blindPosted' && event.blind === 'big') checkBigBlind(table, event, where);
    if (type === 'folded') table.folded.add(event.player);
    if (type !== 'secondRunAgreed') return;
    const unwilling = table.hand.players.find(
      (each, place) => !table.folded.has(place) && !table.willing.has(each.playerId),
    );
    ensure(!unwilling, CHOICE, () => `${where} runs it twice without the consent of ${unwilling.playerId}.`);
  }

  return {
    committed(commit) {
      const { stream, version, events } = commit;
      if (events[0].type === 'tableCreated')
        tables.set(stream, { settings: events[0].settings, willing: new Set(), announced: new Map() });
      if (tables.has(stream))
        for (const event of events) enter(tables.get(stream), event, commit, `${stream}@${version}`);
    },

    sent({ stream, view, message }) {
      if (message.runOut) counts.add('chances shown');
      // Where there are levels, the clock may pass one before the hand is dealt.
      if (!view?.nextHand || view.settings.sitAndGo || view.floor) return;
      const { announced } = tables.get(stream);
      announced.set(view.nextDeck.hand, [
        ...(announced.get(view.nextDeck.hand) ?? []).slice(0, 1),
        view.nextHand,
      ]);
    },
  };
}
