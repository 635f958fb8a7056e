import { useEffect } from 'preact/hooks';
import { at } from '../../../domain/invariant.ts';
import { hasCode, type TapisClient, TapisError } from '../../sdk/index.ts';
import { links, redirect } from '../browser/route.ts';
import { useRead } from '../loading/use-read.ts';
import { useTask } from '../loading/use-task.ts';
import { PendingPage, TaskStatus } from '../loading/waiting.tsx';
import { useSession } from '../session/session.ts';
import { Form, TextField } from '../ui/form.tsx';
import { words } from '../words/language.ts';

/** Gives the link to what the code opens. A code does not say whether it is a table's, a tournament's or a club's. */
async function accept(client: TapisClient, code: string): Promise<string> {
  const doors = [
    async () => links.table((await client.acceptInvitation(code)).id),
    async () => links.tournament((await client.acceptTournamentInvitation(code)).id),
    async () => links.club((await client.clubs.apply(code)).id),
  ];
  for (const open of doors) {
    try {
      return await open();
    } catch (error) {
      if (hasCode(error, 'invalid-message')) break;
      if (!hasCode(error, 'unknown-invitation')) throw error;
    }
  }
  throw new TapisError('unknown-invitation', 'That code opens nothing.');
}

/** Leads straight to the club, the tournament or the table, or to its door if it can be seen only from a seat. */
export function InvitationPage({ code }: { readonly code: string }) {
  const { client } = useSession();
  const { value: link, error } = useRead(code, () => accept(client, code));
  useEffect(() => {
    if (link) redirect(link);
  }, [link]);
  return <PendingPage error={error} />;
}

/** Takes a code, or the whole link that it came in. */
export function InvitationForm() {
  const { client } = useSession();
  const { lobby } = words();
  const task = useTask();
  async function open(typed: string): Promise<void> {
    location.hash = await accept(client, at(typed.split(links.invitation('')).reverse(), 0).trim());
  }
  return (
    <div class="panel stack">
      <Form class="row bottom" onSubmit={(data) => task.run(() => open(String(data.get('code'))))}>
        <TextField name="code" label={lobby.invitation} isCode />
        <button type="submit" class="button" aria-busy={task.isBusy}>
          {lobby.useInvitation}
        </button>
      </Form>
      <TaskStatus task={task} />
    </div>
  );
}
