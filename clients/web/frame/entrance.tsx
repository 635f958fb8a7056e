import { useTask } from '../loading/use-task.ts';
import { TaskStatus, Waiting } from '../loading/waiting.tsx';
import { type Entry, enterAsGuest, openRoom, type Room, signIn } from '../session/entry.ts';
import { Form, Problem } from '../ui/form.tsx';
import { words } from '../words/language.ts';
import { CodeForm } from './by-code.tsx';
import { Porch } from './porch.tsx';

export function Entrance({ entry }: { readonly entry: Exclude<Entry, { stage: 'inside' }> }) {
  const { app, entrance } = words();
  if (entry.stage === 'opening')
    return (
      <main class="pending">
        <Waiting label={app.connecting} />
      </main>
    );
  return (
    <Porch tagline={entrance.tagline}>
      <Problem error={entry.error} />
      {entry.stage === 'door' ? (
        <Door room={entry.room} />
      ) : (
        <button type="button" class="button primary" onClick={openRoom}>
          {app.retry}
        </button>
      )}
    </Porch>
  );
}

function Door({ room }: { readonly room: Room }) {
  const { entrance } = words();
  const { guests, oidc, maxNameLength } = room.info;
  const task = useTask();
  return (
    <>
      {guests && (
        <Form onSubmit={(data) => task.run(() => enterAsGuest(room, String(data.get('name'))))}>
          <label class="field">
            {entrance.name}
            <input
              type="text"
              name="name"
              dir="auto"
              required
              maxLength={maxNameLength}
              autocomplete="nickname"
            />
          </label>
          <button type="submit" class="button primary" aria-busy={task.isBusy}>
            {entrance.guest}
          </button>
        </Form>
      )}
      {oidc && (
        <button
          type="button"
          class={guests ? 'button' : 'button primary'}
          onClick={() => task.run(() => signIn(room))}
        >
          {entrance.signIn}
        </button>
      )}
      {!guests && !oidc && <p>{entrance.shut}</p>}
      <TaskStatus task={task} />
      <details class="have-code">
        <summary>{entrance.haveCode}</summary>
        <CodeForm room={room} />
      </details>
    </>
  );
}
