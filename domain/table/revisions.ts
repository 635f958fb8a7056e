/**
 * Each revision of a table's rules, by what it brought. A commit is always decided again by the revision that it
 * records, so no branch for an earlier one is ever removed.
 */
export const SINCE = {
  /** A deadline that the room itself is late for starts again. */
  lateDeadlines: 2,
  /** A sit-and-go that stops early pays by ICM, and not by the chips. */
  icm: 2,
  /** Clearing a pre-action is not recorded for a player who can no longer set one. */
  quietClearing: 2,
  /** A full guest list makes room for a new guest. */
  lapsingInvitations: 2,
} as const;

export const TABLE_RULES = Math.max(...Object.values(SINCE));
