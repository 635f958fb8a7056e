import type { TableHand } from '../state.ts';

// Both ids start with the version at which their hand began. A checkpoint rides in that commit, so the id
// tells the server exactly how far back to read, and where to look for an earlier copy of the command.

export function turnIdOf(hand: TableHand): string {
  return `${hand.version}.t${hand.turns}`;
}

export function roundIdOf(hand: TableHand): string {
  return `${hand.version}.r${hand.play.street}`;
}

export function handVersionIn(id: string): number | undefined {
  const digits = /^([1-9]\d{0,11})\.[tr]\d+$/.exec(id)?.[1];
  return digits === undefined ? undefined : Number(digits);
}
