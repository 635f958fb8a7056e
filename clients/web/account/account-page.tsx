import { useState } from 'preact/hooks';
import { links } from '../browser/route.ts';
import { useTask } from '../loading/use-task.ts';
import { TaskStatus } from '../loading/waiting.tsx';
import type { Room } from '../session/entry.ts';
import { erase, signOutEverywhere } from '../session/entry.ts';
import { useSession } from '../session/session.ts';
import { Confirm } from '../ui/dialog.tsx';
import { Form, TextField } from '../ui/form.tsx';
import { notify } from '../ui/notices.ts';
import { Section, Sheet } from '../ui/sheet.tsx';
import { isolated } from '../words/format.ts';
import { words } from '../words/language.ts';
import { DeviceLink } from './device-link.tsx';
import { RecoveryCode } from './recovery-code.tsx';
import { SealsSection } from './seals.tsx';

export function AccountPage({ room }: { readonly room: Room }) {
  const session = useSession();
  const { account, app } = words();
  const { player, origin } = session.me.value;
  const { balance, inPlay } = session.wallet.value;
  const hasCodes = origin !== 'account';
  const hasAlarms = session.sealWatch.alarms.value.length > 0;
  // The revocation has stopped whatever code is on show.
  const [revocations, setRevocations] = useState(0);

  async function revoke(): Promise<void> {
    await signOutEverywhere(room, session);
    setRevocations(revocations + 1);
    notify({ text: account.signedOutElsewhere, tone: 'news' });
    if (hasCodes) await session.readMe();
  }

  return (
    <Sheet
      title={account.title}
      about={account.id(player.id)}
      back={{ href: links.lobby(), label: app.backToLobby }}
    >
      {hasAlarms && <SealsSection />}
      <Rename />
      {hasCodes && <DeviceLink key={`device ${revocations}`} />}
      {hasCodes && <RecoveryCode key={`recovery ${revocations}`} />}
      {!hasAlarms && <SealsSection />}
      <Drastic
        title={account.signOutEverywhere}
        hint={hasCodes ? account.signOutHint : account.signOutAccountHint}
        work={revoke}
      />
      <Drastic
        title={account.erase}
        hint={account.eraseHint}
        warning={account.eraseWarning(balance + inPlay)}
        work={() => erase(room, session)}
      />
    </Sheet>
  );
}

function Rename() {
  const session = useSession();
  const { account, entrance } = words();
  const task = useTask();

  async function rename(name: string): Promise<void> {
    await session.client.rename(name);
    await session.readMe();
    notify({ text: account.renamed(isolated(session.player.name)), tone: 'news' });
  }

  return (
    <Section title={account.yourName} hint={account.renameHint}>
      <Form class="row bottom" onSubmit={(data) => task.run(() => rename(String(data.get('name'))))}>
        <TextField
          name="name"
          label={entrance.nameField}
          initial={session.player.name}
          maxLength={session.room.maxNameLength}
        />
        <button type="submit" class="button" aria-busy={task.isBusy}>
          {account.rename}
        </button>
      </Form>
      <TaskStatus task={task} />
    </Section>
  );
}

interface DrasticProps {
  readonly title: string;
  readonly hint: string;
  readonly warning?: string;
  readonly work: () => Promise<void>;
}

/** Something that cannot be undone, and so is asked twice. */
function Drastic({ title, hint, warning = hint, work }: DrasticProps) {
  const task = useTask();
  const [isConfirming, setConfirming] = useState(false);
  return (
    <Section title={title} hint={hint}>
      <button type="button" class="button danger" aria-busy={task.isBusy} onClick={() => setConfirming(true)}>
        {title}
      </button>
      <TaskStatus task={task} />
      {isConfirming && (
        <Confirm
          title={title}
          warning={warning}
          onConfirm={() => task.run(work)}
          onClose={() => setConfirming(false)}
        />
      )}
    </Section>
  );
}
