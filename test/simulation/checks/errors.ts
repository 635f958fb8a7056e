import { ERRORS, ensure, Violation } from './violation.ts';

/** The room may log the very error that was injected, and no other that a fault led to. */
export function errorCheck({ faults, counts }) {
  return {
    logged(message, { error }, invocation) {
      const isWornOut =
        invocation.isDisturbed && /^Lost \d+ races|is still being answered/.test(error?.message);
      const isUnseen =
        invocation.hasReadPart && /has not taken letter|is still being stored/.test(error?.message);
      if (!faults.isInjected(error) && !isWornOut && !isUnseen)
        throw new Violation(ERRORS, `${invocation.name}: ${message} ${error}`, { cause: error });
      counts.add('error logged');
    },

    ranOutOfTime(invocation) {
      ensure(invocation.isDisturbed, ERRORS, () => `The ${invocation.name} function ran out of time.`);
      counts.add('function time-out');
    },
  };
}
