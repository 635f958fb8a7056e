import { useEffect } from 'preact/hooks';
import { links, redirect } from '../browser/route.ts';
import { useRead } from '../loading/use-read.ts';
import { PendingPage } from '../loading/waiting.tsx';
import { useSession } from '../session/session.ts';

/** Leads straight to the table, or to its door if it can be seen only from a seat. */
export function InvitationPage({ code }: { readonly code: string }) {
  const { client } = useSession();
  const { value: table, error } = useRead(code, () => client.acceptInvitation(code));
  useEffect(() => {
    if (table) redirect(links.table(table.id));
  }, [table]);
  return <PendingPage error={error} />;
}
