import { useState } from 'preact/hooks';
import type { WebhookFailure } from '../../../domain/protocol/room/webhooks.ts';
import type { Admin } from '../../sdk/admin.ts';
import { Paged } from '../loading/paged.tsx';
import { usePages } from '../loading/use-pages.ts';
import { useRevision } from '../loading/use-read.ts';
import { CopyField } from '../ui/copy-field.tsx';
import { TextField } from '../ui/form.tsx';
import { Section, Sheet } from '../ui/sheet.tsx';
import { moment } from '../words/format.ts';
import { words } from '../words/language.ts';
import { ActButton } from './act-button.tsx';

const REFRESH_MS = 5000;

export function Webhooks({ admin }: { readonly admin: Admin }) {
  const { desk } = words();
  const [revision, changed] = useRevision();
  const [secret, setSecret] = useState<string>();
  const list = usePages('webhooks', async () => ({ items: await admin.webhooks(), next: null }), {
    revision,
    everyMs: REFRESH_MS,
  });

  async function add(reason: string, data: FormData): Promise<void> {
    setSecret((await admin.addWebhook({ url: String(data.get('url')).trim(), reason })).secret);
  }

  return (
    <Sheet
      title={desk.sections.webhooks}
      tools={
        <ActButton title={desk.addWebhook} warning={desk.webhookHint} act={add} onDone={changed}>
          <TextField name="url" label={desk.fields.url} isCode />
        </ActButton>
      }
    >
      {secret && (
        <Section title={desk.secret} hint={desk.secretHint}>
          <CopyField label={desk.secret} text={secret} />
        </Section>
      )}
      <div class="panel stack">
        <Paged list={list} empty={desk.noWebhooks}>
          {(webhooks) => (
            <ul class="rows">
              {webhooks.map(({ id, url, types, failures }) => (
                <li key={id}>
                  <div class="row-text">
                    <code>{url}</code>
                    <p class="hint">{types?.join(', ') ?? desk.allTypes}</p>
                    {failures.map((failure) => (
                      <Failure key={failure.id} failure={failure} />
                    ))}
                  </div>
                  <ActButton
                    title={desk.removeWebhook}
                    isGrave
                    act={(reason) => admin.removeWebhook(id, reason)}
                    onDone={changed}
                  />
                </li>
              ))}
            </ul>
          )}
        </Paged>
      </div>
    </Sheet>
  );
}

function Failure({ failure: { type, attempts, error, retryAt } }: { readonly failure: WebhookFailure }) {
  const { desk } = words();
  return (
    <p class="hint problem">
      {type} · <span lang="en">{error}</span> · {desk.attempts(attempts)} ·{' '}
      {retryAt === null ? desk.givenUp : desk.retryAt(moment(retryAt))}
    </p>
  );
}
