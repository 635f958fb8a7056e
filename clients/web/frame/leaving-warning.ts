import type { Session } from '../session/session.ts';
import { words } from '../words/language.ts';

/** What a guest risks by leaving this browser. Anyone else can sign in again. */
export function leavingWarning({ me, wallet }: Session): string | undefined {
  const { app } = words();
  const { origin = 'guest', hasRecoveryCode } = me.value;
  if (origin !== 'guest') return undefined;
  return hasRecoveryCode
    ? app.needsRecoveryCode
    : app.guestWarning(wallet.value.balance + wallet.value.inPlay);
}
