import * as z from 'zod';
import { handHistorySchema, handSummarySchema } from '../../../domain/protocol/play/hand-history.ts';
import { lobbyTableSchema } from '../../../domain/protocol/play/lobby-table.ts';
import {
  commitsPageSchema,
  halfSchema,
  namesSchema,
  otherHalfSchema,
  rawCommitSchema,
  streamHeadSchema,
  streamsPageSchema,
} from '../../../domain/protocol/raw-log.ts';
import { rebuildSchema, rebuiltSchema } from '../../../domain/protocol/rebuild.ts';
import {
  createdTableSchema,
  guestSchema,
  invitationSchema,
  listingSchema,
  meSchema,
  newGuestSchema,
  newTicketSchema,
  pageSchema,
  problemSchema,
  roomInfoSchema,
  sanctionSchema,
  tableResourceSchema,
  ticketSchema,
} from '../../../domain/protocol/resources.ts';
import { ledgerEntrySchema, walletSchema } from '../../../domain/protocol/wallet-view.ts';
import { component } from './component.ts';
import { CAUSE_FIELDS, describeCodes, ERROR_CODES } from './error-codes.ts';
import { SETTING_FIELDS, VIEW_FIELDS } from './table-components.ts';

export const errorCodeSchema = z.enum(ERROR_CODES);

export const PAGE_FIELDS = { next: 'Pass it as `cursor` for the next page. Null on the last.' };

export const LOBBY_FIELDS = {
  ...SETTING_FIELDS,
  freeSeats: 'Neither taken nor held. A sit-and-go has none once it starts.',
  waiting: 'The length of the waiting list.',
};

export const HTTP_COMPONENTS = {
  ErrorCode: component(
    errorCodeSchema,
    `A code is never renamed or removed, but a later room may add some.\n\n${describeCodes(ERROR_CODES)}`,
  ),
  Problem: component(problemSchema.extend({ code: errorCodeSchema }), 'An RFC 9457 problem document.', {
    detail: 'One sentence that names the cause. Its wording may change.',
    ...CAUSE_FIELDS,
  }),
  ApiDocument: component(z.looseObject({}), 'An OpenAPI or AsyncAPI document.'),
  RoomInfo: component(roomInfoSchema, 'What a client needs to know before it has a token.', {
    guests: 'Whether the room takes guests.',
    oidc: 'The OpenID Connect issuer whose tokens the room takes, if there is one.',
  }),
  NewGuest: component(newGuestSchema, 'The room may set a lower `maxNameLength`.'),
  Guest: component(guestSchema, 'A player, and their bearer token.'),
  Me: component(meSchema, 'The caller, and where they sit.', {
    waiting: 'The tables at which they are on the waiting list, or have a seat held.',
    origin: "Who vouches for them: nobody, the room's OpenID Connect issuer, or a studio's backend.",
  }),
  NewTicket: component(newTicketSchema, 'What kind of socket to open.', {
    patches: 'The socket speaks protocol 2, and may be sent a `patch` in place of a snapshot.',
  }),
  Ticket: component(ticketSchema, 'The way to the socket.', {
    url: 'The WebSocket address, with a ticket that lasts a minute.',
  }),
  Wallet: component(walletSchema, "A player's chips.", {
    inPlay: 'What was brought to tables and tournaments, and is not yet settled.',
    inTournaments: 'The part of that which was paid into tournaments. Left out while it is 0.',
    refill: '`availableAt` is null outside a cooldown.',
  }),
  LedgerEntry: component(ledgerEntrySchema, 'One change to a wallet.', {
    amount: 'Negative when chips left the wallet.',
    balance: 'After this entry.',
    settles: 'On chips coming back: how much of what was brought to the table this accounts for.',
    reason: "An admin's reason for an adjustment.",
  }),
  LedgerPage: component(pageSchema(ledgerEntrySchema), 'Ledger entries, newest first.', PAGE_FIELDS),
  LobbyTable: component(lobbyTableSchema, "A table's settings and players.", LOBBY_FIELDS),
  Listing: component(listingSchema, 'A table from outside, for someone who may sit at it.', {
    ...LOBBY_FIELDS,
    place: "The caller's on the waiting list, from 1.",
    heldSeat: 'The seat that is held for the caller.',
  }),
  Sanction: component(sanctionSchema, 'A player whom the host has muted or removed.'),
  SanctionsPage: component(pageSchema(sanctionSchema), 'Muted and removed players.', PAGE_FIELDS),
  LobbyPage: component(pageSchema(lobbyTableSchema), 'Public tables.', PAGE_FIELDS),
  CreatedTable: component(createdTableSchema, 'The new table, with every default filled in.', {
    ...LOBBY_FIELDS,
    invitationCode: 'Null unless the table is private.',
  }),
  Table: component(tableResourceSchema, 'The table of a snapshot, with its version.', VIEW_FIELDS),
  Invitation: component(invitationSchema, "A private table's invitation code."),
  HandSummary: component(handSummarySchema, 'Public facts only, the same for every viewer.', {
    players: 'In dealing order.',
  }),
  HandsPage: component(pageSchema(handSummarySchema), 'Finished hands, newest first.', PAGE_FIELDS),
  HandHistory: component(handHistorySchema, 'A finished hand, as the caller may see it.', {
    players: 'In dealing order.',
    stakes: 'Those of this hand, which in a sit-and-go rise.',
    viewerSeat: 'Null for a viewer who was not dealt in.',
    seesAllCards: 'True for an auditor.',
    procedure:
      'Left out while it is 1. A checker that does not know this way of dealing cannot judge the hand.',
    events: 'From `handStarted` on, with the proof of each card.',
    seal: 'A compact JWS over the commit that ended the hand, and over the other fields in canonical JSON.',
  }),
  StreamHead: component(streamHeadSchema, "A table's or wallet's stream.", {
    head: 'Its last commit, or the last before a hand in progress.',
    damagedAt: 'A commit of the hand in progress that failed the check which the room makes for the auditor.',
  }),
  StreamsPage: component(streamsPageSchema, 'Streams of the log.', PAGE_FIELDS),
  Commit: component(rawCommitSchema, 'One commit, as it is stored.', {
    body: 'The stored string, which is what is hashed.',
    secret: 'Of the hand that this commit starts.',
  }),
  CommitsPage: component(commitsPageSchema, 'Commits, oldest first.', PAGE_FIELDS),
  TransferHalf: component(halfSchema, "One stream's record of a transfer."),
  OtherHalf: component(otherHalfSchema, "The other stream's record of a transfer, or null."),
  Names: component(namesSchema, 'Players, in the order asked for.'),
  Rebuild: component(rebuildSchema, 'Where to go on from.', { cursor: 'The `next` of the last answer.' }),
  Rebuilt: component(rebuiltSchema, 'What one request got through.', {
    damaged: 'Streams that could not be read, and were passed over.',
    next: 'Null once the rebuild is whole.',
  }),
};
