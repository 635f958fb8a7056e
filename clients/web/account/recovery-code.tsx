import { useState } from 'preact/hooks';
import { pageUrl } from '../browser/route.ts';
import { saveFile } from '../browser/save-file.ts';
import { stored } from '../browser/stored.ts';
import { useRead } from '../loading/use-read.ts';
import { useTask } from '../loading/use-task.ts';
import { TaskStatus } from '../loading/waiting.tsx';
import { type Session, useSession } from '../session/session.ts';
import { Dialog } from '../ui/dialog.tsx';
import { Icon } from '../ui/icon.tsx';
import { Section } from '../ui/sheet.tsx';
import { words } from '../words/language.ts';

/** The id of the player who said "Not now". */
const declinedBy = stored('declined-recovery');

/** The room keeps only a hash, so the code is on show until this is closed, and never again. */
function useRecoveryCode() {
  const session = useSession();
  const task = useTask();
  const [code, setCode] = useState<string>();
  const make = () =>
    task.run(async () => {
      setCode((await session.client.createLink('recovery')).code);
      await session.readMe();
    });
  const { account } = words();
  const shown = code && (
    <Dialog title={account.recovery} onClose={() => setCode(undefined)}>
      <p>{account.keepCode}</p>
      <code class="secret">{code}</code>
      <div class="row end">
        <button
          type="button"
          class="button"
          onClick={() => saveFile('tapis-recovery-code.txt', `${account.codeFile(pageUrl())}\n\n${code}\n`)}
        >
          <Icon name="download" />
          {account.saveCode}
        </button>
        <button type="button" class="button primary" onClick={() => setCode(undefined)}>
          {account.keptCode}
        </button>
      </div>
    </Dialog>
  );
  return { task, make, shown };
}

export function RecoveryCode() {
  const { account } = words();
  const { hasRecoveryCode } = useSession().me.value;
  const { task, make, shown } = useRecoveryCode();
  return (
    <Section title={account.recovery} hint={account.recoveryHint}>
      <p>{hasRecoveryCode ? account.hasCode : account.hasNoCode}</p>
      <button type="button" class="button" aria-busy={task.isBusy} onClick={make}>
        {hasRecoveryCode ? account.replaceCode : account.makeCode}
      </button>
      <TaskStatus task={task} />
      {shown}
    </Section>
  );
}

function isOwedOffer({ me }: Session): boolean {
  const { origin, hasRecoveryCode, player } = me.value;
  return origin === 'guest' && !hasRecoveryCode && declinedBy.value !== player.id;
}

export function RecoveryOffer() {
  const session = useSession();
  const { account } = words();
  const { task, make, shown } = useRecoveryCode();
  const decline = () => {
    declinedBy.value = session.player.id;
  };
  return (
    <>
      {isOwedOffer(session) && (
        <aside class="panel recovery-offer" aria-label={account.recovery}>
          <p>{account.offer}</p>
          <div class="row wrap">
            <button type="button" class="button small" aria-busy={task.isBusy} onClick={make}>
              {account.makeCode}
            </button>
            <button type="button" class="button small quiet" onClick={decline}>
              {account.notNow}
            </button>
          </div>
          <TaskStatus task={task} />
        </aside>
      )}
      {shown}
    </>
  );
}

/** A guest has something to lose once they have a table, or their chips have moved. */
export function RecoveryOfferOncePlayed() {
  const session = useSession();
  const { client } = session;
  const { value: hasPlayed } = useRead(session, async () => {
    if (!isOwedOffer(session)) return false;
    const [ledger, tables] = await Promise.all([
      client.ledgerPage({ limit: 2 }),
      client.myTablesPage({ limit: 1 }),
    ]);
    return ledger.items.length > 1 || tables.items.length > 0;
  });
  return hasPlayed ? <RecoveryOffer /> : null;
}
