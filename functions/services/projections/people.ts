import type { Wallet, WalletCommand, WalletEvent } from '../../../domain/wallet/wallet.ts';
import { alsoWriting, transact } from '../log/transact.ts';
import { banListWrite, directoryWrites } from '../profiles/directory.ts';
import { planProfile, readProfile } from '../profiles/profile.ts';
import type { Projection } from '../stream-service.ts';

/** A profile, a place in the directory and one in the list of bans, for wallets that were stored before those were. */
export const people: Projection<Wallet, WalletCommand, WalletEvent> = {
  async rebuild(room, playerId) {
    await transact(room, async () => {
      const [profile, { state }] = await Promise.all([
        readProfile(room.store, playerId),
        room.wallets.load(playerId),
      ]);
      const plan = planProfile(room, profile, {});
      const listed = profile.version > 0 ? directoryWrites(playerId, undefined, profile.name) : [];
      // A ban that has been lifted meanwhile leaves a row, which readers pass over.
      return alsoWriting(plan, [...listed, ...(state?.ban ? [banListWrite(playerId, state.ban)] : [])]);
    });
    return { upTo: 0 };
  },
};
