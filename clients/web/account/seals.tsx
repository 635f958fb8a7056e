import { useState } from 'preact/hooks';
import { links, route } from '../browser/route.ts';
import { saveFile } from '../browser/save-file.ts';
import { useTask } from '../loading/use-task.ts';
import { TaskStatus } from '../loading/waiting.tsx';
import { useSession } from '../session/session.ts';
import { Confirm } from '../ui/dialog.tsx';
import { Icon } from '../ui/icon.tsx';
import { notify } from '../ui/notices.ts';
import { Section } from '../ui/sheet.tsx';
import { words } from '../words/language.ts';

/** It stays, from visit to visit, until the player closes it. */
export function SealAlarmNotice() {
  const { sealWatch } = useSession();
  const { app, seals: text } = words();
  if (!sealWatch.isRinging.value || route.value.page === 'account') return null;
  const kinds = sealWatch.alarms.value.map(({ kind }) => kind);
  const gravest = (['contradiction', 'lost'] as const).find((kind) => kinds.includes(kind)) ?? 'forged';
  return (
    <div class="notice call alarm">
      <p>
        {text.alarms[gravest].title} {sealWatch.canCheck.value === false && `${text.unconfirmed} `}
        <a href={links.account()}>{text.see}</a>
      </p>
      <button
        type="button"
        class="button small quiet"
        aria-label={app.close}
        onClick={() => sealWatch.silence()}
      >
        <Icon name="close" />
      </button>
    </div>
  );
}

export function SealsSection() {
  const { sealWatch, client, player } = useSession();
  const text = words().seals;
  const task = useTask();
  const [isForgetting, setForgetting] = useState(false);
  const alarms = sealWatch.alarms.value;
  const kinds = [...new Set(alarms.map(({ kind }) => kind))];

  async function check(): Promise<void> {
    await sealWatch.checkAll();
    if (sealWatch.alarms.peek().length === 0) notify({ text: text.allAgree, tone: 'news' });
  }

  const download = () =>
    saveFile(`tapis-seals-${player.id}.json`, JSON.stringify(client.seals.saved(), null, 2));

  return (
    <Section title={text.title} hint={text.hint}>
      {kinds.map((kind) => (
        <div key={kind} class="seal-alarm">
          <strong>
            <Icon name="warning" /> {text.alarms[kind].title}
          </strong>
          <p>{text.alarms[kind].meaning}</p>
          <details>
            <summary>{text.details}</summary>
            {alarms
              .filter((alarm) => alarm.kind === kind)
              .map(({ stream, reason, seals }) => (
                <p key={`${stream} ${seals[0]}`} class="hint" lang="en">
                  {kind === 'forged' && `${stream}: `}
                  {reason}
                </p>
              ))}
          </details>
        </div>
      ))}
      <p>{text.kept(sealWatch.kept.value)}</p>
      {sealWatch.canCheck.value === false && <p class="problem">{text.cannotCheck}</p>}
      <div class="row wrap">
        <button type="button" class="button" disabled={sealWatch.kept.value === 0} onClick={download}>
          <Icon name="download" />
          {text.download}
        </button>
        <button type="button" class="button" aria-busy={task.isBusy} onClick={() => task.run(check)}>
          {text.checkAgain}
        </button>
        {alarms.length > 0 && (
          <button type="button" class="button danger" onClick={() => setForgetting(true)}>
            {text.forget}
          </button>
        )}
      </div>
      <TaskStatus task={task} />
      {isForgetting && (
        <Confirm
          title={text.forget}
          warning={text.forgetWarning}
          onConfirm={() => {
            sealWatch.forget();
            task.run(() => sealWatch.checkAll());
          }}
          onClose={() => setForgetting(false)}
        />
      )}
    </Section>
  );
}
