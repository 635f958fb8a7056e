import type { PlayerRef } from '../../domain/protocol/fields.ts';
import {
  type HandHistory,
  type HandSummary,
  handSummarySchema,
} from '../../domain/protocol/play/hand-history.ts';
import { type LobbyTable, lobbyTableSchema } from '../../domain/protocol/play/lobby-table.ts';
import type { NewTable } from '../../domain/protocol/play/new-table.ts';
import type { Listing, Sanction } from '../../domain/protocol/resources.ts';
import {
  type Account,
  accountSchema,
  type CreatedTable,
  createdTableSchema,
  type Guest,
  guestSchema,
  type LobbyQuery,
  listingSchema,
  type Me,
  meSchema,
  type Page,
  type PageQuery,
  pageSchema,
  type RoomInfo,
  roomInfoSchema,
  sanctionSchema,
  type TableResource,
  tableResourceSchema,
  ticketSchema,
} from '../../domain/protocol/resources.ts';
import type {
  GameStats,
  HandPlayed,
  HandsQuery,
  LinkCode,
  LinkKind,
  NetStep,
  PlayerStats,
  TableResult,
  VisitedTable,
} from '../../domain/protocol/room/people.ts';
import {
  gameStatsSchema,
  linkSchema,
  netStepSchema,
  playedHandSchema,
  playerStatsSchema,
  renamedSchema,
  resultSchema,
  visitedTableSchema,
} from '../../domain/protocol/room/people.ts';
import { type Reported, reportedSchema } from '../../domain/protocol/room/reports.ts';
import { type TournamentView, tournamentSchema } from '../../domain/protocol/tournaments/tournament.ts';
import {
  type LedgerEntry,
  ledgerEntrySchema,
  type WalletView,
  walletSchema,
} from '../../domain/protocol/wallet-view.ts';
import type { Admin } from './admin.ts';
import { adminOf } from './admin.ts';
import type { Clubs } from './club-routes.ts';
import { clubsOf } from './club-routes.ts';
import { Connection } from './connection.ts';
import { baseUrlOf, type Caller, plainText, request, type TokenSource } from './http.ts';
import { knownItems, openEnded } from './lenient.ts';
import { type ClientOptions, withDefaults } from './options.ts';
import type { Routes } from './routes.ts';
import { everyItem, routesOf, tablePath, tournamentPath } from './routes.ts';
import { Seals } from './seals/seals.ts';
import { TournamentRoutes } from './tournaments/tournament-routes.ts';

const handsPageSchema = pageSchema(handSummarySchema);

const sanctionsPageSchema = pageSchema(sanctionSchema);
const ledgerPageSchema = pageSchema(ledgerEntrySchema);
/** A program picks its table by settings that it knows, so a game that it could not know of is left out. */
const lobbyPageSchema = pageSchema(lobbyTableSchema).extend({
  items: knownItems(
    openEnded(lobbyTableSchema.omit({ variant: true })).and(lobbyTableSchema.pick({ variant: true })),
  ),
});

/** One player's, or one operator's, way into a room. A refusal rejects with a `TapisError`. */
export class TapisClient extends TournamentRoutes {
  readonly #caller: Caller;
  readonly #routes: Routes;
  readonly #entryListeners: Set<(tournament: TournamentView) => void>;
  #token: string | TokenSource;
  #changingToken: Promise<void> | undefined;
  /** These take an operator's token. */
  readonly admin: Admin;
  /** The room's signatures on this player's wallet and on the hands that they read. */
  readonly seals: Seals;
  readonly clubs: Clubs;

