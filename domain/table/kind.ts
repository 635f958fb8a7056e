import { replaceFormerNames } from '../log/former-names.ts';
import type { StreamKind } from '../log/stream-kind.ts';
import { type TableCommand, tableCommandSchema } from './commands.ts';
import { dueAt } from './deadlines.ts';
import { type TableEvent, tableEventSchema } from './events.ts';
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

export const tableKind: StreamKind<Table, TableCommand, TableEvent> = {
  name: 'table',
  format: 2,
  formatOf: (command, events) => (isInFormat2(command) || events.some(isInFormat2) ? 2 : 1),
  rules: TABLE_RULES,
  commandSchema: tableCommandSchema,
  eventSchema: tableEventSchema,
  evolve: evolveTable,
  dueAt,
  checkpoints: {
    version: 2,
    read: ({ version, state }) => tableStateSchema.parse(version > 1 ? state : replaceFormerNames(state)),
    isDue: (events) => events.some((event) => event.type === 'handStarted'),
  },
};
