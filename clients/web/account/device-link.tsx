import { useState } from 'preact/hooks';
import type { LinkCode } from '../../../domain/protocol/room/people.ts';
import { links, pageUrl } from '../browser/route.ts';
import { useTask } from '../loading/use-task.ts';
import { TaskStatus } from '../loading/waiting.tsx';
import { useRoomTime } from '../session/room-clock.ts';
import { useSession } from '../session/session.ts';
import { CopyField } from '../ui/copy-field.tsx';
import { QrCode } from '../ui/qr-code.tsx';
import { Section } from '../ui/sheet.tsx';
import { countdown } from '../words/format.ts';
import { words } from '../words/language.ts';

export function DeviceLink() {
  const { client } = useSession();
  const { account } = words();
  const task = useTask();
  const [link, setLink] = useState<LinkCode>();
  const leftMs = (link?.expiresAt ?? 0) - useRoomTime();
  const url = link && leftMs > 0 ? (link.url ?? `${pageUrl()}${links.link(link.code)}`) : undefined;
  return (
    <Section title={account.otherDevice} hint={account.deviceHint}>
      {link && url && (
        <>
          <QrCode text={url} label={account.qrCode} />
          <CopyField label={account.deviceLink} text={url} />
          <p class="hint">
            {account.orType} <code>{link.code}</code> · {account.expiresIn(countdown(leftMs))}
          </p>
        </>
      )}
      {link && !url && <p role="status">{account.linkExpired}</p>}
      <button
        type="button"
        class="button"
        aria-busy={task.isBusy}
        onClick={() => task.run(async () => setLink(await client.createLink('device')))}
      >
        {link ? account.anotherLink : account.makeLink}
      </button>
      <TaskStatus task={task} />
    </Section>
  );
}
