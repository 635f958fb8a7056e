import type { Shortcuts } from '../ui/use-shortcuts.ts';
import { useShortcuts } from '../ui/use-shortcuts.ts';
import { useGuardedPress } from './guard.ts';

/**
 * Shortcuts for a turn. They work only while the player's attention is on the table, so that words meant for the
 * chat are never played. `moves` go through the guard, and `aids` only prepare one.
 */
export function useMoveKeys(moves: Shortcuts, aids: Shortcuts): void {
  const press = useGuardedPress();
  const guarded = Object.entries(moves).map(([key, move]) => [key, move && (() => press(move))]);
  const isAtTheTable = (target: Element) => !target.closest('.side, .top-bar');
  useShortcuts({ ...aids, ...Object.fromEntries(guarded) }, isAtTheTable);
}
