import { type Fault, found, type Report } from '../../../domain/audit/report.ts';
import { tableStream } from '../../../domain/log/transfer.ts';
import type { SealKey } from '../../../domain/protocol/room/seals.ts';
import { watchFor } from '../../../domain/seals/against-log.ts';
import { claimsIn } from '../../../domain/seals/claims.ts';
import { openSeal, withEndorsed } from '../../../domain/seals/signatures.ts';
import { UnusableFile } from '../log/log-command.ts';
import { readKeys, someKeys } from './keys.ts';
import { readSavedFile } from './saved-file.ts';

async function readSeals(file: string) {
  const saved = await readSavedFile(file);
  if (typeof saved === 'string') throw new UnusableFile(`Cannot read the seals in ${file}. ${saved}`);
  if (saved.seals.length === 0) throw new UnusableFile(`There is no seal in ${file}.`);
  return { file, seals: saved.seals, keys: saved.keys };
}

/** The part of an audit that holds the log to players' seals. Its files are read before the log is. */
export async function startSealAudit(files: readonly string[], keysFile: string | undefined) {
  const pinned = keysFile === undefined ? undefined : await readKeys(keysFile);
  const saved: Awaited<ReturnType<typeof readSeals>>[] = [];
  for (const file of files) saved.push(await readSeals(file));
  const watch = watchFor(saved.flatMap(({ seals }) => seals.flatMap((seal) => claimsIn(seal) ?? [])));

  async function addTo(report: Report, ownKeys: readonly SealKey[] | undefined): Promise<Report> {
    const trusted = pinned
      ? await withEndorsed(pinned, ownKeys ?? [])
      : someKeys(ownKeys, 'This log comes with none, so give --keys.');
    const [faults, notices]: [Fault[], Fault[]] = [[], []];
    for (const { kid } of pinned?.filter(({ x }) => !ownKeys?.some((own) => own.x === x)) ?? []) {
      const message = `The log does not come with the key ${kid}. If the room never published it, what it signed counts for nothing.`;
      notices.push({ stream: null, version: null, ...found('unlisted-key', message) });
    }
    const counts = { held: 0, broken: 0, forged: 0, elsewhere: 0 };
    for (const { file, seals, keys: offered } of saved) {
      // A restore can lose a key that was made since the backup. The key before it vouches for it still.
      const keys = await withEndorsed(trusted, offered);
      for (const seal of seals) {
        const claims = await openSeal(seal, keys);
        if ('forged' in claims) {
          counts.forged++;
          const message = `A seal in ${file} is forged, and counts for nothing. ${claims.forged}`;
          notices.push({ stream: null, version: null, ...found('forged-seal', message) });
        } else if (report.table !== null && claims.stream !== tableStream(report.table)) counts.elsewhere++;
        else {
          const { stream, version } = claims;
          const finding = watch.check(claims);
          counts[finding ? 'broken' : 'held']++;
          if (finding)
            faults.push({
              stream,
              version,
              ...finding,
              message: `${finding.message} The seal is in ${file}.`,
            });
        }
      }
    }
    return {
      ...report,
      ok: report.ok && faults.length === 0,
      faults: [...report.faults, ...faults],
      notices: [...report.notices, ...notices],
      seals: counts,
    };
  }

  return { take: watch.take, addTo };
}
