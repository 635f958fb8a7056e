import { setTimeout as sleep } from 'node:timers/promises';
import type { RoomSettings } from '../../../domain/room-settings.ts';

/** What the room's host gives its own bots, beyond the public API. */
export interface HouseRoom {
  readonly url: string;
  readonly settings: RoomSettings;
  readonly attendance: { isAnyoneHere(): boolean; onChange(listener: () => void): () => void };
  recruitBot(name: string): Promise<string>;
}

export interface House {
  readonly room: HouseRoom;
  readonly signal: AbortSignal;
  save(): void;
  report(error: unknown): void;
}

const RETRY_MS = 5000;

/** Repeats a step until the house stops, with a rest after each failure. It never rejects. */
export async function persist(
  { signal, report }: House,
  step: () => Promise<unknown>,
  { onFailed, isFinished }: { onFailed(): void; isFinished?(): boolean },
): Promise<void> {
  while (!signal.aborted && !isFinished?.()) {
    await step().catch(async (error) => {
      report(error);
      onFailed();
      await sleep(RETRY_MS, undefined, { signal }).catch(() => {});
    });
  }
}
