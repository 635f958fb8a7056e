import type { Tournament } from '../state.ts';

// The first draw puts the players in one line, and cuts it into tables whose sizes differ by one at most. A slot is
// a place in that line, counting from 0.

type Draw = NonNullable<Tournament['draw']>;

export function tableOfSlot({ players, tables }: Draw, slot: number): number {
  return 1 + Math.floor((slot * tables) / players);
}

export function firstSlotAt({ players, tables }: Draw, table: number): number {
  return Math.ceil(((table - 1) * players) / tables);
}
