import type { RoomSettings } from '../../domain/room-settings.ts';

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
