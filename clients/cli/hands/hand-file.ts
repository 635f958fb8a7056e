import { closeSync, openSync, readSync } from 'node:fs';
import { getEncoding } from 'encoding-sniffer';
import { type Reading, readHands, unreadableFile } from '../../../domain/history/replay.ts';
import { BY_MARK, NOT_TEXT } from '../io/encoding.ts';
import { causeOf, faultInSize, isBinary } from '../io/text-file.ts';

const PIECE_BYTES = 1024 * 1024;

function* piecesOf(file: string): Generator<string, void> {
  const descriptor = openSync(file, 'r');
  try {
    const buffer = Buffer.alloc(PIECE_BYTES);
    const read = () => buffer.subarray(0, readSync(descriptor, buffer));
    let bytes = read();
    const decoder = new TextDecoder(getEncoding(bytes, BY_MARK));
    for (; bytes.length > 0; bytes = read()) yield decoder.decode(bytes, { stream: true });
    yield decoder.decode();
  } finally {
    closeSync(descriptor);
  }
}

/** The hands of a PHH file, which is never held whole. A file that cannot be read gives one reading that says why. */
export async function* readingsOf(file: string, maxMb: number | undefined): AsyncGenerator<Reading> {
  const pieces = piecesOf(file);
  try {
    const tooLarge = await faultInSize(file, maxMb);
    const start = tooLarge ? '' : (pieces.next().value ?? '');
    const fault = tooLarge ?? (isBinary(start) ? NOT_TEXT : undefined);
    yield* fault ? [{ result: unreadableFile(fault) }] : readHands(start, pieces);
  } catch (error) {
    yield { result: unreadableFile(causeOf(error)) };
  } finally {
    pieces.return();
  }
}
