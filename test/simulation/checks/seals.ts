import { watchFor } from '../../../domain/seals/against-log.ts';
import { claimsIn } from '../../../domain/seals/claims.ts';
import { contradictionsAmong } from '../../../domain/seals/contradiction.ts';
import { covers } from '../../../domain/seals/digest.ts';
import { checkHistory } from '../../../domain/table/audit/check-history.ts';
import { ensure, REPLAY } from './violation.ts';

/** Whatever crashes, is renamed or is erased, an honest room gives nobody a seal that counts against it. */
export function sealCheck(counts) {
  const given = [];
  return {
    sent({ message }) {
      if (!message.seal) return;
      const claims = claimsIn(message.seal);
      given.push(claims);
      counts.add(message.events ? 'hand sealed' : 'wallet sealed');
      const fault =
        message.events && (covers(claims, message) ? checkHistory(message) : 'Its digest is wrong.');
      ensure(!fault, REPLAY, () => `Hand ${claims.hand} of ${claims.stream} would not verify. ${fault}`);
    },

    /** Passes the final log on, and at its end holds every seal to it. */
    async *heldAgainst(records) {
      const watch = watchFor(given);
      for await (const record of records) {
        watch.take(record);
        yield record;
      }
      const [pair] = contradictionsAmong(given.map((claims) => ({ claims })));
      ensure(!pair, REPLAY, () => pair.reason);
      for (const claims of given) {
        const finding = watch.check(claims);
        ensure(!finding, REPLAY, () => `${claims.stream} version ${claims.version}: ${finding.message}`);
      }
    },
  };
}
