import { useEffect, useState } from 'preact/hooks';
import type { ClubView, NewClub } from '../../../domain/protocol/clubs/club.ts';
import { links, redirect } from '../browser/route.ts';
import { useTask } from '../loading/use-task.ts';
import { TaskStatus } from '../loading/waiting.tsx';
import { useSession } from '../session/session.ts';
import { Confirm } from '../ui/dialog.tsx';
import { Form, TextField, Toggle } from '../ui/form.tsx';
import { notifyError } from '../ui/notices.ts';
import { Section } from '../ui/sheet.tsx';
import { words } from '../words/language.ts';
import type { ClubProps } from './club-props.ts';

const SWITCHES = ['membersHost', 'sharesStats'] as const;

export function ClubSettings({ club, changed }: ClubProps) {
  const { client, room } = useSession();
  const { clubs: text } = words();
  const task = useTask();
  const change = (settings: Partial<NewClub>) =>
    task.run(() => client.clubs.changeSettings(club.id, settings).then(changed));
  return (
    <div class="stack">
      <Section title={text.tabs.settings}>
        {club.role === 'owner' ? (
          <>
            <Form class="row bottom" onSubmit={(data) => change({ name: String(data.get('name')) })}>
              <TextField name="name" label={text.name} initial={club.name} maxLength={room.maxNameLength} />
              <button type="submit" class="button" aria-busy={task.isBusy}>
                {text.rename}
              </button>
            </Form>
            {SWITCHES.map((name) => (
              <Switch
                key={name}
                label={text.switches[name]}
                isOn={club[name] === true}
                send={(isOn) => client.clubs.changeSettings(club.id, { [name]: isOn }).then(changed)}
              />
            ))}
            <TaskStatus task={task} />
          </>
        ) : (
          <dl class="rules">
            <div>
              <dt>{text.roles.owner}</dt>
              <dd>
                <bdi>{club.owner?.name}</bdi>
              </dd>
            </div>
            {SWITCHES.map((name) => (
              <div key={name}>
                <dt>{text.switches[name]}</dt>
                <dd>{club[name] ? text.yes : text.no}</dd>
              </div>
            ))}
          </dl>
        )}
      </Section>
      <Section title={text.leave} hint={isBound(club) ? text.handOverFirst : undefined}>
        <LeaveButton club={club} />
      </Section>
    </div>
  );
}

/** It shows the choice at once, and goes back if the room refuses it. */
function Switch({
  label,
  isOn,
  send,
}: {
  readonly label: string;
  readonly isOn: boolean;
  readonly send: (isOn: boolean) => Promise<unknown>;
}) {
  const [chosen, setChosen] = useState(isOn);
  useEffect(() => setChosen(isOn), [isOn]);
  function choose(choice: boolean): void {
    setChosen(choice);
    send(choice).catch((error) => {
      setChosen(isOn);
      notifyError(error);
    });
  }
  return <Toggle label={label} checked={chosen} onChange={choose} />;
}

function isBound({ role, members }: ClubView): boolean {
  return role === 'owner' && members !== 1;
}

export function LeaveButton({ club }: { readonly club: ClubView }) {
  const { client } = useSession();
  const { clubs: text } = words();
  const [isAsking, setAsking] = useState(false);
  const task = useTask();
  const leave = () =>
    task.run(async () => {
      await client.clubs.leave(club.id);
      redirect(links.clubs());
    });
  const isApplicant = club.role === 'applicant';
  return (
    <>
      <button
        type="button"
        class="button danger"
        disabled={isBound(club)}
        aria-busy={task.isBusy}
        onClick={isApplicant ? leave : () => setAsking(true)}
      >
        {isApplicant ? text.withdraw : text.leave}
      </button>
      <TaskStatus task={task} />
      {isAsking && (
        <Confirm
          title={text.leave}
          warning={club.role === 'owner' ? text.closeWarning : text.leaveWarning}
          onConfirm={leave}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}
