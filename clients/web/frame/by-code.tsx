import { at } from '../../../domain/invariant.ts';
import { links } from '../browser/route.ts';
import { useTask } from '../loading/use-task.ts';
import { TaskStatus } from '../loading/waiting.tsx';
import type { Entry, Room } from '../session/entry.ts';
import { enterWithCode } from '../session/entry.ts';
import { Form, TextField } from '../ui/form.tsx';
import { isolated } from '../words/format.ts';
import { words } from '../words/language.ts';
import { leavingWarning } from './leaving-warning.ts';
import { Porch } from './porch.tsx';

/** Takes a code, or the whole link that it came in. */
export function CodeForm({ room }: { readonly room: Room }) {
  const { entrance } = words();
  const task = useTask();
  const send = (typed: string) => enterWithCode(room, at(typed.split(links.link('')).reverse(), 0));
  return (
    <Form onSubmit={(data) => task.run(() => send(String(data.get('code'))))}>
      <TextField name="code" label={entrance.code} isCode />
      <button type="submit" class="button" aria-busy={task.isBusy}>
        {entrance.useCode}
      </button>
      <TaskStatus task={task} />
    </Form>
  );
}

interface LinkPageProps {
  readonly entry: Extract<Entry, { room: Room }>;
  readonly code: string;
}

/** It takes a press: a code works once, and a messenger's preview or a stranger's link must not spend it. */
export function LinkPage({ entry, code }: LinkPageProps) {
  const { app, entrance } = words();
  const task = useTask();
  const session = entry.stage === 'inside' ? entry.session : undefined;
  return (
    <Porch tagline={entrance.linkTagline}>
      {session && (
        <p>
          {entrance.replaces(isolated(session.player.name))} {leavingWarning(session)}
        </p>
      )}
      <button
        type="button"
        class="button primary"
        aria-busy={task.isBusy}
        onClick={() => task.run(() => enterWithCode(entry.room, code))}
      >
        {entrance.useLink}
      </button>
      <TaskStatus task={task} />
      <a class="button" href={links.lobby()}>
        {app.cancel}
      </a>
    </Porch>
  );
}
