import { useEffect, useState } from 'preact/hooks';
import { links } from '../browser/route.ts';
import { Problem } from '../ui/form.tsx';
import { Page } from '../ui/page.tsx';
import { words } from '../words/language.ts';
import type { Task } from './use-task.ts';

/** After this long, whoever is waiting is told that something is wrong. */
const SLOW_MS = 4000;

/** Stands in for what the room has yet to send. */
export function Waiting({
  error,
  label = words().app.loading,
}: {
  readonly error?: unknown;
  readonly label?: string;
}) {
  const [isSlow, setSlow] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setSlow(true), SLOW_MS);
    return () => clearTimeout(timer);
  }, []);
  if (error !== undefined) return <Problem error={error} />;
  return (
    <p role="status" class={isSlow ? 'problem' : undefined}>
      {isSlow ? words().app.stillTrying : label}
    </p>
  );
}

/** Beside a control: why its work failed, or that it is taking too long. */
export function TaskStatus({ task: { isBusy, error } }: { readonly task: Task }) {
  return isBusy ? <Waiting label="" /> : <Problem error={error} />;
}

/** Stands in for a page that is loading, or that was refused. */
export function PendingPage({ error }: { readonly error: unknown }) {
  return (
    <Page class="pending">
      <Waiting error={error} />
      <a class="button" href={links.lobby()}>
        {words().app.backToLobby}
      </a>
    </Page>
  );
}
