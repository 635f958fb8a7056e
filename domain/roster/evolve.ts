import { evolvePurse } from '../contest/purse.ts';
import { invariant } from '../invariant.ts';
import { chipsIn } from '../log/letters.ts';
import { type Entrant, entrantOf, type Roster, type RosterEvent } from './roster.ts';

const NEWCOMER = { isIn: false, entries: 0, addOns: 0, brought: 0, prize: 0, bounties: 0 };

export function evolveRoster(roster: Roster | null, event: RosterEvent): Roster {
  if (event.type === 'rosterOpened') {
    const id = event.rosterId;
    return { id, entrants: [], survivors: [], isSettling: false, sent: 0, taken: 0, held: 0, owed: [] };
  }
  invariant(roster, 'a roster is opened before anything else');
  switch (event.type) {
    case 'requestMade': {
      const { playerId, kind, chips } = event;
      const known = entrantOf(roster, playerId) ? [] : [{ playerId, ...NEWCOMER }];
      const listed = { ...roster, entrants: [...roster.entrants, ...known] };
      return changed(listed, playerId, (entrant) => ({ ...entrant, asked: { kind, chips } }));
    }
    case 'requestGranted':
      return changed(roster, event.playerId, granted);
    case 'requestDeclined':
      return changed(roster, event.playerId, ({ asked: _, ...entrant }) => entrant);
    case 'entrantFinished': {
      const finish = { place: event.place, entries: event.entries };
      return changed(roster, event.playerId, (entrant) => ({ ...entrant, isIn: false, brought: 0, finish }));
    }
    case 'entrantSurvived': {
      const survivors = [...roster.survivors, event.playerId];
      return changed({ ...roster, survivors }, event.playerId, (entrant) => ({
        ...entrant,
        stack: event.stack,
      }));
    }
    case 'entryRefunded':
      return changed(roster, event.playerId, unregistered);
    case 'settlingStarted':
      return { ...roster, isSettling: true, survivors: [] };
    case 'letterTaken':
      return { ...roster, taken: event.number, held: roster.held + event.chips };
    case 'letterSent': {
      const isSettling = roster.isSettling && event.messages.every(({ type }) => type !== 'settled');
      return { ...roster, isSettling, sent: event.number, held: roster.held - chipsIn(event.messages) };
    }
    case 'payoutOwed':
      return evolvePurse(credited(roster, event), event);
    default:
      return evolvePurse(roster, event);
  }
}

/** Someone who has no entry, and has asked for none, is not kept. */
function changed(roster: Roster, playerId: string, change: (entrant: Entrant) => Entrant): Roster {
  const entrants = roster.entrants
    .map((entrant) => (entrant.playerId === playerId ? change(entrant) : entrant))
    .filter(({ entries, asked }) => entries > 0 || asked);
  return { ...roster, entrants };
}

function unregistered(entrant: Entrant): Entrant {
  return { ...entrant, ...NEWCOMER };
}

function granted({ asked, ...entrant }: Entrant): Entrant {
  invariant(asked, 'only a request is granted');
  const paid = { ...entrant, brought: entrant.brought + asked.chips };
  switch (asked.kind) {
    case 'entry': {
      const { finish: _, ...unplaced } = paid;
      return { ...unplaced, isIn: true, entries: entrant.entries + 1 };
    }
    case 'withdrawal':
      return unregistered(entrant);
    case 'rebuy':
      return paid;
    case 'addOn':
      return { ...paid, addOns: entrant.addOns + 1 };
  }
}

function credited(
  roster: Roster,
  { playerId, reason, amount }: Extract<RosterEvent, { type: 'payoutOwed' }>,
) {
  const total = reason === 'bounty' ? 'bounties' : (reason === 'prize' || reason === 'heldPrize') && 'prize';
  return total
    ? changed(roster, playerId, (entrant) => ({ ...entrant, [total]: entrant[total] + amount }))
    : roster;
}
