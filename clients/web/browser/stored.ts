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

/** Any number of values under one name, for all this browser's tabs. Those that storage refuses last as long as the page. */
export function storedUnder(name: string, onChange: () => void) {
  const prefix = `tapis.${name}.`;
  const refused = new Map<string, string>();
  const kept = () =>
    (tolerating(() => Object.keys(localStorage)) ?? []).filter((key) => key.startsWith(prefix));
  addEventListener('storage', ({ key }) => (key === null || key.startsWith(prefix)) && onChange());
  return {
    get: (key: string) =>
      refused.get(key) ?? tolerating(() => localStorage.getItem(prefix + key)) ?? undefined,
    keys: () => new Set([...kept().map((key) => key.slice(prefix.length)), ...refused.keys()]),
    set(key: string, text: string): void {
      if (tolerating(() => localStorage.setItem(prefix + key, text)) === null) refused.set(key, text);
      else refused.delete(key);
      onChange();
    },
    clear(): void {
      for (const key of kept()) localStorage.removeItem(key);
      refused.clear();
      onChange();
    },
  };
}

function tolerating<Result>(access: () => Result): Result | null {
  try {
    return access();
  } catch {
    return null;
  }
}
