import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { refuse } from '../../../domain/refusal.ts';
import { useTask } from '../loading/use-task.ts';
import { TaskStatus } from '../loading/waiting.tsx';
import { classes } from '../ui/classes.ts';
import { Dialog } from '../ui/dialog.tsx';
import { Form, TextField } from '../ui/form.tsx';
import { notify } from '../ui/notices.ts';
import { errorOf } from '../words/error-text.ts';
import { words } from '../words/language.ts';

interface ActButtonProps {
  readonly title: string;
  readonly warning?: string;
  readonly isGrave?: boolean;
  /** The data is that of the children, which are the act's other fields. */
  readonly act: (reason: string, data: FormData) => Promise<unknown>;
  readonly onDone?: () => void;
  readonly children?: ComponentChildren;
}

/** Opens the form of something that goes on the record. The desk does nothing without a reason. */
export function ActButton(props: ActButtonProps) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button
        type="button"
        class={classes('button', props.isGrave && 'danger')}
        onClick={() => setOpen(true)}
      >
        {props.title}
      </button>
      {isOpen && <ActDialog {...props} onClose={() => setOpen(false)} />}
    </>
  );
}

function ActDialog({
  title,
  warning,
  isGrave,
  act,
  onDone,
  onClose,
  children,
}: ActButtonProps & { readonly onClose: () => void }) {
  const { desk } = words();
  const task = useTask();

  async function send(data: FormData): Promise<void> {
    const reason = String(data.get('reason')).trim();
    if (!reason) throw errorOf(refuse('no-visible-text', 'reason: expected some text.', { field: 'reason' }));
    await act(reason, data);
    notify({ text: desk.done, tone: 'news' });
    onClose();
    onDone?.();
  }

  return (
    <Dialog title={title} onClose={onClose}>
      {warning && <p>{warning}</p>}
      <Form onSubmit={(data) => task.run(() => send(data))}>
        {children}
        <TextField name="reason" label={desk.fields.reason} />
        <p class="hint">{desk.reasonHint}</p>
        <TaskStatus task={task} />
        <button type="submit" class={isGrave ? 'button danger' : 'button primary'} aria-busy={task.isBusy}>
          {title}
        </button>
      </Form>
    </Dialog>
  );
}
