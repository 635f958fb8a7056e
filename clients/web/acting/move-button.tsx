import { shortcuts } from '../browser/preferences.ts';
import { chips } from '../words/format.ts';
import { useGuardedButton } from './guard.ts';

interface MoveButtonProps {
  readonly tone: 'fold' | 'call' | 'raise';
  readonly label: string;
  readonly amount?: number | undefined;
  readonly shortcut?: string | undefined;
  readonly onClick: () => void;
}

export function MoveButton({ tone, label, amount, shortcut, onClick }: MoveButtonProps) {
  const guarded = useGuardedButton();
  const key = shortcuts.value === 'off' ? undefined : shortcut;
  return (
    <button type="button" class={`move move-${tone}`} aria-keyshortcuts={key} {...guarded(onClick)}>
      {label} {amount !== undefined && <strong>{chips(amount)}</strong>}
      {key && (
        <span class="key" aria-hidden="true">
          {key}
        </span>
      )}
    </button>
  );
}
