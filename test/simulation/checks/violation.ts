export const CHIPS = 'chips add up';
export const ONCE = 'no command is lost or run twice';
export const CARDS = 'no hidden card leaves the server';
export const PROGRESS = 'no table stalls';
export const REPLAY = 'every hand can be replayed';
export const CHOICE = "nobody bets unwillingly, or loses a turn to the room's trouble";
export const BOUNDS = 'no cost grows with the room';
export const NAMELESS = 'the log names nobody, and the erased are forgotten';
export const SEATS = 'no player is at two tables';
export const PLACED = 'every entry ends in its place';
export const BALANCE = 'no table stays unbalanced';
export const IN_STEP = 'hand-for-hand keeps the tables in step';
export const ROTATION = 'games and blinds come round as announced';
export const PATCHED = 'patches give exactly the snapshot';
export const CLOSED = 'a club is closed to everyone else';
export const ROLL = "a club's members are those in its log";
export const LOOK_ALIKES = 'no two members look alike';
export const STANDINGS = 'standings count each result once';
export const ERRORS = 'every error has a fault to explain it';

export class Violation extends Error {
  constructor(guarantee, message, options = undefined) {
    super(message, options);
    this.guarantee = guarantee;
  }
}

/** `describe` is a function, since most checks run for every message. */
export function ensure(holds, guarantee, describe) {
  if (!holds) throw new Violation(guarantee, describe());
}
