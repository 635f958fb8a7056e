import { isManaging } from '../../../domain/club/pass.ts';
import type { ClubView } from '../../../domain/protocol/clubs/club.ts';
import type { PlayerRef } from '../../../domain/protocol/fields.ts';
import { hasCode } from '../../sdk/errors.ts';
import { links } from '../browser/route.ts';
import { useRead } from '../loading/use-read.ts';
import { useSession } from '../session/session.ts';
import { words } from '../words/language.ts';

interface Game {
  readonly clubId?: string | undefined;
}

/** A role can change while a game goes on. */
const REFRESH_MS = 30_000;

/** The club whose game this is, for a member of it. */
export function useClubOf(game: Game | undefined): ClubView | undefined {
  const { client } = useSession();
  const clubId = game?.clubId;
  const { value, error } = useRead(clubId, async () => (clubId ? client.clubs.get(clubId) : undefined), {
    everyMs: clubId ? REFRESH_MS : undefined,
  });
  return hasCode(error, 'forbidden') || value?.role === 'applicant' ? undefined : value;
}

/** Whether a player is shown the host's controls. */
export function runsIt(
  { clubId, creator }: Game & { readonly creator: PlayerRef },
  playerId: string,
  club: ClubView | undefined,
): boolean {
  if (clubId === undefined) return creator.id === playerId;
  return club !== undefined && (creator.id === playerId || isManaging(club.role));
}

export function backToClub(clubId: string | undefined) {
  return clubId === undefined ? undefined : { href: links.club(clubId), label: words().clubs.backToOne };
}
