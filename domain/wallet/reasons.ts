import type { LedgerEntry } from '../protocol/wallet-view.ts';
import type { WalletEvent } from './wallet.ts';

type Reason = Extract<WalletEvent, { transfer: unknown }>['reason'];

interface Meaning extends Pick<LedgerEntry, 'kind' | 'purpose'> {
  /** Whether the transfer takes up a place at a table or in a tournament, or gives one up. */
  readonly seats: -1 | 0 | 1;
}

/** The ledger's kinds are a closed list in the first SDK, so later reasons borrow one and add a purpose. */
export const TRANSFER_REASONS: Readonly<Record<Reason, Meaning>> = {
  buyIn: { seats: 1, kind: 'buyIn' },
  topUp: { seats: 0, kind: 'topUp' },
  cashOut: { seats: -1, kind: 'cashOut' },
  bust: { seats: 0, kind: 'bust' },
  excess: { seats: 0, kind: 'excess' },
  entry: { seats: 1, kind: 'entry' },
  entryReturned: { seats: -1, kind: 'entryReturned' },
  prize: { seats: -1, kind: 'prize' },
  heldPrize: { seats: 0, kind: 'prize' },
  bounty: { seats: 0, kind: 'prize', purpose: 'bounty' },
  rebuy: { seats: 0, kind: 'entry', purpose: 'rebuy' },
  rebuyReturned: { seats: 0, kind: 'entryReturned', purpose: 'rebuy' },
  addOn: { seats: 0, kind: 'entry', purpose: 'addOn' },
  addOnReturned: { seats: 0, kind: 'entryReturned', purpose: 'addOn' },
  addedPrize: { seats: 1, kind: 'entry', purpose: 'addedPrize' },
  addedPrizeReturned: { seats: -1, kind: 'entryReturned', purpose: 'addedPrize' },
  addedPrizeWon: { seats: -1, kind: 'prize', purpose: 'addedPrize' },
};
