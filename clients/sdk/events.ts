import type { Immutable } from '../../domain/immutable.ts';
import type { ChatLine } from '../../domain/protocol/chat-line.ts';
import type { ChosenMove } from '../../domain/protocol/commands.ts';
import type { ServerMessage, Snapshot } from '../../domain/protocol/messages.ts';
import type { TableView } from '../../domain/protocol/play/table-view.ts';
import type { WalletView } from '../../domain/protocol/wallet-view.ts';

export type Move = Immutable<ChosenMove>;
export type LegalMove = NonNullable<NonNullable<TableView['you']>['turn']>['moves'][number];
export type SeatOffer = Extract<ServerMessage, { type: 'seatOffered' }>;
export type Seating = Omit<Extract<ServerMessage, { type: 'seated' }>, 'type'>;
export type Finish = Omit<Extract<ServerMessage, { type: 'finished' }>, 'type'>;
export type ConnectionStatus = 'open' | 'reconnecting' | 'closed';

export interface Turn {
  readonly id: string;
  readonly table: TableView;
  readonly moves: readonly LegalMove[];
  readonly act: (move: Move) => Promise<void>;
}

export interface HandCheck {
  readonly tableId: string;
  readonly hand: number;
  /** `unchecked` is a hand whose snapshots had gaps, and whose history could not be read either, or one dealt in a way that this SDK does not know. */
  readonly status: 'fair' | 'unfair' | 'unchecked';
  /** Whether this connection's entropy had to be in the cut. */
  readonly cutByYou: boolean;
  readonly reason?: string;
}

export interface ConnectionEvents {
  /** Versions only rise, and may skip. */
  readonly snapshot: Snapshot;
  /** Once for each of this player's turns. */
  readonly turn: Turn;
  /** Once for each hand seen. One that is not `fair` is also an `error`. */
  readonly handChecked: HandCheck;
  readonly chat: ChatLine;
  readonly wallet: WalletView;
  readonly seatOffered: SeatOffer;
  /** The host has removed this player from a table that they were watching. */
  readonly removed: { readonly tableId: string };
  /** Once for each seat that a tournament gives this player. With `followTournaments: false` it may come twice or late. */
  readonly seated: Seating;
  /** Once for each entry, when it is out or has won. With `followTournaments: false` it may come twice or late. */
  readonly finished: Finish;
  readonly status: ConnectionStatus;
  /** A failure with no promise to reject, a listener's own included. Unheard, it goes to the console. */
  readonly error: unknown;
}
