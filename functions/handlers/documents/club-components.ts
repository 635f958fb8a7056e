import {
  applicationSchema,
  clubSchema,
  clubSettingsSchema,
  clubStandingSchema,
  clubStandingsPageSchema,
  clubTournamentSchema,
  memberSchema,
  newClubSchema,
  newSeasonSchema,
  repeatSchema,
  seasonSchema,
} from '../../../domain/protocol/clubs/club.ts';
import { pageSchema } from '../../../domain/protocol/resources.ts';
import { playerStatsSchema } from '../../../domain/protocol/room/people.ts';
import { component } from './component.ts';
import { PAGE_FIELDS } from './http-components.ts';

const SETTING_FIELDS = {
  membersHost: 'Whether plain members may host too. By default they may not.',
  sharesStats: "Whether members see each other's statistics. By default they do.",
};

export const CLUB_COMPONENTS = {
  NewClub: component(newClubSchema, "A club's name and settings.", SETTING_FIELDS),
  ClubSettings: component(clubSettingsSchema, 'Those that are left out stay as they are.', SETTING_FIELDS),
  Application: component(applicationSchema, "A club's invitation code, in either case."),
  Club: component(clubSchema, 'An applicant is told only its name.', {
    ...SETTING_FIELDS,
    role: "The caller's. Null for an operator, and for somebody who has just left.",
    invitationCode: 'Null but for the owner and the managers.',
    applicants: 'How many are waiting. Only the owner and the managers are told.',
    mayHost: 'Whether the caller may create a table or a tournament with this `clubId`.',
    seasons: 'The latest first.',
  }),
  ClubsPage: component(pageSchema(clubSchema), 'One page, newest first.', PAGE_FIELDS),
  Member: component(memberSchema, 'A player, and what they are to a club.', {
    role: 'Null once expelled or turned down.',
  }),
  MembersPage: component(pageSchema(memberSchema), 'Applicants first.', PAGE_FIELDS),
  ClubTournament: component(clubTournamentSchema, 'As `Tournament`, with when it was announced.'),
  ClubTournamentsPage: component(pageSchema(clubTournamentSchema), 'Newest first.', PAGE_FIELDS),
  Repeat: component(repeatSchema, 'Every other setting is copied, except an added prize.', {
    startsAt:
      'Null leaves the start to the host. Left out, it is the next at the same time of the week, in UTC, if the original had one.',
  }),
  NewSeason: component(
    newSeasonSchema,
    'A span of time, which includes its start and not its end. It may be past.',
  ),
  Season: component(seasonSchema, 'A result counts in it if its hand or tournament ended within it.'),
  ClubStanding: component(clubStandingSchema, "A member's results, or a former member's.", {
    points: 'From tournaments and sit-and-gos of four or more entries, to two decimals.',
    tournaments: 'Sit-and-gos too.',
    hands: 'In cash games.',
    net: 'Chips won less chips put in, in cash games and tournaments.',
    stats:
      "From all their hands in the club. Null if the club does not share them, except for the caller's own.",
  }),
  ClubStandingsPage: component(clubStandingsPageSchema, 'By points, and then by net chips.', {
    ...PAGE_FIELDS,
    complete: 'False while a season that was added late is still being counted.',
  }),
  TableStatsPage: component(
    pageSchema(playerStatsSchema),
    "One page, from all the club's hands.",
    PAGE_FIELDS,
  ),
};
