import type { Stakes } from '../../protocol/play/table-settings.ts';
import type { Refusal } from '../../refusal.ts';
import type { TableContext, TableDraft } from '../draft.ts';
import type { LeavingCause } from '../events.ts';
import type { Seat, Table } from '../state.ts';

/** All that differs between cash, sit-and-go and tournament tables. The table's decider asks this, and tests no flag. */
export interface TableFormat {
  /** What the chips that a player sits down with are: a stack, or a stake in the prizes. */
  readonly deposit: 'buyIn' | 'entry';
  readonly isRaked: boolean;
  /** Whether a newcomer posts a big blind, or waits for it. */
  readonly hasSitInFee: boolean;
  /** Why not, for each thing that the format does not offer. */
  readonly refuses: {
    readonly topUps?: Refusal;
    readonly waitlist?: Refusal;
    readonly sitting?: Refusal;
    /** Pausing, closing and removing a player. */
    readonly running?: Refusal;
  };
  /** While so, nobody sits or gives up a seat, and those who are away are dealt in and folded. */
  keepsSeats(table: Table): boolean;
  stakesOf(table: Table): Stakes;
  /** Where there are levels: that of a hand which starts at that time. */
  levelAt?(table: Table, time: number): { readonly level: number; readonly stakes: Stakes };
  /** What all the stacks add up to, where they are the table's own chips and no wallet's. */
  ownChips?(table: Table): number;
  mayDeal?(table: Table): boolean;
  /** The first moment, from that time on, at which a hand may start. */
  dealsFrom?(table: Table, time: number): number;
  /** Which of the players who are ready are dealt into the next hand that has blinds. */
  dealtIn?(table: Table, ready: readonly Seat[]): readonly Seat[];
  afterSitting?(draft: TableDraft, context: TableContext): void;
  beforeHand?(draft: TableDraft, context: TableContext): void;
  /** Gives up a seat, and owes the player what goes with it. */
  release(draft: TableDraft, seat: Seat, cause: LeavingCause, now: number): void;
  /** Follows every command, once the leavers have gone: what becomes of a bust, and of a table that must end. */
  settle(draft: TableDraft, context: TableContext): void;
}
