import { useLayoutEffect } from 'preact/hooks';
import { shortcuts } from '../browser/preferences.ts';

export type Shortcuts = Readonly<Record<string, (() => void) | undefined>>;

/** Single keys, in lower case. They rest while text is typed or a dialog is open. */
export function useShortcuts(actions: Shortcuts, appliesAt = (_focused: Element) => true): void {
  useLayoutEffect(() => {
    const listen = (event: KeyboardEvent) => {
      // On an AZERTY keyboard, the row of digits gives other characters.
      const action = actions[/^Digit(\d)$/.exec(event.code)?.[1] ?? event.key.toLowerCase()];
      if (!action || shortcuts.value === 'off' || isMeantForSomethingElse(event)) return;
      if (event.target instanceof Element && !appliesAt(event.target)) return;
      event.preventDefault();
      action();
    };
    addEventListener('keydown', listen);
    return () => removeEventListener('keydown', listen);
  });
}

function isMeantForSomethingElse({ target, repeat, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  const isTyping = target instanceof Element && target.matches('input[type=text], select');
  return (
    isTyping || repeat || ctrlKey || metaKey || altKey || document.querySelector('dialog[open]') !== null
  );
}
