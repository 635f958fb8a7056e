import { useEffect, useState } from 'preact/hooks';
import { links, route } from '../browser/route.ts';
import type { Room } from '../session/entry.ts';
import { useSession } from '../session/session.ts';
import { Icon } from '../ui/icon.tsx';
import { RefillButton, WalletDialog } from '../wallet/wallet.tsx';
import { chips, isolated, tableName } from '../words/format.ts';
import { words } from '../words/language.ts';
import { LanguagePicker } from './language-picker.tsx';
import { PreferencesDialog } from './preferences-dialog.tsx';

export function TopBar({ room }: { readonly room: Room }) {
  const { wallet, player } = useSession();
  const [open, setOpen] = useState<'wallet' | 'preferences'>();
  const close = () => setOpen(undefined);
  const text = words();
  const { balance, inPlay, refill } = wallet.value;
  const isBroke = refill.allowed || (refill.availableAt !== null && balance + inPlay === 0);
  return (
    <header class="top-bar">
      <a class="brand" href={links.lobby()}>
        Tapis
      </a>
      <OwnTables />
      {isBroke && <RefillButton isCompact />}
      <a class="button quiet wide-only" href={links.clubs()}>
        {text.clubs.title}
      </a>
      <a class="button quiet wide-only" href={links.games()}>
        {text.records.title}
      </a>
      <button type="button" class="button purse" onClick={() => setOpen('wallet')}>
        <span class="coin" />
        <span class="unseen">{text.wallet.title} </span>
        {chips(balance)}
      </button>
      <LanguagePicker />
      <button
        type="button"
        class="button quiet"
        aria-label={`${isolated(player.name)}, ${text.app.preferences}`}
        onClick={() => setOpen('preferences')}
      >
        <Icon name="person" />
        <bdi class="player-name">{player.name}</bdi>
      </button>
      {open === 'wallet' && <WalletDialog onClose={close} />}
      {open === 'preferences' && <PreferencesDialog room={room} onClose={close} />}
    </header>
  );
}

/** The way back to each seat, and the cue that one of them is waiting. */
function OwnTables() {
  const { app, act } = words();
  const joined = useSession().tables.value.flatMap((table) => {
    const settings = table.view.value?.settings ?? table.listing.value;
    return table.isJoined && settings ? { id: table.id, settings, you: table.view.value?.you } : [];
  });
  const here = route.value;
  const elsewhere = joined.filter(({ id }) => here.page !== 'table' || here.tableId !== id);
  const isAwaited = joined.some(({ you }) => you?.turn);
  useEffect(() => {
    document.title = isAwaited ? `● ${act.yourTurn} · Tapis` : 'Tapis';
  }, [isAwaited, act]);
  return (
    <nav class="own-tables" aria-label={app.yourTables} aria-live="polite">
      {elsewhere.map(({ id, settings, you }) => (
        <a key={id} class={you?.turn ? 'button small primary' : 'button small'} href={links.table(id)}>
          {you?.turn && `${act.yourTurn} · `}
          <bdi>{tableName(settings)}</bdi>
        </a>
      ))}
    </nav>
  );
}
