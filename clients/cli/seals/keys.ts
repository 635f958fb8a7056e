import { UnreadableLog } from '../../../domain/audit/unreadable-log.ts';
import { explain } from '../../../domain/protocol/parse.ts';
import { type SealKey, sealKeysSchema } from '../../../domain/protocol/room/seals.ts';
import { parseEvidence } from '../io/json.ts';
import { readText } from '../io/text-file.ts';
import { UnusableFile } from '../log/log-command.ts';

/** From `/v1/keys`, or from a player's download. */
export async function readKeys(file: string): Promise<readonly SealKey[]> {
  const unusable = (cause: string) => new UnusableFile(`Cannot read the keys in ${file}. ${cause}`);
  const read = await readText(file);
  if ('fault' in read) throw unusable(read.fault);
  const json = parseEvidence(read.text);
  if ('fault' in json) throw unusable(json.fault);
  const { data, error } = sealKeysSchema.safeParse(json.value);
  if (error) throw unusable(`This is not what /v1/keys gives. ${explain(error)}`);
  if (data.keys.length === 0) throw unusable('It lists no key.');
  return data.keys;
}

/** With none, every seal would be called forged. */
export function someKeys(keys: readonly SealKey[] | undefined, advice: string): readonly SealKey[] {
  if (keys?.length) return keys;
  throw new UnreadableLog(`There are no keys to check seals with. ${advice}`);
}
