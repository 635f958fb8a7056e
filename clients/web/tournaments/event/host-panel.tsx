import { useState } from 'preact/hooks';
import type { TapisClient, TournamentView } from '../../../sdk/index.ts';
import { links, pageUrl } from '../../browser/route.ts';
import { useTask } from '../../loading/use-task.ts';
import { TaskStatus } from '../../loading/waiting.tsx';
import { CopyField } from '../../ui/copy-field.tsx';
import { Confirm } from '../../ui/dialog.tsx';
import { Section } from '../../ui/sheet.tsx';
import { words } from '../../words/language.ts';

interface HostPanelProps {
  readonly client: TapisClient;
  readonly tournament: TournamentView;
  readonly take: (answer: Promise<TournamentView>) => Promise<unknown>;
}

/** The address that brings somebody in, if this reader has one to give. */
export function joiningUrl({
  id,
  invitationCode,
  private: isPrivate,
  clubId,
}: TournamentView): string | undefined {
  if (invitationCode) return pageUrl() + links.invitation(invitationCode);
  return isPrivate && !clubId ? undefined : pageUrl() + links.tournament(id);
}

/** For the host, and for an admin at the desk. */
export function HostPanel({ client, tournament, take }: HostPanelProps) {
  const { host, table, tournaments } = words();
  const text = tournaments.host;
  const { id, status, entries, minPlayers, endedBy, invitationCode } = tournament;
  const [asking, setAsking] = useState<'start' | 'cancel' | 'stop'>();
  const task = useTask();
  if (endedBy) return null;

  const send = (route: `${'start' | 'pause' | 'resume' | 'cancel'}Tournament`) =>
    task.run(() => take(client[route](id)));
  const isEarly = status === 'registering';
  const ending = isEarly ? 'cancel' : 'stop';
  const url = joiningUrl(tournament);
  // Cancelling refunds before the start and pays out after it, so a question does not outlive the start.
  const question = asking && (asking === 'stop') !== isEarly ? asking : undefined;
  return (
    <Section title={host.title}>
      <div class="row wrap">
        {isEarly ? (
          <button
            type="button"
            class="button primary"
            disabled={entries < minPlayers}
            onClick={() => setAsking('start')}
          >
            {text.start}
          </button>
        ) : (
          <button
            type="button"
            class="button"
            aria-busy={task.isBusy}
            onClick={() => send(status === 'paused' ? 'resumeTournament' : 'pauseTournament')}
          >
            {status === 'paused' ? text.resume : text.pause}
          </button>
        )}
        <button type="button" class="button danger" onClick={() => setAsking(ending)}>
          {text[ending]}
        </button>
        {isEarly && entries < minPlayers && <p class="hint">{text.needs(minPlayers)}</p>}
      </div>
      <TaskStatus task={task} />
      {url && (
        <div class="field">
          {table.invitation}
          <CopyField label={table.invitation} text={url} copied={table.copied} />
          {invitationCode && (
            <p>
              {text.code} <code>{invitationCode}</code>
            </p>
          )}
        </div>
      )}
      {question && (
        <Confirm
          title={text[question]}
          warning={question === 'start' ? text.startWarning(entries) : text[`${question}Warning`]}
          dismissal={text.notNow}
          tone={question === 'start' ? 'primary' : 'danger'}
          onConfirm={() => send(question === 'start' ? 'startTournament' : 'cancelTournament')}
          onClose={() => setAsking(undefined)}
        />
      )}
    </Section>
  );
}
