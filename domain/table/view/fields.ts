import type { SeatView, TableView } from '../../protocol/play/table-view.ts';
import type { Seat, Table } from '../state.ts';

// A view names each of its fields, so new state is private. These make that a choice: a field that is added to
// the state does not compile until a view has it, or it is listed here.

type None<Unlisted extends never> = Unlisted;

/** Shown under another name, or as part of another field. */
type Derived =
  'pausedAt' | 'earlierResult' | 'nextCommitment' | 'nextGame' | 'lastBombPot' | 'holds' | 'muted';
type Private =
  | 'house'
  | 'parkedRotation'
  | 'emptySince'
  | 'held'
  | 'rake'
  | 'prizePool'
  | 'owed'
  | 'invited'
  | 'barred'
  | 'returnStacks';

export type TableFields = None<Exclude<keyof Table, keyof TableView | Derived | Private>>;

export type SeatFields = None<
  Exclude<
    keyof Seat,
    | keyof SeatView
    | keyof NonNullable<TableView['you']>
    | 'leaving'
    | 'away'
    | 'brought'
    | 'waitsForBigBlind'
    | 'clockCalls'
    | 'rebuysLeft'
  >
>;

/** Settings are shown whole. */
export type SettingsFields = None<Exclude<keyof Table['settings'], keyof TableView['settings']>>;
