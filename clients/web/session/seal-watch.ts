import { computed, signal } from '@preact/signals';
import type { Connection, SealAlarm, Snapshot, TapisClient } from '../../sdk/index.ts';
import { storedUnder } from '../browser/stored.ts';

/** A cash-out or a tournament's end changes a wallet several times in a row. */
const SETTLE_MS = 2000;
const HEARD = 'heard';

/**
 * Collects a player's seals with no step of theirs: whenever the wallet changes or the line comes back, one for the
 * wallet, and one for the last hand at each table that they have sat at, which vouches for the hands before it.
 */
export class SealWatch {
  readonly alarms = signal<readonly SealAlarm[]>([]);
  readonly kept = signal(0);
  /** Undefined until the browser has been tried. */
  readonly canCheck = signal<boolean | undefined>(undefined);
  readonly #heard = signal(0);
  readonly isRinging = computed(() => this.alarms.value.length > this.#heard.value);

  readonly #seals: TapisClient['seals'];
  readonly #store: ReturnType<typeof storedUnder>;
  readonly #tables = new Map<string, { last: number; sealed: number }>();
  #timer: ReturnType<typeof setTimeout> | undefined;

  /** The pins are the player's, so a new room at an old address, which knows none of the old players, raises no alarm. */
  constructor({ seals }: TapisClient, playerId: string) {
    this.#seals = seals;
    this.#store = storedUnder(`seals.${playerId}`, () => this.#refresh());
    seals.keepIn(this.#store);
    seals.onAlarm(() => this.#refresh());
    this.#refresh();
    void seals.canCheck().then((can) => {
      this.canCheck.value = can;
    });
  }

  follow(connection: Connection): void {
    // A failure is not news: this is done again whenever the line comes back.
    const collect = () => void this.#collect().catch(() => {});
    const soon = () => {
      clearTimeout(this.#timer);
      this.#timer = setTimeout(collect, SETTLE_MS);
    };
    connection.on('snapshot', (snapshot) => this.#notice(snapshot));
    connection.on('wallet', soon);
    connection.on('status', (status) => (status === 'open' ? collect() : clearTimeout(this.#timer)));
    collect();
  }

  async checkAll(): Promise<void> {
    await this.#collect();
    await this.#seals.recheck();
  }

  silence(): void {
    this.#store.set(HEARD, String(this.alarms.peek().length));
  }

  /** Pins and alarms too. */
  forget(): void {
    this.#store.clear();
  }

  #notice({ tableId, table: { you, lastHand } }: Snapshot): void {
    const known = this.#tables.get(tableId);
    if (you || known) this.#tables.set(tableId, { last: lastHand?.number ?? 0, sealed: known?.sealed ?? 0 });
  }

  async #collect(): Promise<void> {
    await this.#seals.wallet();
    for (const [tableId, table] of this.#tables) {
      if (table.last === table.sealed) continue;
      table.sealed = table.last;
      // A table that has been left may be closed to the player by now.
      await this.#seals.hand(tableId, table.last).catch(() => {});
    }
  }

  #refresh(): void {
    this.alarms.value = this.#seals.alarms;
    this.kept.value = this.#seals.saved().seals.length;
    this.#heard.value = Number(this.#store.get(HEARD) ?? 0);
  }
}
