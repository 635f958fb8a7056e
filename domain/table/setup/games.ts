import { derivedStakes, type GameName, MIXES, studStakesAt } from '../../contest/mix.ts';
import { at } from '../../invariant.ts';
import type { NewTable } from '../../protocol/play/new-table.ts';
import type { Mix, Stakes, TableSettings } from '../../protocol/play/table-settings.ts';
import { isRefusal, type Refusal, refuse } from '../../refusal.ts';
import type { VariantName } from '../../variants/variant.ts';
import { VARIANTS } from '../../variants/variants.ts';
import { blindStakes, type GivenStakes, studStakes } from './stakes.ts';

type GivenMix = NonNullable<NewTable['mix']>;

/** What a table is to deal: its one game, or those of its mix. */
export function gamesGiven({
  variant,
  limit,
  mix,
}: Pick<NewTable, 'variant' | 'limit' | 'mix'>): readonly GameName[] | Refusal {
  if (mix && (variant || limit))
    return refuse('options-conflict', 'A mix takes the place of variant and limit.');
  if (mix) return typeof mix === 'string' ? MIXES[mix].games : mix.games;
  if (variant && limit) return [{ variant, limit }];
  const field = variant ? 'limit' : 'variant';
  return refuse('invalid-field', `${field}: required, unless there is a mix.`, { field });
}

export function titleOf({
  variant,
  mix,
}: Pick<TableSettings, 'variant'> & { mix?: GivenMix | undefined }): string {
  if (!mix) return VARIANTS[variant].title;
  return typeof mix === 'string' ? MIXES[mix].title : 'Mixed games';
}

export function resolveGames(
  given: NewTable,
): Pick<TableSettings, 'variant' | 'limit' | 'stakes' | 'mix'> | Refusal {
  const games = gamesGiven(given);
  if (isRefusal(games)) return games;
  const { variant, limit } = at(games, 0);
  const stakes = given.mix ? stakesOfMix(given) : stakesOfGame(variant, given);
  if (isRefusal(stakes)) return stakes;
  const mix = given.mix && resolveMix(given.mix, stakes, given);
  return isRefusal(mix) ? mix : { variant, limit, stakes, ...(mix && { mix }) };
}

function stakesOfGame(variant: VariantName, given: NewTable): Stakes | Refusal {
  const { title, forcedBets } = VARIANTS[variant];
  return forcedBets === 'blinds' ? blindStakes(title, given) : studStakes(title, given);
}

/** They may be stated as for a game with blinds or as for stud, whatever the mix begins with. */
function stakesOfMix(given: NewTable): Stakes | Refusal {
  if (given.stakes?.bringIn === undefined) return blindStakes('A mix', given);
  return studStakes('A mix with a bring-in', given);
}

function resolveMix(mix: GivenMix, table: Stakes, given: NewTable): Mix | Refusal {
  if (typeof mix === 'string') return mix;
  const games = [];
  for (const [index, { variant, limit, stakes: own }] of mix.games.entries()) {
    const derived = derivedStakes(variant, table, given.buttonBlind ?? false);
    const stakes = own && stakesOfGame(variant, { ...given, stakes: filledIn(own, derived) });
    if (isRefusal(stakes)) return { ...stakes, message: `mix.games.${index}: ${stakes.message}` };
    games.push({ variant, limit, ...(stakes && { stakes }) });
  }
  return { games, ...(mix.handsEach && { handsEach: mix.handsEach }) };
}

/** What a game does not state follows from its own big blind or small bet, and failing that from the table's. */
function filledIn(own: GivenStakes, derived: Stakes): GivenStakes {
  if ('bigBlind' in derived && own.bigBlind !== undefined) return own;
  const { smallBet } = own;
  if (smallBet === undefined) return { ...derived, ...own };
  const bets = { smallBet, bigBet: 2 * smallBet };
  return { ...('bigBlind' in derived ? { ...derived, ...bets } : studStakesAt(bets)), ...own };
}
