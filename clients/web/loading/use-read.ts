import { useEffect, useState } from 'preact/hooks';
import { isTransient } from '../../sdk/errors.ts';

export interface Reading<Value> {
  readonly value: Value | undefined;
  /** Of the latest try. The value before it, if any, is still there. */
  readonly error: unknown;
}

const RETRY_MS = 2000;

/**
 * Reads something from the room, and again whenever `revision` changes or, with `everyMs`, while the tab is in view.
 * A failure that may pass is tried again, so no page is left loading. A new `key` forgets what was read.
 */
export function useRead<Value>(
  key: unknown,
  read: () => Promise<Value>,
  { revision, everyMs }: { readonly revision?: unknown; readonly everyMs?: number } = {},
): Reading<Value> {
  const [state, setState] = useState<Reading<Value> & { readonly key: unknown }>();

  useEffect(() => {
    let isWanted = true;
    let timer: ReturnType<typeof setTimeout> | undefined;
    function later(ms: number | undefined): void {
      if (isWanted && ms !== undefined)
        timer = setTimeout(() => (document.hidden ? later(ms) : attemptRead()), ms);
    }
    async function attemptRead(): Promise<void> {
      try {
        const value = await read();
        if (isWanted) setState({ key, value, error: undefined });
        later(everyMs);
      } catch (error) {
        if (isWanted) setState((now) => ({ key, value: now?.key === key ? now?.value : undefined, error }));
        later(isTransient(error) ? RETRY_MS : everyMs);
      }
    }
    void attemptRead();
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [key, revision]);

  return state && state.key === key ? state : { value: undefined, error: undefined };
}

/** A `revision` for `useRead`, and the function to call after a change. */
export function useRevision(): readonly [number, () => void] {
  const [revision, setRevision] = useState(0);
  return [revision, () => setRevision((count) => count + 1)];
}
