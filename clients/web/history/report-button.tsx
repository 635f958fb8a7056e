import { useState } from 'preact/hooks';
import { MAX_REPORT_LENGTH } from '../../../domain/protocol/room/reports.ts';
import { useTask } from '../loading/use-task.ts';
import { TaskStatus } from '../loading/waiting.tsx';
import { useSession } from '../session/session.ts';
import { Dialog } from '../ui/dialog.tsx';
import { Form, TextField } from '../ui/form.tsx';
import { notify } from '../ui/notices.ts';
import { words } from '../words/language.ts';

interface HandProps {
  readonly tableId: string;
  readonly hand: number;
}

export function ReportButton(props: HandProps) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button type="button" class="button" onClick={() => setOpen(true)}>
        {words().reports.report(props.hand)}
      </button>
      {isOpen && <ReportDialog {...props} onClose={() => setOpen(false)} />}
    </>
  );
}

function ReportDialog({ tableId, hand, onClose }: HandProps & { readonly onClose: () => void }) {
  const { client } = useSession();
  const text = words().reports;
  const task = useTask();

  async function send(data: FormData): Promise<void> {
    await client.reportHand(tableId, hand, String(data.get('text')).trim());
    notify({ text: text.sent, tone: 'news' });
    onClose();
  }

  return (
    <Dialog title={text.report(hand)} onClose={onClose}>
      <Form onSubmit={(data) => task.run(() => send(data))}>
        <TextField name="text" label={text.what} maxLength={MAX_REPORT_LENGTH} />
        <p class="hint">{text.hint}</p>
        <TaskStatus task={task} />
        <button type="submit" class="button primary" aria-busy={task.isBusy}>
          {text.send}
        </button>
      </Form>
    </Dialog>
  );
}
