import type { ComponentChildren } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { words } from '../words/language.ts';
import { Icon } from './icon.tsx';

interface DialogProps {
  readonly title: string;
  readonly onClose: () => void;
  readonly children: ComponentChildren;
}

/** Modal for as long as it is drawn. The browser traps the focus, and gives it back afterwards. */
export function Dialog({ title, onClose, children }: DialogProps) {
  const ref = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    return () => dialog?.close();
  }, []);
  return (
    <dialog ref={ref} class="dialog" aria-labelledby={titleId} onClose={onClose}>
      <h2 id={titleId}>{title}</h2>
      {children}
      <button
        type="button"
        class="button quiet dialog-close"
        aria-label={words().app.close}
        onClick={onClose}
      >
        <Icon name="close" />
      </button>
    </dialog>
  );
}

interface ConfirmProps extends Omit<DialogProps, 'children'> {
  readonly warning: string;
  /** In place of "Cancel", where that is the very thing being asked. */
  readonly dismissal?: string;
  readonly tone?: 'danger' | 'primary';
  readonly onConfirm: () => void;
}

export function Confirm({ title, warning, dismissal, tone = 'danger', onConfirm, onClose }: ConfirmProps) {
  const confirm = () => {
    onClose();
    onConfirm();
  };
  return (
    <Dialog title={title} onClose={onClose}>
      <p>{warning}</p>
      <div class="row end wrap">
        <button type="button" class="button" onClick={onClose}>
          {dismissal ?? words().app.cancel}
        </button>
        <button type="button" class={`button ${tone}`} onClick={confirm}>
          {title}
        </button>
      </div>
    </Dialog>
  );
}
