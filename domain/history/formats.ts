import type { HandRules } from '../hand/state.ts';
import { hasBoard, maxSeatsWith } from '../variants/boards.ts';
import type { Variant } from '../variants/variant.ts';
import type { Fields } from './fields.ts';
import { Unreadable } from './unreadable.ts';

/** The rules that Tapis's own `_boards` and `_bomb_pot` set, once they and `_runs` are seen to suit the hand. */
export function formatRules(variant: Variant, fields: Fields): Pick<HandRules, 'boards' | 'bombPot'> {
  const { _runs, _boards, _bomb_pot, starting_stacks, blinds_or_straddles = [] } = fields;
  const used = { _runs: _runs === 2, _boards: _boards === 2, _bomb_pot };
  for (const [field, isUsed] of Object.entries(used)) {
    if (isUsed && !hasBoard(variant))
      throw new Unreadable({ field }, `${field} needs a game with a board, and ${variant.title} has none.`);
  }
  if (used._runs && used._boards)
    throw new Unreadable(
      { field: '_runs' },
      'A hand on two boards is not run twice: _runs and _boards are both 2.',
    );
  const most = maxSeatsWith(variant, _boards);
  if (starting_stacks.length > most) {
    const message = `${variant.title} on two boards takes 2 to ${most} players, not ${starting_stacks.length}.`;
    throw new Unreadable({ field: '_boards' }, message);
  }
  if (_bomb_pot && blinds_or_straddles.some((blind) => blind !== 0))
    throw new Unreadable(
      { field: 'blinds_or_straddles' },
      'A bomb pot has no blinds: blinds_or_straddles must be all 0.',
    );
  return { ...(_boards === 2 && { boards: _boards }), ...(_bomb_pot && { bombPot: _bomb_pot }) };
}
