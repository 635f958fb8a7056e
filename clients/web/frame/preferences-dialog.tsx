import type { Signal } from '@preact/signals';
import { useState } from 'preact/hooks';
import { shortcuts, sound } from '../browser/preferences.ts';
import { links } from '../browser/route.ts';
import { type Room, signOut } from '../session/entry.ts';
import { useSession } from '../session/session.ts';
import { Confirm, Dialog } from '../ui/dialog.tsx';
import { Toggle } from '../ui/form.tsx';
import { attempt } from '../ui/notices.ts';
import { words } from '../words/language.ts';
import { LanguagePicker } from './language-picker.tsx';
import { leavingWarning } from './leaving-warning.ts';

function Preference({ label, value }: { readonly label: string; readonly value: Signal<string | null> }) {
  const set = (isOn: boolean) => {
    value.value = isOn ? null : 'off';
  };
  return <Toggle label={label} checked={value.value !== 'off'} onChange={set} />;
}

export function PreferencesDialog({ room, onClose }: { readonly room: Room; readonly onClose: () => void }) {
  const { app, account, records } = words();
  const warning = leavingWarning(useSession());
  const [isConfirming, setConfirming] = useState(false);
  const leave = () => attempt(signOut(room));
  return (
    <Dialog title={app.preferences} onClose={onClose}>
      <nav class="row wrap">
        <a class="button grow" href={links.account()} onClick={onClose}>
          {account.title}
        </a>
        <a class="button grow" href={links.games()} onClick={onClose}>
          {records.title}
        </a>
      </nav>
      <LanguagePicker />
      <Preference label={app.sound} value={sound} />
      <Preference label={app.shortcuts} value={shortcuts} />
      <dl class="keys">
        {Object.entries(app.keys).map(([key, meaning]) => (
          <div key={key}>
            <dt>
              <kbd>{key}</kbd>
            </dt>
            <dd>{meaning}</dd>
          </div>
        ))}
      </dl>
      <div class="row end">
        <button type="button" class="button danger" onClick={warning ? () => setConfirming(true) : leave}>
          {app.signOut}
        </button>
      </div>
      {isConfirming && warning && (
        <Confirm
          title={app.signOut}
          warning={warning}
          onConfirm={leave}
          onClose={() => setConfirming(false)}
        />
      )}
    </Dialog>
  );
}
