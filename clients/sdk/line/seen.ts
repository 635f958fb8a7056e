import type { ChatLine } from '../../../domain/protocol/chat-line.ts';
import type { Snapshot } from '../../../domain/protocol/messages.ts';

/** Well above the number of recent lines that a `watch` sends again. */
const REMEMBERED_LINES = 1000;

/** Tells news from repeats and stragglers: the room may send anything twice or out of order. */
export class Seen {
  readonly #snapshots = new Map<string, Snapshot>();
  readonly #turnIds = new Map<string, string>();
  readonly #lines = new Set<string>();
  #walletVersion = Number.NEGATIVE_INFINITY;

  latest(tableId: string): Snapshot | undefined {
    return this.#snapshots.get(tableId);
  }

  isSeated(): boolean {
    for (const { table } of this.#snapshots.values()) if (table.you) return true;
    return false;
  }

  forget(tableId: string): void {
    this.#snapshots.delete(tableId);
  }

  admitSnapshot(snapshot: Snapshot): boolean {
    const latest = this.latest(snapshot.tableId);
    if (latest && latest.version >= snapshot.version) return false;
    this.#snapshots.set(snapshot.tableId, snapshot);
    return true;
  }

  admitTurn(tableId: string, turnId: string): boolean {
    if (this.#turnIds.get(tableId) === turnId) return false;
    this.#turnIds.set(tableId, turnId);
    return true;
  }

  admitLine({ tableId, lineId }: ChatLine): boolean {
    const key = `${tableId} ${lineId}`;
    if (this.#lines.has(key)) return false;
    this.#lines.add(key);
    const [oldest] = this.#lines;
    if (oldest && this.#lines.size > REMEMBERED_LINES) this.#lines.delete(oldest);
    return true;
  }

  /** An equal version is news too: the end of a refill's cooldown changes the view without a commit. */
  admitWallet(version: number): boolean {
    if (version < this.#walletVersion) return false;
    this.#walletVersion = version;
    return true;
  }
}
