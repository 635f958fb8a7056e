import { readFile, stat } from 'node:fs/promises';
import { decodeBuffer } from 'encoding-sniffer';
import { DEFAULT_REPLAY_FILE_MB } from '../../../domain/limits.ts';
import { BY_MARK, NOT_TEXT } from './encoding.ts';

const TOO_LARGE = 'The file is too large to read at once.';
const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'There is no such file.',
  ENOTDIR: 'There is no such file.',
  EISDIR: 'This is a directory: name a file in it.',
  EACCES: 'Permission to read the file was denied.',
  ERR_FS_FILE_TOO_LARGE: TOO_LARGE,
  ERR_STRING_TOO_LONG: TOO_LARGE,
};

const SNIFFED_CHARACTERS = 1024;
/** About a tenth of compressed data is control characters. A stray one in text spoils only its own hand. */
const BINARY_SHARE = 0.03;

/** `chosenMb` is `--max-file-mb`, from a command that has that option. */
export async function readText(
  file: string,
  chosenMb?: number,
): Promise<{ text: string } | { fault: string }> {
  try {
    const fault = await faultInSize(file, chosenMb);
    if (fault) return { fault };
    const text = decodeBuffer(await readFile(file), BY_MARK);
    return isBinary(text) ? { fault: NOT_TEXT } : { text };
  } catch (error) {
    return { fault: causeOf(error) };
  }
}

export async function faultInSize(file: string, chosenMb: number | undefined): Promise<string | undefined> {
  const maxMb = chosenMb ?? DEFAULT_REPLAY_FILE_MB;
  if ((await stat(file)).size <= maxMb * 1024 * 1024) return undefined;
  const advice = chosenMb === undefined ? '' : ' Split it between two hands, or raise --max-file-mb.';
  return `The file is over the limit of ${maxMb} MB.${advice}`;
}

/** Any error that is not the system's is thrown on. */
export function causeOf(error: unknown): string {
  if (!(error instanceof Error && 'code' in error)) throw error;
  return CAUSES[String(error.code)] ?? `The file cannot be read: ${error.message}.`;
}

export function isBinary(text: string): boolean {
  const start = text.slice(0, SNIFFED_CHARACTERS);
  const controls = [...start].filter((character) => character < ' ' && !'\t\n\r'.includes(character));
  return controls.length > start.length * BINARY_SHARE;
}
