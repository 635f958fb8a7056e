import type { SealKey } from '../../../domain/protocol/room/seals.ts';
import type { Claims } from '../../../domain/seals/claims.ts';
import { withEndorsed } from '../../../domain/seals/signatures.ts';
import { errorAsJson, openTerminal, print, runOnLog } from '../log/log-command.ts';
import { remoteKeys } from '../log/remote-room.ts';
import { readKeys, someKeys } from '../seals/keys.ts';
import { readSavedFile } from '../seals/saved-file.ts';
import { checkFile, EXIT_CODES, type Report, withContradictions } from './check-files.ts';

export interface VerifyOptions {
  readonly json?: true;
  readonly url?: string;
  readonly keys?: string;
}

/** Given both, the file's keys are the trusted ones, and the room's count only if those endorsed them. */
async function keysFor({ url, keys: file }: VerifyOptions): Promise<readonly SealKey[] | undefined> {
  const pinned = file === undefined ? undefined : await readKeys(file);
  if (url === undefined) return pinned;
  const listed = someKeys(await remoteKeys(url), `No room that signs seals answers at ${url}.`);
  return pinned ? withEndorsed(pinned, listed) : listed;
}

/** `tapis verify`. Returns the exit code. */
export function verify(
  files: readonly string[],
  options: VerifyOptions,
  terminal = openTerminal(),
): Promise<number> {
  const { json } = options;
  return runOnLog(terminal, { onFailure: json && errorAsJson }, async () => {
    const keys = await keysFor(options);
    const found: Report[] = [];
    let hasSeals = false;
    for (const file of files) {
      const saved = await readSavedFile(file);
      if (typeof saved === 'string') found.push({ file, status: 'invalid', message: saved });
      else found.push({ file, ...(await checkFile(saved, keys)) });
      hasSeals ||= typeof saved !== 'string' && saved.hand !== undefined && saved.seals.length > 0;
    }
    const reports = withContradictions(found);
    await print(terminal.out, json ? reports.map(asJson) : reports.flatMap(inWords));
    if (hasSeals && !keys && !json)
      await print(terminal.err, [
        'No seal was checked, so a name or a time could have been changed. Give --url or --keys.',
      ]);
    return reports.reduce<number>((worst, { status }) => Math.max(worst, EXIT_CODES[status]), 0);
  });
}

function asJson({ file, status, message, commitment, entropy, seals }: Report): string {
  return JSON.stringify({
    file,
    status,
    message,
    commitment: commitment ?? null,
    entropy: entropy ?? null,
    seals,
  });
}

function sealLine({ stream, version, time, hand, balance }: Claims): string {
  const what = hand === undefined ? `balance ${balance}` : `end of hand ${hand}`;
  return `  sealed     ${stream} version ${version}, ${what}, ${new Date(time).toJSON()}`;
}

function inWords({ file, status, message, commitment, entropy, seals = [] }: Report): string[] {
  const deck = commitment
    ? [`  commitment ${commitment}`, `  entropy    ${entropy?.join(' ') || 'none'}`]
    : [];
  return [`${file}: ${status}. ${message}`, ...deck, ...seals.map(sealLine)];
}
