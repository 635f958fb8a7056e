import { hashText } from '../../../domain/fairness/hash.ts';
import { at, invariant } from '../../../domain/invariant.ts';
import { walletStream } from '../../../domain/log/transfer.ts';
import type { HandHistory } from '../../../domain/protocol/play/hand-history.ts';
import type { Refusal } from '../../../domain/refusal.ts';
import { digestOf } from '../../../domain/seals/digest.ts';
import type { PlayedHand } from '../../../domain/table/view/history.ts';
import { UNKNOWN_PLAYER } from '../../../domain/wallet/decide.ts';
import { commitKey } from '../log/keys.ts';
import { commitItemSchema } from '../log/stored-commit.ts';
import type { Room } from '../room.ts';
import type { Sealer } from './sealer.ts';

/** At its head, or at `upTo` if it has got that far. */
export async function sealWallet(
  room: Room,
  sealer: Sealer,
  playerId: string,
  upTo: number | undefined,
): Promise<{ readonly seal: string } | Refusal> {
  const { state, version, hash, tail } = await room.wallets.load(playerId, { upTo });
  if (!state || !hash) return UNKNOWN_PLAYER;
  const { time } = at(tail, tail.length - 1);
  const stream = walletStream(playerId);
  return { seal: await sealer.seal({ stream, version, hash, time, balance: state.balance }) };
}

/** Always at the commit that ended the hand, so that two endings of one hand contradict each other. */
export async function sealHand(
  room: Room,
  sealer: Sealer,
  { commits }: PlayedHand,
  history: HandHistory,
): Promise<HandHistory> {
  const end = commits.find(({ events }) => events.some(({ type }) => type === 'handEnded'));
  invariant(end, 'only a finished hand is sealed');
  const { stream, version, time } = end;
  const hash = hashText(commitItemSchema.parse(await room.store.get(commitKey(stream, version))).body);
  const seal = await sealer.seal({
    stream,
    version,
    hash,
    time,
    hand: history.number,
    digest: digestOf(history),
  });
  return { ...history, seal };
}
