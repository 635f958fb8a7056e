import { batch, signal } from '@preact/signals';
import type { Card } from '../../../domain/cards/card.ts';
import type { PlayerRef } from '../../../domain/protocol/fields.ts';
import type { Listing } from '../../../domain/protocol/resources.ts';
import type { TapisClient } from '../../sdk/client.ts';
import { TapisError } from '../../sdk/errors.ts';
import type { Move } from '../../sdk/events.ts';
import type { ChatLine, Connection, HandCheck, Snapshot, TableView } from '../../sdk/index.ts';
import { links } from '../browser/route.ts';
import { stepsOf } from '../scene/apply-event.ts';
import { sceneBeforeHand, sceneOfTable } from '../scene/live-scene.ts';
import { Projector } from '../scene/projector.ts';
import { stepsOfHistory } from '../scene/replay.ts';
import { withChances } from '../scene/run-out.ts';
import type { Scene } from '../scene/scene.ts';
import { attempt, notify, notifyError } from '../ui/notices.ts';
import { words } from '../words/language.ts';
import { winnersOf } from '../words/namesakes.ts';
import type { LogEntry } from './log-entry.ts';
import { entriesOf } from './log-entry.ts';
import { handMissed, newsFor } from './table-news.ts';

const KEPT_LINES = 200;

interface Visit {
  readonly client: TapisClient;
  readonly connection: Connection;
  readonly player: PlayerRef;
}

/** All that this page knows of one table. It outlives the table's page, since the SDK tells each line once. */
export class LiveTable {
  readonly id: string;
  readonly view = signal<TableView | undefined>(undefined);
  readonly failure = signal<unknown>(undefined);
  readonly chat = signal<readonly ChatLine[]>([]);
  /** The view and the log as far as the felt has got, so that neither gives away a card still to be turned. */
  readonly shown = signal<{ readonly table: TableView; readonly log: readonly LogEntry[] } | undefined>(
    undefined,
  );
  readonly checks = signal<ReadonlyMap<number, HandCheck>>(new Map());
  /** For a table that this player may join and may not watch. */
  readonly listing = signal<Listing | undefined>(undefined);
  readonly isQueuing = signal(false);
  readonly discards = signal<{ readonly turnId: string; readonly cards: readonly Card[] } | undefined>(
    undefined,
  );
  /** The turn whose move the room has yet to answer. */
  readonly sending = signal<string | undefined>(undefined);
  readonly projector = new Projector();
  readonly #visit: Visit;
  #scene: Scene | undefined;
  #log: readonly LogEntry[] = [];
  /** A `watch` must not overtake the `unwatch` before it. */
  #subscribing: Promise<void> = Promise.resolve();

  constructor(visit: Visit, id: string) {
    this.#visit = visit;
    this.id = id;
  }

  /** Seated, on the waiting list, or offered a seat. */
  get isJoined(): boolean {
    const view = this.view.value;
    if (!view) return this.isQueuing.value;
    const expected = [
      ...view.waitlist.map(({ id }) => id),
      ...view.heldSeats.map(({ playerId }) => playerId),
    ];
    return view.you !== null || expected.includes(this.#visit.player.id);
  }

  watch(): void {
    this.#inTurn(async () => {
      await this.#visit.connection.watch(this.id);
      this.failure.value = undefined;
    });
  }

  unwatchUnlessJoined(): void {
    this.#inTurn(async () => {
      if (this.isJoined || !this.view.value) return;
      await this.#visit.connection.unwatch(this.id);
      this.#scene = undefined;
      this.view.value = undefined;
      this.#log = [];
      this.shown.value = undefined;
    });
  }

  async readListing(): Promise<void> {
    const listing = await this.#visit.client.listing(this.id);
    this.listing.value = listing;
    this.isQueuing.value = listing.place !== null || listing.heldSeat !== null;
  }

  /** Once for each turn, unless the room refuses the move. */
  async play(turnId: string, move: Move): Promise<void> {
    if (this.sending.peek() === turnId) return;
    this.sending.value = turnId;
    try {
      await this.#visit.connection.act(this.id, turnId, move);
    } catch (error) {
      if (this.sending.peek() === turnId) this.sending.value = undefined;
      throw error;
    }
  }

  receive(snapshot: Snapshot): void {
    const { version, table, events } = snapshot;
    const startsHand = events.find((event) => event.type === 'handStarted');
    // The answer to a `watch` repeats the hand from its start.
    const isRepeat = startsHand !== undefined && startsHand.number === this.#scene?.hand;
    const isFresh = !this.#scene || isRepeat;
    const before = this.#scene && !startsHand ? this.#scene : sceneBeforeHand(table, events, this.#scene);
    const steps = stepsOf(before, withChances(events, snapshot.runOut));
    const scene = sceneOfTable(table, steps.at(-1)?.after ?? before);
    const earlier = this.#log.filter(({ after }) => !isRepeat || after.hand !== scene.hand);
    this.#scene = scene;
    this.#log = [...earlier, ...entriesOf(version, steps)].slice(-KEPT_LINES);
    const onShown = () => {
      this.shown.value = { table, log: this.#log.filter((entry) => entry.version <= version) };
    };

    const previous = this.view.peek();
    batch(() => {
      this.view.value = table;
      if (table.you) this.failure.value = undefined;
      this.projector.show(isFresh ? [] : steps, { scene, onShown }, table);
    });
    if (!previous) return;
    for (const text of newsFor(this.#visit.player.id, previous, snapshot)) notify({ text, tone: 'error' });
    const missed = handMissed(previous, snapshot);
    if (missed !== undefined) attempt(this.#catchUp(missed, version));
  }

  /** A seated player plays out the hand, and is told again when the seat goes. */
  beRemoved(): void {
    const reason = this.view.peek()?.settings.clubId ? 'not-member' : 'removed';
    const error = new TapisError('forbidden', 'You may no longer be at this table.', { reason });
    notifyError(error);
    this.isQueuing.value = false;
    if (this.view.peek()?.you) return;
    this.failure.value = error;
    this.view.value = undefined;
  }

  hear(line: ChatLine): void {
    this.chat.value = [...this.chat.value, line].sort((a, b) => a.time - b.time).slice(-KEPT_LINES);
  }

  record(check: HandCheck): void {
    this.checks.value = new Map(this.checks.value).set(check.hand, check);
  }

  /** Puts a hand that ended unseen into the log, from its history, and says how it came out. */
  async #catchUp(hand: number, version: number): Promise<void> {
    const history = await this.#visit.client.hand(this.id, hand);
    const whole = entriesOf(version, stepsOfHistory(history), 'missed');
    const ofHands = (isWanted: (number: number) => boolean) =>
      this.#log.filter(({ after }) => isWanted(after.hand ?? 0));
    this.#log = [...ofHands((number) => number < hand), ...whole, ...ofHands((number) => number > hand)];
    const shown = this.shown.peek();
    if (shown && this.projector.isCurrent.peek()) this.shown.value = { ...shown, log: this.#log };
    const text = words().table.endedUnseen(hand, winnersOf(history).join(', '));
    notify({ text, tone: 'news', link: links.history(this.id, hand) });
  }

  #inTurn(change: () => Promise<unknown>): void {
    this.#subscribing = this.#subscribing.then(change).then(
      () => {},
      (error) => {
        this.failure.value = error;
      },
    );
  }
}
