import { CLOSED, LOOK_ALIKES, ROLL, STANDINGS } from './checks/violation.ts';

/** As in `bugs.ts`. These are looked for in runs of clubs. */
export const CLUB_BUGS = [
  {
    name: "a club's hand that is counted again",
    breaks: STANDINGS,
    file: 'functions/services/standings/books.ts',
    sound: 'replacing(from.version, { ...markKey(book, sourceId), upTo, resumeAt })',
    broken: '{ put: { ...markKey(book, sourceId), upTo, resumeAt, version: 1 } }',
  },
  {
    name: "a club's season that misses what was played before it was added",
    breaks: STANDINGS,
    file: 'functions/services/standings/count-season.ts',
    sound: "if (list === 'table' || list === 'floor')",
    broken: "if (list === 'floor')",
  },
  {
    name: "a club's season that takes results from outside it",
    breaks: STANDINGS,
    file: 'functions/services/standings/books.ts',
    sound: ' && isWithin(book, time)',
    broken: '',
  },
  {
    name: "a club's points for half the field",
    breaks: STANDINGS,
    file: 'domain/standings/points.ts',
    sound: 'SCORING_PERCENT = 34',
    broken: 'SCORING_PERCENT = 50',
  },
  {
    name: "a club's roll that keeps those who have gone",
    breaks: ROLL,
    file: 'functions/services/clubs/plans.ts',
    sound: 'return [...unlisting, ...releasing,',
    broken: 'return [...releasing,',
  },
  {
    name: 'a club that keeps an erased member',
    breaks: ROLL,
    file: 'functions/services/identity/turn-out.ts',
    sound: '() => forgetInClubs(room, playerId)',
    broken: 'async () => {}',
  },
  {
    name: "a club's names that differ by an accent",
    breaks: LOOK_ALIKES,
    file: 'domain/club/look-alikes.ts',
    sound: ".replace(ACCENTS, '')",
    broken: '',
  },
  {
    name: "a club's table that a former member can watch",
    breaks: CLOSED,
    file: 'functions/services/members/doors.ts',
    sound: 'return checkMayWatch(table, playerId, await isMemberOf(room, table.settings.clubId, playerId));',
    broken: 'return checkMayWatch(table, playerId, (await readMemberships(room, playerId)).version > 0);',
  },
  {
    name: 'a club that shows an applicant the inside',
    breaks: CLOSED,
    file: 'functions/services/clubs/views.ts',
    sound: "role !== 'applicant'",
    broken: 'true',
  },
  {
    name: "a club's tournament that anyone can read",
    breaks: CLOSED,
    file: 'functions/services/tournaments/views.ts',
    sound: '?.entries ? undefined : NOT_MEMBER',
    broken: ' && undefined',
  },
  {
    name: "a club's expelled member who keeps the seat",
    breaks: CLOSED,
    file: 'domain/table/decide.ts',
    sound: 'return keepsSeats(draft.state) ? undefined : standUp(',
    broken: 'return true ? undefined : standUp(',
  },
];
