import { useEffect } from 'preact/hooks';
import type { TableView } from '../../../domain/protocol/play/table-view.ts';
import { sum } from '../../../domain/sum.ts';
import { usePages } from '../loading/use-pages.ts';
import { useRoomTime } from '../session/room-clock.ts';
import { useSession } from '../session/session.ts';
import { classes } from '../ui/classes.ts';
import { Dialog } from '../ui/dialog.tsx';
import { attempt } from '../ui/notices.ts';
import { chips, countdown } from '../words/format.ts';
import { words } from '../words/language.ts';
import { Ledger } from './ledger.tsx';

/** `isCompact` leaves out the words around a countdown on a narrow screen. */
export function RefillButton({ isCompact = false }: { readonly isCompact?: boolean }) {
  const session = useSession();
  const { wallet } = words();
  const { allowed, availableAt } = session.wallet.value.refill;
  const now = useRoomTime();
  const waitMs = (availableAt ?? now) - now;
  const hasRunOut = availableAt !== null && waitMs <= 0;
  // The room's own word that the wait is over can be a minute late.
  useEffect(() => {
    if (hasRunOut) attempt(session.updateWallet(session.client.wallet()));
  }, [hasRunOut, session]);
  return (
    <button
      type="button"
      class="button primary"
      disabled={!allowed}
      onClick={() => attempt(session.updateWallet(session.client.refill()))}
    >
      <span class={classes(isCompact && waitMs > 0 && 'when-wide')}>
        {waitMs > 0 ? wallet.refillIn(countdown(waitMs)) : wallet.refill}
      </span>
      {isCompact && waitMs > 0 && (
        <span class="when-narrow" aria-hidden="true">
          {countdown(waitMs)}
        </span>
      )}
    </button>
  );
}

/** What the player would take away from a table now, counting the bet in front of them. A sit-and-go holds its entry,
 * and a tournament's chips never reach a wallet. */
function chipsAt({ settings, seats, you }: TableView): number {
  const own = seats.find(({ seat }) => seat === you?.seat);
  return own && !settings.tournamentId
    ? (settings.sitAndGo?.entry ?? own.stack + own.bet + (you?.topUp ?? 0))
    : 0;
}

export function WalletSummary() {
  const { wallet } = words();
  const session = useSession();
  const { balance, inTournaments = 0 } = session.wallet.value;
  const atTables = sum(session.tables.value, ({ view }) => (view.value ? chipsAt(view.value) : 0));
  return (
    <>
      <dl class="figures">
        <div>
          <dt>{wallet.balance}</dt>
          <dd>{chips(balance)}</dd>
        </div>
        <div>
          <dt>{wallet.inPlay}</dt>
          <dd>{chips(atTables + inTournaments)}</dd>
        </div>
      </dl>
      <div class="row">
        <p class="hint grow">{wallet.refillRule}</p>
        <RefillButton />
      </div>
    </>
  );
}

export function WalletDialog({ onClose }: { readonly onClose: () => void }) {
  const session = useSession();
  const { wallet } = words();
  const list = usePages('ledger', (cursor) => session.client.ledgerPage({ cursor, limit: 10 }), {
    revision: session.wallet.value,
  });
  return (
    <Dialog title={wallet.title} onClose={onClose}>
      <WalletSummary />
      <Ledger list={list} />
    </Dialog>
  );
}
