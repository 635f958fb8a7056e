import type { Page, PageQuery } from '../../../domain/protocol/resources.ts';
import { pageSchema } from '../../../domain/protocol/resources.ts';
import type { NewTournament } from '../../../domain/protocol/tournaments/new-tournament.ts';
import {
  type Rank,
  rankSchema,
  type Standing,
  standingSchema,
  type TournamentsQuery,
  type TournamentTable,
  type TournamentView,
  tournamentSchema,
  tournamentTableSchema,
} from '../../../domain/protocol/tournaments/tournament.ts';
import { plainText } from '../http.ts';
import type { Once } from '../routes.ts';
import { type Routes, tournamentPath } from '../routes.ts';

const tournamentsPageSchema = pageSchema(tournamentSchema);
const standingsPageSchema = pageSchema(standingSchema);
const tablesPageSchema = pageSchema(tournamentTableSchema);

/** The part of `TapisClient` that is about tournaments. */
export class TournamentRoutes {
  readonly #routes: Routes;
  readonly #onEntered: (tournament: TournamentView) => void;

  constructor(routes: Routes, onEntered: (tournament: TournamentView) => void) {
    this.#routes = routes;
    this.#onEntered = onEntered;
  }

  createTournament(settings: NewTournament, { idempotencyKey }: Once = {}): Promise<TournamentView> {
    return this.#routes.post('/v1/tournaments', tournamentSchema, settings, idempotencyKey);
  }

  /** Public ones, newest first. An admin may ask for the `private` ones instead. */
  listTournaments(query: Partial<TournamentsQuery> = {}): Promise<Page<TournamentView>> {
    return this.#routes.get('/v1/tournaments', tournamentsPageSchema, query);
  }

  /** Those that this player has entered, hosts or was invited to, newest first. */
  listMyTournaments(query: Partial<PageQuery> = {}): Promise<Page<TournamentView>> {
    return this.#routes.get('/v1/me/tournaments', tournamentsPageSchema, query);
  }

  getTournament(tournamentId: string): Promise<TournamentView> {
    return this.#routes.get(tournamentPath(tournamentId), tournamentSchema);
  }

  /** Admits this player to a private tournament, without entering it. */
  acceptTournamentInvitation(code: string): Promise<TournamentView> {
    return this.#routes.post('/v1/tournament-invitations', tournamentSchema, { code });
  }

  /** Registers, or re-enters after a bust. `code` is a private tournament's invitation. */
  async enterTournament(
    tournamentId: string,
    { code, idempotencyKey }: Once & { readonly code?: string } = {},
  ): Promise<TournamentView> {
    const tournament = await this.#post(tournamentId, 'entries', { code }, idempotencyKey);
    this.#onEntered(tournament);
    return tournament;
  }

  /** Before the start only. The entry is refunded. */
  withdrawFromTournament(tournamentId: string): Promise<TournamentView> {
    return this.#post(tournamentId, 'withdrawal');
  }

  /** While `you.mayRebuy`. To decline, `leave` the table. */
  rebuy(tournamentId: string, { idempotencyKey }: Once = {}): Promise<TournamentView> {
    return this.#post(tournamentId, 'rebuys', {}, idempotencyKey);
  }

  /** While `you.mayAddOn`. */
  takeAddOn(tournamentId: string): Promise<TournamentView> {
    return this.#post(tournamentId, 'add-ons');
  }

  /** Accepting proposes a deal, or agrees to the one proposed. Declining ends the talks. */
  answerDeal(tournamentId: string, accept: boolean): Promise<TournamentView> {
    return this.#post(tournamentId, 'deal', { accept });
  }

  /** For its host or an admin, as are pausing, resuming and cancelling. */
  startTournament(tournamentId: string): Promise<TournamentView> {
    return this.#post(tournamentId, 'start');
  }

  pauseTournament(tournamentId: string): Promise<TournamentView> {
    return this.#post(tournamentId, 'pause');
  }

  resumeTournament(tournamentId: string): Promise<TournamentView> {
    return this.#post(tournamentId, 'resume');
  }

  /** Before the start, entries are refunded. After it, hands are played out and those left are paid. */
  cancelTournament(tournamentId: string): Promise<TournamentView> {
    return this.#post(tournamentId, 'cancel');
  }

  /** Best first. */
  listStandings(tournamentId: string, query: Partial<PageQuery> = {}): Promise<Page<Standing>> {
    return this.#routes.get(`${tournamentPath(tournamentId)}/standings`, standingsPageSchema, query);
  }

  /** Save it behind a byte-order mark, or Excel will misread its names. */
  getStandingsCsv(tournamentId: string): Promise<string> {
    return this.#routes.get(`${tournamentPath(tournamentId)}/standings/csv`, plainText);
  }

  listTournamentTables(tournamentId: string, query: Partial<PageQuery> = {}): Promise<Page<TournamentTable>> {
    return this.#routes.get(`${tournamentPath(tournamentId)}/tables`, tablesPageSchema, query);
  }

  /** This player's rank by chips. */
  getRank(tournamentId: string): Promise<Rank> {
    return this.#routes.get(`${tournamentPath(tournamentId)}/rank`, rankSchema);
  }

  #post(tournamentId: string, action: string, body = {}, idempotencyKey?: string): Promise<TournamentView> {
    return this.#routes.post(
      `${tournamentPath(tournamentId)}/${action}`,
      tournamentSchema,
      body,
      idempotencyKey,
    );
  }
}
