import * as z from 'zod';
import { idOfStream } from '../../../domain/log/stream-kind.ts';
import { handHistorySchema } from '../../../domain/protocol/play/hand-history.ts';
import { sealedSchema, sealKeySchema } from '../../../domain/protocol/room/seals.ts';
import type { Claims } from '../../../domain/seals/claims.ts';
import { hasCode } from '../errors.ts';
import { knownItems, openEnded } from '../lenient.ts';
import { type Routes, tablePath } from '../routes.ts';

const keysSchema = z.object({ keys: knownItems(sealKeySchema) });

/** A seal also covers what this SDK passes over, so the answer is kept as it was sent. */
const handSchema = z
  .unknown()
  .transform((sent) => ({ sent, history: sent }))
  .pipe(z.object({ sent: z.record(z.string(), z.unknown()), history: openEnded(handHistorySchema) }));

export function sealRoutesOf({ get }: Routes) {
  const hand = (tableId: string, number: number) => get(`${tablePath(tableId)}/hands/${number}`, handSchema);
  const wallet = async (version?: number) => (await get('/v1/wallet/seal', sealedSchema, { version })).seal;
  return {
    hand,
    wallet,
    keys: async () => (await get('/v1/keys', keysSchema)).keys,
    /** Today's seal on what was sealed before. Null if the room knows of no such hand. */
    async again({ stream, version, hand: number }: Claims): Promise<string | null | undefined> {
      if (number === undefined) return wallet(version);
      try {
        return (await hand(idOfStream(stream), number)).history.seal;
      } catch (error) {
        if (hasCode(error, 'unknown-table', 'unknown-hand')) return null;
        if (hasCode(error, 'forbidden')) return undefined;
        throw error;
      }
    },
  };
}
