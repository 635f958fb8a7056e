import { useRef, useState } from 'preact/hooks';

export type Task = ReturnType<typeof useTask>;

/** Work that a person starts: one at a time, with its failure kept to be shown beside the control. */
export function useTask() {
  const [state, setState] = useState<{ readonly isBusy: boolean; readonly error?: unknown }>({
    isBusy: false,
  });
  // The second click of a double click can come before the next drawing.
  const isRunning = useRef(false);
  const run = (work: () => Promise<unknown>) => {
    if (isRunning.current) return;
    isRunning.current = true;
    setState({ isBusy: true });
    work()
      .then(
        () => setState({ isBusy: false }),
        (error) => setState({ isBusy: false, error }),
      )
      .finally(() => {
        isRunning.current = false;
      });
  };
  return { ...state, run };
}
