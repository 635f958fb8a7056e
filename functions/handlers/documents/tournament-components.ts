import { pageSchema } from '../../../domain/protocol/resources.ts';
import { newTournamentSchema } from '../../../domain/protocol/tournaments/new-tournament.ts';
import {
  dealAnswerSchema,
  dealSchema,
  newEntrySchema,
  ownEntrySchema,
  rankSchema,
  standingSchema,
  tournamentClockSchema,
  tournamentInvitationSchema,
  tournamentSchema,
  tournamentTableSchema,
} from '../../../domain/protocol/tournaments/tournament.ts';
import { component } from './component.ts';
import { PAGE_FIELDS } from './http-components.ts';

const SETTING_FIELDS = {
  seats: 'At each table.',
  stakes: 'Those of the first level. `bigBlindAnte` is paid by the big blind for the whole table.',
  entry: 'It goes into the pool, and is also the price of a rebuy. 0 is a freeroll.',
  startsAt: 'Without it, the host starts the tournament.',
  minPlayers: 'With fewer at the start, it is cancelled and every entry goes back.',
  addedPrize: "From the host's wallet, or granted by the room if the host is an operator.",
  levels: 'After the last, stakes keep rising by about half, for as long as the last one took.',
  lateLevels: 'For how many levels entries, re-entries and rebuys are still sold.',
  reEntries: 'For each player.',
  rebuys: 'For each entry.',
  rebuySeconds: 'How long a player who has just bust has to decide.',
  addOn: 'On offer in the level or break that follows the close of registration.',
  bounty:
    'Paid on top of the entry. When it is progressive, half of each one that is won joins the winner’s own.',
  prizes: 'Percentages of the pool, by place. Without them, about 15% of the entries are paid.',
  sitOutMinutes: 'The tournament is stopped once everyone has been away for this long.',
};

export const TOURNAMENT_COMPONENTS = {
  NewTournament: component(
    newTournamentSchema,
    "A table's game and clock, and the tournament's structure.",
    SETTING_FIELDS,
  ),
  Tournament: component(tournamentSchema, 'Its settings with every default filled in, and how it stands.', {
    ...SETTING_FIELDS,
    status: 'It is `finished` once every wallet has been paid.',
    endedBy: 'Set as soon as the end is decided, which can be before the last hands are played out.',
    invitationCode: "Only a private tournament's host is sent it.",
    pool: 'Without the bounties.',
    payouts: 'Chips by place. They can change until `prizesFixed`.',
    level: '0 before the start.',
    clock: 'Null before the start, and from the end on.',
    deal: 'Null unless somebody has proposed one.',
    draw: 'The SHA-256 of the secret that the seat draws come from, and once it is over, the secret.',
    you: 'Null for someone who has no entry.',
  }),
  TournamentClock: component(
    tournamentClockSchema,
    'Every time here moves on by the length of a pause, when that ends.',
    {
      stakes: 'Of this level, or during a break of the last.',
      endsAt: 'Of this level or break.',
    },
  ),
  OwnEntry: component(ownEntrySchema, "The caller's part in a tournament.", {
    status: '`pending` lasts a moment, until the tournament has taken the entry or sent it back.',
    tableId: 'Null before the start, for a moment during a move, and once finished.',
    place: 'While registration is open, each later entry moves it down by one.',
    bounties: 'The chips won in bounties.',
    dealValue: 'What a deal would pay the caller, or null while none can be made.',
  }),
  Deal: component(dealSchema, "Each survivor's ICM value, most chips first.", {
    until: 'When play goes on. Null during a hand, or if the table is not being held.',
  }),
  TournamentsPage: component(pageSchema(tournamentSchema), 'Newest first.', PAGE_FIELDS),
  NewEntry: component(newEntrySchema, 'The body may be left out.', {
    code: "A private tournament's invitation code, unless it has been accepted already.",
  }),
  TournamentInvitation: component(
    tournamentInvitationSchema,
    'A code, in either case, with or without dashes.',
  ),
  DealAnswer: component(dealAnswerSchema, 'A yes during a hand only proposes. A no ends the talks.'),
  Standing: component(standingSchema, 'One player, over all their entries.', {
    stack: "As of their table's last finished hand.",
    place: 'Null until the player finishes. Those who tie have the same.',
    bounties: 'The chips won in bounties.',
  }),
  StandingsPage: component(
    pageSchema(standingSchema),
    'Those still in by their chips, then the rest by place.',
    PAGE_FIELDS,
  ),
  TournamentTable: component(tournamentTableSchema, 'A table to watch.', {
    players: 'Counts those on their way to it.',
  }),
  TournamentTablesPage: component(pageSchema(tournamentTableSchema), 'By number.', PAGE_FIELDS),
  Rank: component(rankSchema, 'In a large tournament it can be five seconds old.', {
    rank: 'Null for someone who has no seat.',
  }),
};
