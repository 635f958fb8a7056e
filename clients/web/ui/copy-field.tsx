import { useRef } from 'preact/hooks';
import { words } from '../words/language.ts';
import { notify } from './notices.ts';

interface CopyFieldProps {
  readonly label: string;
  readonly text: string;
  readonly copied?: string;
}

export function CopyField({ label, text, copied = words().app.copied }: CopyFieldProps) {
  const field = useRef<HTMLInputElement>(null);
  // A page served over plain HTTP has no clipboard, so the text is also selected.
  const copy = () => {
    field.current?.select();
    navigator.clipboard?.writeText(text).then(
      () => notify({ text: copied, tone: 'news' }),
      () => {},
    );
  };
  return (
    <div class="row">
      <input ref={field} class="grow" type="text" aria-label={label} readOnly value={text} />
      <button type="button" class="button" onClick={copy}>
        {words().table.copy}
      </button>
    </div>
  );
}
