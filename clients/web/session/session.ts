import { type Signal, signal } from '@preact/signals';
import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import { invariant } from '../../../domain/invariant.ts';
import type { PlayerRef } from '../../../domain/protocol/fields.ts';
import type { Me } from '../../../domain/protocol/resources.ts';
import type { Connection, RoomInfo, TapisClient, WalletView } from '../../sdk/index.ts';
import type { ClientOptions } from '../../sdk/options.ts';
import { chime } from '../browser/chime.ts';
import { links } from '../browser/route.ts';
import { attempt, notify, notifyError } from '../ui/notices.ts';
import { words } from '../words/language.ts';
import { LiveTable } from './live-table.ts';
import { setRoomTime } from './room-clock.ts';
import { SealWatch } from './seal-watch.ts';
import { Usher } from './usher.ts';

/** A player with chips on the table never gives up, and learns of a dead line in five seconds, well within a turn. */
const PLAYING: ClientOptions = {
  retryForMs: Number.POSITIVE_INFINITY,
  seatedSilenceMs: 4400,
  // The usher does, since a table that is on the screen must stay watched.
  followTournaments: false,
};

type AskTime = () => Promise<number | undefined>;

/** One player's visit: the line to the room, the wallet, and each table opened so far. */
export class Session {
  readonly client: TapisClient;
  readonly connection: Connection;
  readonly me: Signal<Me>;
  readonly room: RoomInfo;
  readonly wallet: Signal<WalletView>;
  readonly usher: Usher;
  readonly sealWatch: SealWatch;
  readonly isReconnecting = signal(false);
  readonly tables = signal<readonly LiveTable[]>([]);

  /** Tells this browser's other tabs that the player, or their places, have changed. */
  readonly #otherTabs = new BroadcastChannel('tapis.places');

  static async open(client: TapisClient, room: RoomInfo, askTime: AskTime): Promise<Session> {
    const [me, wallet] = await Promise.all([client.me(), client.wallet()]);
    const session = new Session(client, await client.connect(PLAYING), me, room, wallet);
    session.#follow(me);
    session.#listen(askTime);
    session.sealWatch.follow(session.connection);
    return session;
  }

  private constructor(
    client: TapisClient,
    connection: Connection,
    me: Me,
    room: RoomInfo,
    wallet: WalletView,
  ) {
    this.client = client;
    this.connection = connection;
    this.me = signal(me);
    this.room = room;
    this.wallet = signal(wallet);
    this.usher = new Usher(this, me);
    this.sealWatch = new SealWatch(client, me.player.id);
  }

  get player(): PlayerRef {
    return this.me.value.player;
  }

  /** After a change to the player, which the room does not push. */
  async readMe(): Promise<void> {
    this.#otherTabs.postMessage(null);
    this.#follow(await this.client.me());
  }

  table(tableId: string): LiveTable {
    const known = this.tables.peek().find(({ id }) => id === tableId);
    if (known) return known;
    const table = new LiveTable(this, tableId);
    this.tables.value = [...this.tables.peek(), table];
    return table;
  }

  /** A push that crosses the answer is the later of the two. */
  async updateWallet(answer: Promise<WalletView>): Promise<void> {
    const before = this.wallet.peek();
    const wallet = await answer;
    if (this.wallet.peek() === before) this.wallet.value = wallet;
  }

  async joinWaitlist(tableId: string): Promise<void> {
    await this.connection.joinWaitlist(tableId);
    this.#otherTabs.postMessage(null);
    this.#findPlaces();
  }

  /** Every seat and every place in a queue is followed from any page, so that no turn passes unnoticed. */
  #follow(me: Me): void {
    const { seats, waiting = [] } = me;
    this.me.value = me;
    for (const { tableId } of [...seats, ...waiting]) {
      if (!this.table(tableId).view.peek()) this.table(tableId).watch();
    }
    for (const table of this.tables.peek()) {
      table.isQueuing.value = waiting.some(({ tableId }) => tableId === table.id);
      if (table.isQueuing.value) table.readListing().catch(() => {});
    }
  }

  /** A failure is not news: this is done again whenever the line comes back. */
  #findPlaces(): void {
    this.client.me().then(
      (me) => this.#follow(me),
      () => {},
    );
  }

  #listen(askTime: AskTime): void {
    const { connection } = this;
    // A device's steady clock stops while it sleeps.
    const setClock = () => askTime().then(setRoomTime, () => {});
    document.addEventListener('visibilitychange', () => document.hidden || setClock());
    this.#otherTabs.addEventListener('message', () => this.#findPlaces());
    connection.on('removed', ({ tableId }) => this.table(tableId).beRemoved());
    connection.on('snapshot', (snapshot) => {
      setRoomTime(snapshot.serverTime);
      this.table(snapshot.tableId).receive(snapshot);
      this.usher.notice(snapshot);
    });
    connection.on('seated', ({ tableId }) => this.table(tableId).watch());
    connection.on('finished', ({ tournamentId }) => this.usher.tellFinish(tournamentId));
    connection.on('chat', (line) => this.table(line.tableId).hear(line));
    connection.on('handChecked', (check) => this.table(check.tableId).record(check));
    connection.on('wallet', (wallet) => {
      // Chips have gone to a table, perhaps from another tab or device.
      if (wallet.inPlay > this.wallet.peek().inPlay) this.#findPlaces();
      this.wallet.value = wallet;
    });
    connection.on('turn', chime);
    connection.on('seatOffered', ({ tableId }) => {
      chime();
      notify({ text: words().sitting.offered, tone: 'news', link: links.table(tableId) });
    });
    connection.on('error', notifyError);
    connection.on('status', (status) => {
      this.isReconnecting.value = status === 'reconnecting';
      if (status !== 'open') return;
      notify({ text: words().app.reconnected, tone: 'news' });
      attempt(this.updateWallet(this.client.wallet()));
      this.#findPlaces();
      void setClock();
    });
  }
}

export const SessionContext = createContext<Session | undefined>(undefined);

export function useSession(): Session {
  const session = useContext(SessionContext);
  invariant(session, 'this component is drawn only inside the room');
  return session;
}
