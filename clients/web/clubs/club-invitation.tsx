import { useState } from 'preact/hooks';
import { links, pageUrl } from '../browser/route.ts';
import { useTask } from '../loading/use-task.ts';
import { TaskStatus } from '../loading/waiting.tsx';
import { useSession } from '../session/session.ts';
import { CopyField } from '../ui/copy-field.tsx';
import { Confirm } from '../ui/dialog.tsx';
import { Section } from '../ui/sheet.tsx';
import { words } from '../words/language.ts';
import type { ClubProps } from './club-props.ts';

export function ClubInvitation({ club, changed, code }: ClubProps & { readonly code: string }) {
  const { client } = useSession();
  const { clubs: text, table, tournaments } = words();
  const [isAsking, setAsking] = useState(false);
  const task = useTask();
  return (
    <Section title={text.invite} hint={text.inviteHint}>
      <CopyField label={table.invitation} text={pageUrl() + links.invitation(code)} copied={table.copied} />
      <div class="row wrap">
        <p class="grow">
          {tournaments.host.code} <code>{code}</code>
        </p>
        <button type="button" class="button small" aria-busy={task.isBusy} onClick={() => setAsking(true)}>
          {text.newCode}
        </button>
      </div>
      <TaskStatus task={task} />
      {isAsking && (
        <Confirm
          title={text.newCode}
          warning={text.newCodeWarning}
          onConfirm={() => task.run(() => client.clubs.changeInvitation(club.id).then(changed))}
          onClose={() => setAsking(false)}
        />
      )}
    </Section>
  );
}
