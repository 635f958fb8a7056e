import { createReadStream } from 'node:fs';
import { pipeline } from 'node:stream';
import { DecodeStream } from 'encoding-sniffer';
import { UnreadableLog } from '../../../domain/audit/unreadable-log.ts';
import { BY_MARK, NOT_TEXT } from './encoding.ts';
import { isBinary } from './text-file.ts';

/** An item is at most 400 KB, and escaping it could not make it ten times that. */
const MAX_LINE_LENGTH = 4_000_000;

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'There is no such file.',
  ENOTDIR: 'There is no such file.',
  EISDIR: "This is a directory. A room's data folder is read with --data.",
  EACCES: 'Permission to read the file was denied.',
};

function checkIsText(start: string): void {
  if (start.startsWith('SQLite format')) {
    throw new UnreadableLog('This is a database, not an events file. Name its folder with --data.', 1);
  }
  if (isBinary(start)) throw new UnreadableLog(NOT_TEXT, 1);
}

async function* readChunks(file: string): AsyncGenerator<string> {
  try {
    // A failure reaches the loop that reads the decoder.
    yield* pipeline(
      file === '-' ? process.stdin : createReadStream(file),
      new DecodeStream(BY_MARK),
      () => {},
    );
  } catch (error) {
    if (!(error instanceof Error && 'code' in error)) throw error;
    throw new UnreadableLog(CAUSES[String(error.code)] ?? `The file cannot be read: ${error.message}.`);
  }
}

/**
 * The lines of a file, or of standard input for "-", with any line ending. Blank
 * ones are counted and passed over. Node's own `readline` would also break at a U+2028 inside a string.
 */
export async function* readLines(file: string): AsyncGenerator<{ text: string; line: number }> {
  let [rest, line] = ['', 0];
  for await (const chunk of readChunks(file)) {
    if (line === 0 && rest === '') checkIsText(chunk);
    // A carriage return at the very end waits to see whether a line feed follows it.
    const lines = `${rest}${chunk}`.split(/\r*\n|\r(?=[^\r])/);
    rest = lines.pop() ?? '';
    for (const text of lines.map((padded) => padded.trim())) {
      line++;
      if (text !== '') yield { text, line };
    }
    if (rest.length > MAX_LINE_LENGTH) {
      throw new UnreadableLog('The line is longer than any commit, so this is not an events file.', line + 1);
    }
  }
  if (rest.trim() !== '') yield { text: rest.trim(), line: line + 1 };
}
