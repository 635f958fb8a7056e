import * as z from 'zod';
import { explain } from '../../../domain/protocol/parse.ts';
import { problemSchema } from '../../../domain/protocol/resources.ts';
import { type SealKey, savedSealsSchema } from '../../../domain/protocol/room/seals.ts';
import { COMPACT_JWS } from '../../../domain/seals/signatures.ts';
import { parseEvidence } from '../io/json.ts';
import { readText } from '../io/text-file.ts';

/** A hand's history, `{seal}`, a player's download, or one seal as plain text. */
export interface SavedFile {
  readonly seals: readonly string[];
  /** Those that a download came with. They are the holder's word, until an endorsement leads to them. */
  readonly keys: readonly SealKey[];
  /** As it was saved, unless the file holds nothing but seals. */
  readonly hand?: object;
}

const ADVICE = 'Save a hand with ?format=json: only that form has the proofs and the seal.';

const objectSchema = z.record(z.string(), z.unknown());

/** A string says why the file cannot be read. */
export async function readSavedFile(file: string): Promise<SavedFile | string> {
  const read = await readText(file);
  if ('fault' in read) return read.fault;
  if (COMPACT_JWS.test(read.text.trim())) return { seals: [read.text.trim()], keys: [] };
  const json = parseEvidence(read.text);
  if ('fault' in json) return read.text.trimStart().startsWith('{') ? json.fault : `${json.fault} ${ADVICE}`;
  // `curl` saves a refusal as readily as a hand.
  const refusal = problemSchema.safeParse(json.value).data;
  if (refusal)
    return `This is not a hand but the room's refusal to give one (${refusal.code}): ${refusal.detail}`;
  const { error } = objectSchema.safeParse(json.value);
  if (error) return `This is not a Tapis hand history. ${explain(error)}`;
  // A parsed copy would lose a field named __proto__, which the seal's digest must not miss.
  const saved = Object(json.value);
  const isHand = 'events' in saved || 'players' in saved;
  if (!isHand && 'seals' in saved) {
    const { data, error } = savedSealsSchema.safeParse(saved);
    return data ?? `This is not a download of seals. ${explain(error)}`;
  }
  const seals = saved.seal === undefined ? [] : [typeof saved.seal === 'string' ? saved.seal : ''];
  return { seals, keys: [], ...((isHand || seals.length === 0) && { hand: saved }) };
}
