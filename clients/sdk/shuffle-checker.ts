import { type Verdict, verifyHand } from '../../domain/fairness/verify.ts';
import { canVerify, NEEDS_UPGRADE, verifyHistory } from '../../domain/fairness/verify-history.ts';
import type { Snapshot } from '../../domain/protocol/messages.ts';
import type { HandHistory } from '../../domain/protocol/play/hand-history.ts';
import type { VariantName } from '../../domain/variants/variant.ts';
import type { HandCheck } from './events.ts';
import { HandRecord } from './hand-record.ts';
import type { Command } from './line/outbox.ts';
import { randomHex } from './retry.ts';

export type HistorySource = (tableId: string, hand: number) => Promise<HandHistory>;

const CARRIERS = ['sit', 'sitIn', 'addChips', 'act', 'preAct'] as const;

function carriesEntropy(
  command: Command,
): command is Extract<Command, { action: (typeof CARRIERS)[number] }> {
  return CARRIERS.some((action) => action === command.action);
}

interface TableRecord {
  readonly hands: Map<number, HandRecord>;
  latest: Snapshot;
}

/** A snapshot can be this many hands late without its hand being checked a second time. */
const KEPT_HANDS = 20;
const CHANGED: Verdict = { ok: false, reason: 'The room published two commitments for one deck.' };

/** Cuts each deck with this player's entropy, and checks each hand that the connection saw. */
export class ShuffleChecker {
  readonly #tables = new Map<string, TableRecord>();
  readonly #history: HistorySource;
  readonly #report: (check: HandCheck) => void;

  constructor(history: HistorySource, report: (check: HandCheck) => void) {
    this.#history = history;
    this.#report = report;
  }

  /** Adds entropy to a command that can carry it, if the next deck's commitment has been seen and not yet cut. */
  withEntropy(command: Command): Command {
    if (!carriesEntropy(command)) return command;
    const table = this.#tables.get(command.tableId);
    if (!table || table.latest.table.you?.entropy) return command;
    const { hand } = table.latest.table.nextDeck;
    const record = recordOf(table, hand);
    record.entropy ??= { value: randomHex(16), isTaken: false };
    return { ...command, entropy: { hand, value: record.entropy.value } };
  }

  observe(snapshot: Snapshot, answered: Command | undefined): void {
    const carried = answered && carriesEntropy(answered) ? answered.entropy : undefined;
    const { tableId, version, table: view } = snapshot;
    const table = this.#tables.get(tableId) ?? { hands: new Map(), latest: snapshot };
    this.#tables.set(tableId, table);
    if (version >= table.latest.version) table.latest = snapshot;

    const next = recordOf(table, view.nextDeck.hand);
    next.seeCommitment(view.nextDeck.commitment);
    // A command accepted before the deal binds the room to its entropy, whatever the room says it kept.
    if (next.entropy && view.you && carried?.hand === view.nextDeck.hand) next.entropy.isTaken = true;
    // Entropy goes with the seat.
    if (next.entropy && !view.you && table.latest === snapshot) next.entropy.isTaken = false;

    recordOf(table, view.nextDeck.hand - 1).seePlay(snapshot);
    if (view.lastHand) {
      const last = recordOf(table, view.lastHand.number);
      last.seeHand(view.lastHand);
      for (const { seat, cards } of view.lastHand.shown) last.seeCards(seat, cards);
    }
    this.#checkFinished(tableId, table, table.latest.table.lastHand?.number ?? 0);
  }

  forget(tableId: string): void {
    this.#tables.delete(tableId);
  }

  /** For a table that the player has been moved from. Their last hand there is over, even if its end was not seen. */
  conclude(tableId: string): void {
    const table = this.#tables.get(tableId);
    if (!table) return;
    const played = [...table.hands].flatMap(([hand, { wasSeated }]) => (wasSeated ? hand : []));
    this.#checkFinished(tableId, table, Math.max(0, ...played));
    this.forget(tableId);
  }

  /** A hand is checked again if more of its cards are shown afterwards, and then only a failure is news. */
  #checkFinished(tableId: string, { hands, latest }: TableRecord, finished: number): void {
    for (const [hand, record] of hands) {
      if (hand < finished - KEPT_HANDS) hands.delete(hand);
      if (hand > finished || !record.wasWatched || record.cardsChecked === record.cardsSeen) continue;
      const isFirst = record.cardsChecked === undefined;
      record.cardsChecked = record.cardsSeen;
      const { mix, variant } = latest.table.settings;
      void this.#check(tableId, hand, (mix && record.variant) || variant, record).then((check) => {
        if (isFirst || check.status === 'unfair') this.#report(check);
      });
    }
  }

  /** The live events may have gaps, so before the room is accused its own history of the hand is checked. */
  async #check(tableId: string, hand: number, variant: VariantName, record: HandRecord): Promise<HandCheck> {
    const witnessed = record.witnessed();
    const about = { tableId, hand, cutByYou: witnessed.entropy !== undefined };
    const unknown = { ...about, status: 'unchecked', reason: NEEDS_UPGRADE } as const;
    if (!canVerify({ variant })) return unknown;
    let verdict = record.hasCommitmentChanged ? CHANGED : verifyHand(variant, record.events(), witnessed);
    if (!verdict.ok && verdict !== CHANGED) {
      try {
        const history = { ...(await this.#history(tableId, hand)), variant };
        if (!canVerify(history)) return unknown;
        verdict = verifyHistory(history, witnessed);
      } catch (error) {
        const cause = error instanceof Error ? error.message : String(error);
        return { ...about, status: 'unchecked', reason: `Its history could not be read. ${cause}` };
      }
    }
    return verdict.ok ? { ...about, status: 'fair' } : { ...about, status: 'unfair', reason: verdict.reason };
  }
}

function recordOf({ hands }: TableRecord, hand: number): HandRecord {
  const record = hands.get(hand) ?? new HandRecord();
  hands.set(hand, record);
  return record;
}
