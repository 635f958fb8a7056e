import { invariant } from '../invariant.ts';
import type { Club, ClubEvent, Footing } from './club.ts';

export function evolveClub(club: Club | null, event: ClubEvent): Club {
  if (event.type === 'clubFounded') {
    const { clubId: id, settings, code } = event;
    return { id, settings, ownerId: null, code, managerIds: [], members: 0, applicants: 0, seasons: [] };
  }
  invariant(club, 'a club is founded before anything else');
  switch (event.type) {
    case 'footingChanged': {
      const gain = (footing: Footing) => Number(event.to === footing) - Number(event.from === footing);
      return {
        ...club,
        members: club.members + gain('member'),
        applicants: club.applicants + gain('applicant'),
      };
    }
    case 'managerNamed':
      return { ...club, managerIds: [...club.managerIds, event.playerId] };
    case 'managerStoodDown':
      return { ...club, managerIds: club.managerIds.filter((id) => id !== event.playerId) };
    case 'ownerNamed':
      return { ...club, ownerId: event.playerId };
    case 'clubClosed':
      return { ...club, ownerId: null, code: null };
    case 'codeChanged':
      return { ...club, code: event.code };
    case 'settingsChanged':
      return { ...club, settings: event.settings };
    case 'seasonAdded':
      return { ...club, seasons: [...club.seasons, event.season] };
    case 'seasonRemoved':
      return { ...club, seasons: club.seasons.filter(({ id }) => id !== event.seasonId) };
  }
}
