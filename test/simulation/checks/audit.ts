import { isDeepStrictEqual } from 'node:util';
import { cutLog } from '../../../clients/cli/log/cut-log.ts';
import { startAudit } from '../../../domain/audit/audit.ts';
import { AUDITED_KINDS } from '../../../domain/kinds.ts';
import { rawLogOf } from '../../../functions/services/log/raw-log.ts';
import { openMemoryStore } from '../memory-store.ts';
import { ensure, REPLAY } from './violation.ts';

/** The room's own audit, which decides every command again. It must have seen all that the checks saw. */
export async function checkAudit({ table, counts, observe: { chips, seals } }) {
  const log = await cutLog(rawLogOf(openMemoryStore(table), AUDITED_KINDS));
  const audit = startAudit(AUDITED_KINDS);
  for await (const record of seals.heldAgainst(log.records)) audit.take(record);
  const report = audit.finish(log.end());
  const [finding] = [...report.faults, ...report.notices];
  ensure(!finding, REPLAY, () => `The audit found ${JSON.stringify(finding)}`);

  ensure(
    !report.lettersInFlight,
    REPLAY,
    () => `The audit finds ${report.lettersInFlight} letters on their way.`,
  );

  const found = { commits: report.commits, hands: report.hands, ...report.chips };
  const booked = {
    commits: counts.of('commit'),
    hands: counts.of('event handEnded'),
    granted: chips.books.granted,
    wallets: chips.books.inWallets,
    inPlay: 0,
    rake: chips.rake(),
  };
  ensure(
    isDeepStrictEqual(found, booked),
    REPLAY,
    () => `The audit counts ${JSON.stringify(found)}, and the checks ${JSON.stringify(booked)}.`,
  );
}
