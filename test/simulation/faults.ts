import { MINUTE, SECOND, START } from './clock.ts';

/** Each fault, with its chance at each opportunity in a storm of ordinary strength. */
export const FAULTS = {
  'crash before a call': 0.002,
  'crash after a call': 0.002,
  'slow call': 0.004,
  throttling: 0.004,
  'transaction conflict': 0.02,
  'lost answer, then a colliding retry': 0.015,
  'lost answer, then a time-out': 0.015,
  'write that lands after its time-out': 0.015,
  'transaction applied in parts': 0.15,
  'store outage': 0.003,
  'late stream record': 0.01,
  'repeated stream record': 0.02,
  'reordered stream record': 0.05,
  'stream outage': 0.003,
  'failure to arm a timer': 0.01,
  'lost timer': 0.04,
  'late timer': 0.04,
  'repeated timer': 0.04,
  'lost sweep': 0.2,
  'failure to queue a webhook': 0.01,
  'receiver down': 0.1,
  'failed push': 0.004,
  'slow reader': 0.0005,
  'room outage': 0.002,
  'gone connection': 0.001,
  'lost $disconnect': 0.4,
  'repeated command': 0.04,
};

const STRENGTHS = [0, 0.3, 1, 1, 3];
/** With `everyFault`, for a kind that has yet to strike, so that even a short run meets them all. */
const OWED_STRENGTH = 50;

export const nameOf = ({ name, request }) => (request ? `${name} for ${request.id}` : name);

/**
 * Storms, each with its own mix of faults, and calms between them. A calm outlasts the sweep's interval, so
 * the checks can ask for recovery many times in a run.
 */
export function weather({ clock, random, counts, trace }, everyFault) {
  const injected = new WeakSet();
  let chances = {};
  let isOver = false;

  clock.spawn(async () => {
    while (!isOver) {
      chances = Object.fromEntries(
        Object.entries(FAULTS).map(([kind, chance]) => [kind, chance * random.pick(STRENGTHS)]),
      );
      await clock.sleep(random.between(MINUTE, 4 * MINUTE));
      chances = {};
      await clock.sleep(random.between(90 * SECOND, 150 * SECOND));
    }
  });

  const faults = {
    /** When the latest fault stopped acting, or will. */
    lastAt: Number.NEGATIVE_INFINITY,

    strikes(kind, invocation = undefined) {
      // An outage at the very start would leave the other faults nothing to strike.
      const isTooSoon = kind.endsWith('outage') && clock.now < START + 30 * SECOND;
      const isOwed = everyFault && !isTooSoon && kind in chances && counts.of(kind) === 0;
      const chance = isOwed ? FAULTS[kind] * OWED_STRENGTH : chances[kind];
      if (!chance || !random.chance(chance)) return false;
      counts.add(kind);
      trace?.(`fault: ${kind}${invocation ? ` in ${nameOf(invocation)}` : ''}`);
      faults.disturb(invocation);
      return true;
    },

    /** With `everyFault`, whether some kind has yet to strike. One that never can must not hold the run for ever. */
    areOwed: () =>
      everyFault && clock.now < START + 30 * MINUTE && Object.keys(FAULTS).some((kind) => !counts.of(kind)),

    disturb(invocation) {
      if (invocation) invocation.isDisturbed = true;
      faults.lastAt = Math.max(faults.lastAt, clock.now);
    },

    /** Draws how long a fault lasts. */
    lasting(minMs, maxMs) {
      const ms = random.between(minMs, maxMs);
      faults.lastAt = Math.max(faults.lastAt, clock.now + ms);
      return ms;
    },

    /** Marks an error as one that the room may log. */
    inject(error) {
      injected.add(error);
      return error;
    },
    isInjected: (error) => injected.has(error),

    stop() {
      isOver = true;
      chances = {};
    },
  };
  return faults;
}
