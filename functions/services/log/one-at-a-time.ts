/**
 * For work that looks for itself at what there is to do. Calls for one key that come while it is running share a single
 * further run, so that one instance does not race itself.
 */
export function oneAtATime<Result>(): (key: string, work: () => Promise<Result>) => Promise<Result> {
  const running = new Map<string, Promise<Result>>();
  const waiting = new Map<string, Promise<Result>>();

  return function run(key, work): Promise<Result> {
    const current = running.get(key);
    if (!current) {
      const started = work().finally(() => running.delete(key));
      running.set(key, started);
      return started;
    }
    const again = () => {
      waiting.delete(key);
      return run(key, work);
    };
    const next = waiting.get(key) ?? current.then(again, again);
    waiting.set(key, next);
    return next;
  };
}
