export type { Card } from '../../domain/cards/card.ts';
export type { ChatLine } from '../../domain/protocol/chat-line.ts';
export type { ClubStanding, ClubView, Member, SeasonView } from '../../domain/protocol/clubs/club.ts';
export type { Snapshot } from '../../domain/protocol/messages.ts';
export type { HandHistory, HandSummary } from '../../domain/protocol/play/hand-history.ts';
export type { LobbyTable } from '../../domain/protocol/play/lobby-table.ts';
export type { NewTable } from '../../domain/protocol/play/new-table.ts';
export type { SeatView, TableView } from '../../domain/protocol/play/table-view.ts';
export type { Account, Page, RoomInfo } from '../../domain/protocol/resources.ts';
export type { Act } from '../../domain/protocol/room/operators.ts';
export type {
  GameStats,
  HandPlayed,
  LinkCode,
  NetStep,
  PlayerStats,
  TableResult,
  VisitedTable,
} from '../../domain/protocol/room/people.ts';
export type { HandReport } from '../../domain/protocol/room/reports.ts';
export type { SavedSeals } from '../../domain/protocol/room/seals.ts';
export type { Webhook, WebhookEvent } from '../../domain/protocol/room/webhooks.ts';
export type { NewTournament } from '../../domain/protocol/tournaments/new-tournament.ts';
export type {
  Rank,
  Standing,
  TournamentTable,
  TournamentView,
} from '../../domain/protocol/tournaments/tournament.ts';
export type { LedgerEntry, WalletView } from '../../domain/protocol/wallet-view.ts';
export { TapisClient } from './client.ts';
export type { Connection } from './connection.ts';
export { hasCode, TapisError, type TapisErrorCode } from './errors.ts';
export type { ConnectionEvents, Finish, HandCheck, LegalMove, Move, Seating, Turn } from './events.ts';
export type { ClientOptions, Traffic } from './options.ts';
export type { SealedHand, SealStatus } from './seals/seals.ts';
export type { SealAlarm, SealStore } from './seals/shelf.ts';
