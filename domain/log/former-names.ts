import * as z from 'zod';
import type { Names } from '../protocol/names.ts';
import { standInName } from '../protocol/names.ts';

// The log holds ids, so that a name can be changed or erased. Format 1 also held names, and keeps them for good:
// they are read, so that its commits can be audited, and never enter a state or a view.

export const formerName = z.string().optional();

export const storedPlayerSchema = z.strictObject({ id: z.string(), name: formerName });

function mapNames(stored: unknown, map: (playerId: string, name: string) => string | undefined): unknown {
  return JSON.parse(JSON.stringify(stored), function (this: Record<string, unknown>, key, value) {
    const playerId = this.playerId ?? this.id;
    return key === 'name' && typeof playerId === 'string' ? map(playerId, String(value)) : value;
  });
}

/** A copy in which each player's name is what `names` gives, or is left out. A table's name stays. */
export function replaceFormerNames(stored: unknown, names?: Names): unknown {
  return mapNames(stored, (playerId) => names?.(playerId));
}

/** For a log that is read away from its room. */
export function formerNamesIn(stored: unknown): Names {
  const names = new Map<string, string>();
  mapNames(stored, (playerId, name) => void names.set(playerId, name));
  return (playerId) => names.get(playerId) ?? standInName(playerId);
}
