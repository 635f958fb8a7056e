// A tournament's tables and rosters are named after it, and numbered from 1.

export function tournamentStream(tournamentId: string): string {
  return `tournament/${tournamentId}`;
}

export function tableIdAt(tournamentId: string, number: number): string {
  return `${tournamentId}t${number}`;
}

export function rosterIdAt(tournamentId: string, number: number): string {
  return `${tournamentId}r${number}`;
}

export function rosterStream(rosterId: string): string {
  return `roster/${rosterId}`;
}

/** Of a table or a roster, by its id or its stream. */
export function numberIn(name: string): number {
  return Number(/\d+$/.exec(name)?.[0]);
}

export function tournamentIdOfRoster(rosterId: string): string {
  return rosterId.slice(0, rosterId.lastIndexOf('r'));
}
