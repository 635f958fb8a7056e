import { createContext } from 'preact';
import { useContext, useLayoutEffect, useMemo, useState } from 'preact/hooks';

/** Longer than a double click, and than it takes to see that a button has changed. */
const SETTLE_MS = 500;

/** A control does what it said when the player decided. So one that has just changed its meaning takes no input. */
export interface Guard {
  readonly isSettled: boolean;
  /** Carries out a press, unless it began too soon. One that is turned down starts the wait again. */
  press(action: () => void): void;
}

/** When the latest key or pointer went down. A key that is held has only its first moment. */
let pressedAt = 0;
let keyedAt = 0;
for (const type of ['keydown', 'keyup'])
  addEventListener(
    type,
    ({ timeStamp }) => {
      keyedAt = timeStamp;
    },
    { capture: true },
  );
for (const type of ['pointerdown', 'keydown']) {
  addEventListener(
    type,
    (event) => {
      if (!(event instanceof KeyboardEvent && event.repeat)) pressedAt = event.timeStamp;
    },
    { capture: true },
  );
}
addEventListener(
  'click',
  (event) => {
    // A screen reader clicks with no key or pointer of its own.
    if (event.detail === 0 && event.timeStamp - keyedAt > SETTLE_MS) pressedAt = event.timeStamp;
  },
  { capture: true },
);

/** `meaning` must differ whenever any control under this guard would do something else. */
export function useGuard(meaning: string): Guard {
  // A new object for each meaning, made while it is first drawn, so that no press can fall before it.
  const wait = useMemo(() => ({ until: performance.now() + SETTLE_MS }), [meaning]);
  const [, redraw] = useState(0);
  const isSettled = performance.now() >= wait.until;

  useLayoutEffect(() => {
    const timer = isSettled
      ? undefined
      : setTimeout(() => redraw(performance.now()), wait.until - performance.now() + 1);
    return () => clearTimeout(timer);
  });

  return {
    isSettled,
    press(action) {
      if (pressedAt >= wait.until) {
        action();
        return;
      }
      wait.until = performance.now() + SETTLE_MS;
      redraw(wait.until);
    },
  };
}

export const GuardContext = createContext<Guard>({ isSettled: false, press() {} });

/** The props of a button that bets, folds or sits in. */
export function useGuardedButton(): (action: () => void) => {
  readonly 'aria-disabled': boolean;
  readonly onClick: () => void;
} {
  const { isSettled, press } = useContext(GuardContext);
  return (action) => ({ 'aria-disabled': !isSettled, onClick: () => press(action) });
}

/** For shortcuts, and for Enter in a field. */
export function useGuardedPress(): Guard['press'] {
  return useContext(GuardContext).press;
}
