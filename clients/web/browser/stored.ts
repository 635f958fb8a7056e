import { effect, type Signal, signal } from '@preact/signals';

/** A value kept for all this browser's tabs, or for this one. Where storage is blocked, it lasts as long as the page. */
export function stored(
  name: string,
  place: 'localStorage' | 'sessionStorage' = 'localStorage',
): Signal<string | null> {
  const key = `tapis.${name}`;
  const value = signal(tolerating(() => window[place].getItem(key)));
  effect(() => {
    const text = value.value;
    // Written back, what one tab has just read could undo what another has just stored.
    if (text === tolerating(() => window[place].getItem(key))) return;
    tolerating(() => (text === null ? window[place].removeItem(key) : window[place].setItem(key, text)));
  });
  addEventListener('storage', () => {
    value.value = tolerating(() => window[place].getItem(key));
  });
  return value;
}

function tolerating<Result>(access: () => Result): Result | null {
  try {
    return access();
  } catch {
    return null;
  }
}
