import { replaceFormerNames } from '../log/former-names.ts';
import type { StreamKind } from '../log/stream-kind.ts';
import { FIRST_PROTOCOL } from '../protocol/first-protocol.ts';
import { type TableCommand, tableCommandSchema } from './commands.ts';
import { dueAt } from './deadlines.ts';
import { isFloorEvent, type TableEvent, tableEventSchema } from './events.ts';
import { evolveTable } from './evolve/table.ts';
import { TABLE_RULES } from './revisions.ts';
import { type Table, tableStateSchema } from './state.ts';

/** Format 2 has no names. It also brought late deadlines, absent players, an admin's closing and a pre-action's price. */
function isInFormat2(stored: TableCommand | TableEvent): boolean {
  switch (stored.type) {
    case 'releaseAbsent':
    case 'turnRestarted':
    case 'timeLost':
    case 'sitOutRestarted':
    case 'holdRestarted':
    case 'invitationLapsed':
    case 'shut':
      return true;
    case 'create':
      return stored.creator.name === undefined;
    case 'sit':
    case 'joinWaitlist':
    case 'playerFinished':
      return stored.name === undefined;
    case 'eject':
      return stored.erased !== undefined;
    case 'preAct':
    case 'preActionSet':
      return stored.price !== undefined;
    case 'playerLeft':
    case 'leavingStarted':
      return stored.cause === 'absent';
    default:
      return false;
  }
}

function needsFormat3(settings: Table['settings']): boolean {
  const { variant, clubId, mix, boards, bombPots, runItTwice, runOutSeconds } = settings;
  return isLaterVariant(variant) || [clubId, mix, boards, bombPots, runItTwice, runOutSeconds].some(Boolean);
}

/** Formats 1 and 2 have the games that the first protocol has. */
function isLaterVariant(variant: string): boolean {
  return !FIRST_PROTOCOL.variant.includes(variant);
}

/** Format 3 brought tournaments, clubs and the home-game formats. Most of what their tables do is in an earlier one. */
function isInFormat3(stored: TableCommand | TableEvent): boolean {
  if (('pass' in stored && stored.pass) || ('settings' in stored && needsFormat3(stored.settings)))
    return true;
  switch (stored.type) {
    case 'takeLetters':
    case 'answerDeal':
    case 'expel':
    case 'runItTwice':
    case 'secondRunAgreed':
    case 'runOutTimed':
      return true;
    case 'handStarted': {
      const { players, mix, rules } = stored;
      const hasBounties = players.some(({ bounty }) => bounty !== undefined);
      return hasBounties || isLaterVariant(rules.variant) || Boolean(mix ?? rules.boards ?? rules.bombPot);
    }
    case 'levelReached':
      return 'bigBlindAnte' in stored.stakes;
    default:
      return isFloorEvent(stored);
  }
}

function formatOf(command: TableCommand, events: readonly TableEvent[]): number {
  if (isInFormat3(command) || events.some(isInFormat3)) return 3;
  return isInFormat2(command) || events.some(isInFormat2) ? 2 : 1;
}

export const tableKind: StreamKind<Table, TableCommand, TableEvent> = {
  name: 'table',
  format: 3,
  formatOf,
  rules: TABLE_RULES,
  commandSchema: tableCommandSchema,
  eventSchema: tableEventSchema,
  evolve: evolveTable,
  dueAt,
  lettersTaken: ({ floor }) => floor?.taken ?? 0,
  checkpoints: {
    version: 3,
    write: (state) => ({ version: state.floor || needsFormat3(state.settings) ? 3 : 2, state }),
    read: ({ version, state }) => tableStateSchema.parse(version > 1 ? state : replaceFormerNames(state)),
    isDue: (events) => events.some((event) => event.type === 'handStarted'),
  },
};
