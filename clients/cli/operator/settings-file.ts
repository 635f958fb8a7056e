import { readFileSync } from 'node:fs';
import { evaluate, parse } from '@humanwhocodes/momoa';
import { decodeBuffer } from 'encoding-sniffer';
import * as z from 'zod';
import { explain } from '../../../domain/protocol/parse.ts';
import { type RoomSettings, roomSettingsSchema } from '../../../domain/room-settings.ts';
import { SetupError } from '../../../infra/local/setup-error.ts';
import { BY_MARK } from '../io/encoding.ts';

const syntaxErrorSchema = z
  .object({ line: z.int(), column: z.int() })
  .transform(
    ({ line, column }) =>
      `it stops being JSON at line ${line} column ${column}. Check the commas and quotes there.`,
  );

export function readSettingsFile(path: string): RoomSettings {
  const result = roomSettingsSchema.safeParse(readJson(path));
  if (!result.success) throw new SetupError(`${path}: ${explain(result.error)}`);
  return result.data;
}

function readJson(path: string): unknown {
  try {
    // Unlike JSON.parse, this parser says on which line a fault is.
    return evaluate(parse(decodeBuffer(readFileSync(path), BY_MARK)));
  } catch (cause) {
    const reason =
      syntaxErrorSchema.safeParse(cause).data ?? (cause instanceof Error ? cause.message : cause);
    throw new SetupError(`Cannot read the settings in ${path}: ${reason}`, { cause });
  }
}
