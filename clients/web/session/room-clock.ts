import { useEffect, useState } from 'preact/hooks';

let startedAt = Date.now() - performance.now();

/** Deadlines are in the room's time, and this device's clock may be minutes out, or be changed at any moment. */
export function setRoomTime(serverTime: number | undefined): void {
  if (serverTime !== undefined) startedAt = serverTime - performance.now();
}

export function roomTime(): number {
  return startedAt + performance.now();
}

/** The component is drawn again at each interval. */
export function useRoomTime(intervalMs = 1000): number {
  const [, setTick] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTick((tick) => tick + 1), intervalMs);
    return () => clearInterval(timer);
  }, [intervalMs]);
  return roomTime();
}