  /** A function is asked before each request, which suits an issuer's short-lived tokens. */
  constructor(url: string, token: string | TokenSource, options: ClientOptions = {}) {
    const current = () => (typeof this.#token === 'string' ? this.#token : this.#token());
    const caller = { url: baseUrlOf(url), token: current, settings: withDefaults(options) };
    const routes = routesOf(caller);
    const entryListeners = new Set<(tournament: TournamentView) => void>();
    super(routes, (tournament) => {
      for (const listener of entryListeners) listener(tournament);
    });
    this.#entryListeners = entryListeners;
    this.#token = token;
    this.#caller = caller;
    this.#routes = routes;
    this.admin = adminOf(routes);
    this.seals = new Seals(routes);
    this.clubs = clubsOf(routes);
  }

  /** Whether the room takes guests, and where accounts sign in. */
  static room(url: string, options: ClientOptions = {}): Promise<RoomInfo> {
    return request(
      { url: baseUrlOf(url), settings: withDefaults(options) },
      { method: 'GET', path: '/v1/room', answer: roomInfoSchema },
    );
  }

  /** A new player. Keep `token` to come back as the same one. */
  static async guest(url: string, name: string, options: ClientOptions = {}): Promise<TapisClient> {
    const { token } = await request(
      { url: baseUrlOf(url), settings: withDefaults(options) },
      { method: 'POST', path: '/v1/guests', body: { name }, answer: guestSchema },
    );
    return new TapisClient(url, token, options);
  }

  /** Signs in with a code from `createLink`, which then stops working. */
  static async withCode(url: string, code: string, options: ClientOptions = {}): Promise<TapisClient> {
    const routes = routesOf({ url: baseUrlOf(url), settings: withDefaults(options) });
    return new TapisClient(url, (await routes.post('/v1/links', guestSchema, { code })).token, options);
  }

  get token(): string {
    if (typeof this.#token !== 'string')
      throw new TypeError('This client was given a function, and keeps no token.');
    return this.#token;
  }

  /** This client and its connections use the new token from then on. */
  async renewToken(): Promise<Guest> {
    const guest = await this.#routes.post('/v1/tokens', guestSchema);
    this.#token = guest.token;
    return guest;
  }

  /**
   * Stops every other token, code and socket of this player. This client goes on with the new token.
   * The answer is the only way back in, so `options` may allow it longer: the room repeats it for five minutes.
   */
  async signOutEverywhere(options: ClientOptions = {}): Promise<Guest> {
    const settings = withDefaults({ ...this.#caller.settings, ...options });
    const asked = routesOf({ ...this.#caller, settings }).post('/v1/me/revocation', guestSchema);
    // Its own sockets are closed before the answer comes, and must not come back with the old token.
    this.#changingToken = asked.then(
      ({ token }) => {
        this.#token = token;
      },
      () => {},
    );
    await this.#changingToken;
    return asked;
  }

  async rename(name: string): Promise<PlayerRef> {
    return (await this.#routes.post('/v1/me/name', renamedSchema, { name })).player;
  }

  /** A `device` code lasts ten minutes. A `recovery` code lasts until it is used, and replaces the last. */
  createLink(kind: LinkKind): Promise<LinkCode> {
    return this.#routes.post('/v1/me/links', linkSchema, { kind });
  }

  /** Cashes out, and has the room forget this player for good. */
  erase(): Promise<Account> {
    return this.#routes.post('/v1/me/erasure', accountSchema);
  }

  /** Where this player has sat, hosted or been invited, newest first. */
  myTablesPage(query: Partial<PageQuery> = {}): Promise<Page<VisitedTable>> {
    return this.#routes.get('/v1/me/tables', pageSchema(visitedTableSchema), query);
  }

  /** At any table, newest first. */
  myHandsPage(query: Partial<HandsQuery> = {}): Promise<Page<HandPlayed>> {
    return this.#routes.get('/v1/me/hands', pageSchema(playedHandSchema), query);
  }

  myStats(): Promise<PlayerStats> {
    return this.#routes.get('/v1/me/stats', playerStatsSchema);
  }

  /** The most played first. */
  async myStatsByGame(): Promise<readonly GameStats[]> {
    return (await this.#routes.get('/v1/me/stats/by-game', pageSchema(gameStatsSchema))).items;
  }

  /** A running total, in at most 60 steps. */
  async myNetOverTime(): Promise<readonly NetStep[]> {
    return (await this.#routes.get('/v1/me/stats/over-time', pageSchema(netStepSchema))).items;
  }

  /** What each player brought to a table, and took away. */
  resultsPage(tableId: string, query: Partial<PageQuery> = {}): Promise<Page<TableResult>> {
    return this.#routes.get(`${tablePath(tableId)}/results`, pageSchema(resultSchema), query);
  }

  /** Save it behind a byte-order mark, or Excel will misread its names. */
  resultsCsv(tableId: string): Promise<string> {
    return this.#routes.get(`${tablePath(tableId)}/results/csv`, plainText);
  }

  me(): Promise<Me> {
    return this.#routes.get('/v1/me', meSchema);
  }

  wallet(): Promise<WalletView> {
    return this.#routes.get('/v1/wallet', walletSchema);
  }

  refill(): Promise<WalletView> {
    return this.#routes.post('/v1/wallet/refill', walletSchema);
  }

  /** Newest first. */
  ledgerPage(query: Partial<PageQuery> = {}): Promise<Page<LedgerEntry>> {
    return this.#routes.get('/v1/wallet/entries', ledgerPageSchema, query);
  }

  ledger(): AsyncGenerator<LedgerEntry> {
    return everyItem((cursor) => this.ledgerPage({ cursor }));
  }

  lobbyPage(query: Partial<LobbyQuery> = {}): Promise<Page<LobbyTable>> {
    return this.#routes.get('/v1/tables', lobbyPageSchema, query);
  }

  lobby(filter: Pick<LobbyQuery, 'variant' | 'order'> = {}): AsyncGenerator<LobbyTable> {
    return everyItem((cursor) => this.lobbyPage({ ...filter, cursor }));
  }

  /** To try again after `unreachable` without making a second table, give both tries one `idempotencyKey`. */
  createTable(
    settings: NewTable,
    { idempotencyKey }: { readonly idempotencyKey?: string } = {},
  ): Promise<CreatedTable> {
    return this.#routes.post('/v1/tables', createdTableSchema, settings, idempotencyKey);
  }

  /** A table as the lobby shows it, with this player's place on its waiting list. It needs no leave to watch. */
  listing(tableId: string): Promise<Listing> {
    return this.#routes.get(`${tablePath(tableId)}/listing`, listingSchema);
  }

  /** Whom this player, as the host, has muted or removed. */
  sanctions(tableId: string): AsyncGenerator<Sanction> {
    return everyItem((cursor) =>
      this.#routes.get(`${tablePath(tableId)}/sanctions`, sanctionsPageSchema, { cursor }),
    );
  }

  table(tableId: string): Promise<TableResource> {
    return this.#routes.get(tablePath(tableId), tableResourceSchema);
  }

  /** Finished hands, newest first. */
  handsPage(tableId: string, query: Partial<PageQuery> = {}): Promise<Page<HandSummary>> {
    return this.#routes.get(`${tablePath(tableId)}/hands`, handsPageSchema, query);
  }

  /** A finished hand, as this player may see it. Its seal is checked and kept. */
  async hand(tableId: string, number: number): Promise<HandHistory> {
    return (await this.seals.hand(tableId, number)).history;
  }

  /** Asks the admin to look at a hand. It replaces this player's last report of it. */
  reportHand(tableId: string, number: number, text: string): Promise<Reported> {
    return this.#routes.post(`${tablePath(tableId)}/hands/${number}/reports`, reportedSchema, { text });
  }

  /** The same hand as a PHH file, or as the text that trackers read. */
  handText(tableId: string, number: number, format: 'phh' | 'pokerstars'): Promise<string> {
    return this.#routes.get(`${tablePath(tableId)}/hands/${number}/text?format=${format}`, plainText);
  }

  /** Admits this player to a private table. */
  acceptInvitation(code: string): Promise<LobbyTable> {
    return this.#routes.post('/v1/invitations', lobbyTableSchema, { code });
  }

  /** The options replace the client's own, for this connection. */
  connect(options: ClientOptions = {}): Promise<Connection> {
    const settings = withDefaults({ ...this.#caller.settings, ...options });
    const ticket = async (signal: AbortSignal) => {
      await this.#changingToken;
      // The connection retries the ticket and the handshake together.
      const caller = { ...this.#caller, settings: { ...settings, signal, retryForMs: 0 } };
      const body = { patches: settings.patches };
      return (await request(caller, { method: 'POST', path: '/v1/tickets', body, answer: ticketSchema })).url;
    };
    const patient = (signal: AbortSignal) =>
      routesOf({ ...this.#caller, settings: { ...settings, signal, retryForMs: Number.POSITIVE_INFINITY } });
    return Connection.open(settings, {
      ticket,
      history: (tableId, number) => this.hand(tableId, number),
      me: (signal) => patient(signal).get('/v1/me', meSchema),
      tournament: (id, signal) => patient(signal).get(tournamentPath(id), tournamentSchema),
      onEntered: (listener) => {
        this.#entryListeners.add(listener);
        return () => void this.#entryListeners.delete(listener);
      },
    });
  }
}
