import type { HandHistory } from '../../../protocol/play/hand-history.ts';
import { playerNumber } from '../numbers.ts';

// The format has no quoting, and parsers search it with patterns that may match in the middle of a line.
const PUNCTUATION = /[:[\](){}*#|,"\\~\p{Cc}\p{Bidi_Control}]|[^\S ]| {2}/gu;
const KEYWORDS = `PokerStars Seat Table Dealt Board Total Uncalled posts brings folds folded checks calls bets
  raises discards stands shows showed mucks mucked collected cashed wins won finished bounty said sits sitting
  joins leaves timed cancelled qualified`.split(/\s+/);
const KEYWORD = new RegExp(`\\b(${KEYWORDS.join('|')})\\b`);

/** Every phrase of the format has a space or punctuation in it, so a name with neither can spell none. */
function defused(name: string): string {
  return name.replace(PUNCTUATION, '_').replaceAll(' ', '_');
}

function isHarmless(name: string): boolean {
  return name.search(PUNCTUATION) < 0 && !KEYWORD.test(name);
}

/** Trackers may compare names without regard to case or to how an accent is encoded. */
function comparable(name: string): string {
  return name.normalize('NFKC').toLowerCase();
}

/** By seat. A name that is changed or shared gets the player's number, after a `~` that no name can hold. */
export function playerNames({ players }: HandHistory): ReadonlyMap<number, string> {
  return new Map(
    players.map(({ seat, playerId, name }) => {
      const isShared = players.some(
        (other) => other.seat !== seat && comparable(other.name) === comparable(name),
      );
      return [seat, isHarmless(name) && !isShared ? name : `${defused(name)}~${playerNumber(playerId)}`];
    }),
  );
}

/** It goes between apostrophes, so its own become typographic ones. */
export function tableName({ tableName: name }: HandHistory): string {
  return (isHarmless(name) ? name : defused(name)).replaceAll("'", '’');
}
