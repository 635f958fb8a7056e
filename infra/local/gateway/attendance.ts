import { isHouseBot } from '../../../domain/protocol/house-bots.ts';

/** Whether any person has a socket open. The room's own bots do not count. */
export interface Attendance {
  isAnyoneHere(): boolean;
  /** Called when the first arrives, and when the last has left. Returns a function that removes the listener. */
  onChange(listener: () => void): () => void;
  /** Returns the function to call when that socket closes. */
  arrive(playerId: string): () => void;
}

export function takeAttendance(): Attendance {
  const listeners = new Set<() => void>();
  let people = 0;

  function count(change: number): void {
    const wasAnyoneHere = people > 0;
    people += change;
    if (wasAnyoneHere !== people > 0) for (const listener of listeners) listener();
  }

  return {
    isAnyoneHere: () => people > 0,
    onChange(listener) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
    arrive(playerId) {
      const weight = isHouseBot(playerId) ? 0 : 1;
      count(weight);
      return () => count(-weight);
    },
  };
}
