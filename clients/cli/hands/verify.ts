import { canVerify, NEEDS_UPGRADE, verifyHistory } from '../../../domain/fairness/verify-history.ts';
import { explain, parseJson } from '../../../domain/protocol/parse.ts';
import { type HandHistory, handHistorySchema } from '../../../domain/protocol/play/hand-history.ts';
import { problemSchema } from '../../../domain/protocol/resources.ts';
import { isRefusal } from '../../../domain/refusal.ts';
import { outputTo, printable } from '../io/output.ts';
import { readText } from '../io/text-file.ts';

const EXIT_CODES = { ok: 0, unfair: 1, invalid: 2 } as const;

interface Report {
  readonly file: string;
  readonly status: keyof typeof EXIT_CODES;
  readonly message: string;
  /** For the player to compare with what they saw, and sent, before the deal. */
  readonly commitment: string | null;
  readonly entropy: readonly string[] | null;
}

/** Checks saved JSON hand histories against their decks' commitments. */
export async function verify(files: readonly string[], { json }: { readonly json?: true }): Promise<number> {
  const output = outputTo(process.stdout);
  let exitCode = 0;
  for (const file of files) {
    const report = reportOn(file, await readHistory(file));
    exitCode = Math.max(exitCode, EXIT_CODES[report.status]);
    const lines = json ? [JSON.stringify(report)] : inWords(report);
    await output.write(`${lines.map(printable).join('\n')}\n`);
  }
  return exitCode;
}

/** A string says why the file cannot be read. */
async function readHistory(file: string): Promise<HandHistory | string> {
  const read = await readText(file);
  if ('fault' in read) return read.fault;
  const json = parseJson(read.text);
  if (isRefusal(json))
    return 'This is not JSON. Save the hand with ?format=json: only that form has the proofs.';
  const history = handHistorySchema.safeParse(json.value);
  if (history.success) return canVerify(history.data) ? history.data : NEEDS_UPGRADE;
  // `curl` saves a refusal as readily as a hand.
  const refusal = problemSchema.safeParse(json.value).data;
  return refusal
    ? `This is not a hand but the room's refusal to give one (${refusal.code}): ${refusal.detail}`
    : `This is not a Tapis hand history. ${explain(history.error)}`;
}

function reportOn(file: string, history: HandHistory | string): Report {
  if (typeof history === 'string')
    return { file, status: 'invalid', message: history, commitment: null, entropy: null };
  const verdict = verifyHistory(history);
  const start = history.events.find((event) => event.type === 'handStarted');
  const finding = verdict.ok
    ? `All ${verdict.cardsProven} cards seen are those committed to.`
    : verdict.reason;
  return {
    file,
    status: verdict.ok ? 'ok' : 'unfair',
    message: `Hand ${history.number} at table ${history.tableId}. ${finding}`,
    commitment: start?.commitment ?? null,
    entropy: start?.entropy ?? null,
  };
}

function inWords({ file, status, message, commitment, entropy }: Report): string[] {
  const deck =
    commitment === null ? [] : [`  commitment ${commitment}`, `  entropy    ${entropy?.join(' ') || 'none'}`];
  return [`${file}: ${status}. ${message}`, ...deck];
}
