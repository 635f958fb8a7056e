import { MINUTE, SECOND } from '../clock.ts';
import { ensure, PROGRESS } from './violation.ts';

/** A payout's retry, SQS's rounding, the stream's poll and the skew. The sweep alone cannot meet it. */
const BY_TIMER_MS = 6 * SECOND;
const BY_SWEEP_MS = MINUTE + 10 * SECOND;
/** For the stream's backlog and the retries to clear. */
const AFTERMATH_MS = 20 * SECOND;

export const MOVES = new Set(['folded', 'checked', 'called', 'raised', 'broughtIn', 'discarded']);

/**
 * Works out every deadline from the events, never from `dueAt`. One that was set in a calm must be met within
 * seconds, and any other by the first sweep after the faults have paused.
 */
export function deadlineCheck({ clock, faults, counts }) {
  const tables = new Map();

  function enter(table, event, { stream, version, time }) {
    const { waits, debts } = table;
    const { type, playerId } = event;
    const wait = (what, dueAt) => waits.set(what, { dueAt, setAt: clock.now });
    const meet = (what) => {
      const { dueAt, setAt } = waits.get(what) ?? {};
      if (dueAt <= time && what === 'turn')
        counts.add(isCalmSince(setAt) ? 'turn due in a calm' : 'turn due in a storm');
      waits.delete(what);
    };
    if (MOVES.has(type)) meet('turn');
    else if (type === 'turnStarted' || type === 'turnRestarted')
      wait('turn', event.at + event.turnMs + event.bankMs);
    else if (type === 'clockCalled') waits.get('turn').dueAt = event.deadline;
    else if (type === 'timedOut')
      ensure(
        waits.get('turn').dueAt <= time,
        PROGRESS,
        () => `${stream}@${version} times a player out early.`,
      );
    else if (type === 'nextHandScheduled') event.at === null ? meet('deal') : wait('deal', event.at);
    else if (type === 'handStarted') meet('deal');
    else if (type === 'seatHeld' || type === 'holdRestarted') wait(`hold for ${playerId}`, event.until);
    else if (['holdLapsed', 'waitlistLeft', 'playerSat'].includes(type)) meet(`hold for ${playerId}`);
    else if (type === 'closingStarted') {
      for (const what of waits.keys()) if (what.startsWith('hold')) meet(what);
    } else if (type === 'payoutOwed') {
      debts.push({ playerId, what: `payout ${version} of ${event.reason} to ${playerId}` });
      wait(debts.at(-1).what, event.at);
    } else if (type === 'chipsSent') {
      const oldest = debts.findIndex((debt) => debt.playerId === playerId);
      meet(debts.splice(oldest, 1)[0].what);
    }
    if (type === 'handStarted' || type === 'handEnded') table.isInHand = type === 'handStarted';

    if (type === 'letterSent') wait(`letter ${event.number} for ${event.to}`, time);
    if (type === 'letterTaken') tables.get(event.from).waits.delete(`letter ${event.number} for ${stream}`);
    if (type === 'rebuyOffered' || type === 'rebuyOfferRestarted')
      wait('end of the rebuy offer', event.until);
    if (type === 'rebuyOfferEnded') meet('end of the rebuy offer');
    if (type === 'talksOpened') wait('end of the talks', event.until);
    if (type === 'talksEnded') meet('end of the talks');
    if (stream.startsWith('tournament/')) enterInTournament(table, event, wait, meet);
  }

  function enterInTournament(tournament, { type, settings, at, until }, wait, meet) {
    if (type === 'tournamentCreated') {
      tournament.maxPauseMs = settings.maxPauseMinutes * MINUTE;
      if (settings.startsAt !== null) wait('start', settings.startsAt);
    }
    if (type === 'paused') wait('end of the pause', at + tournament.maxPauseMs);
    if (type === 'leftAlone') wait('end of the wait for a re-entry', until);
    if (type === 'workPutOff') wait('work that was put off', at);
    if (type === 'playStarted' || type === 'endingStarted') meet('start');
    if (type === 'resumed' || type === 'endingStarted') meet('end of the pause');
    if (type === 'entryTaken' || type === 'endingStarted') meet('end of the wait for a re-entry');
  }

  const isCalmSince = (time) => faults.lastAt < time - AFTERMATH_MS;

  return {
    isWaiting: (stream) => tables.get(stream).waits.size > 0,

    committed(commit) {
      const { stream, version, events } = commit;
      if (stream.startsWith('wallet/')) return;
      const table = tables.get(stream) ?? { waits: new Map(), debts: [], isInHand: false };
      tables.set(stream, table);
      table.waits.delete('work that was put off');
      for (const event of events) enter(table, event, commit);
      const hasClock = !table.isInHand || table.waits.has('turn');
      ensure(hasClock, PROGRESS, () => `${stream}@${version} leaves a hand waiting for nobody.`);
    },

    secondPassed() {
      for (const [stream, { waits }] of tables) {
        for (const [what, { dueAt, setAt }] of waits) {
          const limit = isCalmSince(setAt)
            ? dueAt + BY_TIMER_MS
            : Math.max(dueAt, faults.lastAt) + BY_SWEEP_MS;
          ensure(
            clock.now <= limit,
            PROGRESS,
            () => `The ${what} at ${stream} is ${clock.now - dueAt} ms late.`,
          );
        }
      }
    },
  };
}
