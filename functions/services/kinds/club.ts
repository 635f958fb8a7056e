import { clubAudit } from '../../../domain/club/audit-rules.ts';
import type { Club, ClubCommand, ClubEvent } from '../../../domain/club/club.ts';
import { clubChores, resumeClubChore } from '../clubs/chores.ts';
import type { StreamService } from '../stream-service.ts';

export const clubService: StreamService<Club, ClubCommand, ClubEvent> = {
  audit: clubAudit,
  chores: { what: 'follow up a club', dueBy: clubChores, perform: resumeClubChore },
};
