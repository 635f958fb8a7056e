import { setTimeout as sleep } from 'node:timers/promises';
import { isHouseBot } from '../../../domain/protocol/house-bots.ts';
import {
  type Connection,
  hasCode,
  type NewTournament,
  type TapisClient,
  type TournamentView,
} from '../../sdk/index.ts';
import { playAsEntrant } from '../entrant.ts';
import { freshRandom } from '../random.ts';
import { chooseMove } from '../strategy.ts';
import { RUN_OUT_SECONDS } from './games.ts';
import type { House } from './house.ts';
import type { HouseFreerolls } from './state.ts';

/** With one person, two full tables. */
export const BOTS = 11;
const PRIZE = 200;
/** Bots in several freerolls play them all at once, and one person could start any number. */
const MOST_RUNNING = 5;
const FREEROLL = {
  variant: 'holdem',
  limit: 'no-limit',
  seats: 6,
  entry: 0,
  levelMinutes: 2,
  lateLevels: 2,
  maxPlayers: 60,
  runOutSeconds: RUN_OUT_SECONDS,
} satisfies NewTournament;

export const FREEROLL_PACE = {
  /** From a person's entry to the start, so that a friend can join too. */
  gatherMs: 10_000,
  thinkMs: 1200,
  /** Nothing about a tournament is pushed to its host, who has to look. */
  lookMs: 2000,
  /** How long a freeroll is kept paused for someone who may come back. */
  abandonMs: 600_000,
};

export type FreerollPace = typeof FREEROLL_PACE;

const IDLE_LOOK_MS = 60_000;

interface Cast {
  readonly host: TapisClient;
  readonly bots: readonly TapisClient[];
}

/** Each look reads the tournaments afresh, so a restart takes up wherever the last run stopped. */
export class Freerolls {
  readonly #house: House;
  readonly #kept: HouseFreerolls;
  readonly #cast: Cast;
  readonly #pace: FreerollPace;
  readonly #lines = new Map<TapisClient, Connection>();
  readonly #random = freshRandom();
  #filledId: string | undefined;
  #startAt: number | undefined;
  #isIdle = false;
  #lastCompanyAt = Date.now();

  constructor(house: House, kept: HouseFreerolls, cast: Cast, pace: FreerollPace) {
    this.#house = house;
    this.#kept = kept;
    this.#cast = cast;
    this.#pace = pace;
  }

  get lookMs(): number {
    return this.#isIdle && !this.#house.room.attendance.isAnyoneHere() ? IDLE_LOOK_MS : this.#pace.lookMs;
  }

  async tend(): Promise<void> {
    const all = await this.#readAll();
    const running = all.filter(({ status }) => status !== 'registering');
    if (this.#house.room.attendance.isAnyoneHere()) this.#lastCompanyAt = Date.now();
    this.#isIdle = running.length === 0;
    if (this.#isIdle) this.disconnect();
    else await this.#connect();
    for (const tournament of running) await this.#restOrPlay(tournament).catch(ignoreLostRace);

    const { id } = all.find(({ status }) => status === 'registering') ?? (await this.#open());
    await this.#fill(id);
    if (await this.#isDue(id)) await this.#start(id, running).catch(ignoreLostRace);
  }

  disconnect(): void {
    for (const line of this.#lines.values()) line.close();
    this.#lines.clear();
  }

  /** Those that are not over. The rest are forgotten. */
  async #readAll(): Promise<TournamentView[]> {
    const all: TournamentView[] = [];
    for (const id of this.#kept.tournamentIds) {
      const tournament = await this.#cast.host.getTournament(id).catch((error) => {
        if (!hasCode(error, 'unknown-tournament')) throw error;
      });
      if (tournament && tournament.status !== 'finished' && tournament.status !== 'cancelled')
        all.push(tournament);
    }
    if (all.length < this.#kept.tournamentIds.length) this.#keep(all.map(({ id }) => id));
    return all;
  }

  #keep(tournamentIds: string[]): void {
    this.#kept.tournamentIds = tournamentIds;
    this.#house.save();
  }

  /** The prize comes from the host's own wallet, so the house gives away no more than any player could. */
  async #open(): Promise<TournamentView> {
    const { host } = this.#cast;
    const { maxChips, maxNameLength } = this.#house.room.settings;
    const wallet = await host.wallet();
    const { balance } = wallet.refill.allowed ? await host.refill() : wallet;
    const tournament = await host.createTournament({
      ...FREEROLL,
      name: 'House freeroll'.slice(0, maxNameLength),
      addedPrize: Math.min(PRIZE, balance, maxChips),
      startingStack: Math.min(1500, maxChips),
    });
    this.#keep([...this.#kept.tournamentIds, tournament.id]);
    this.#startAt = undefined;
    return tournament;
  }

  async #fill(id: string): Promise<void> {
    if (this.#filledId === id) return;
    for (const bot of this.#cast.bots) await bot.enterTournament(id).catch(ignoreLostRace);
    this.#filledId = id;
  }

  async #hasPerson(id: string): Promise<boolean> {
    const { items } = await this.#cast.host.listStandings(id, { limit: FREEROLL.maxPlayers });
    return items.some(({ playerId, place }) => place === null && !isHouseBot(playerId));
  }

  async #isDue(id: string): Promise<boolean> {
    const hasPerson = this.#house.room.attendance.isAnyoneHere() && (await this.#hasPerson(id));
    this.#startAt = hasPerson ? (this.#startAt ?? Date.now() + this.#pace.gatherMs) : undefined;
    return this.#startAt !== undefined && Date.now() >= this.#startAt;
  }

  /** Each connection finds its bot's seats by itself. */
  async #connect(): Promise<void> {
    for (const bot of this.#cast.bots) {
      if ((this.#lines.get(bot)?.status ?? 'closed') !== 'closed') continue;
      const line = await bot.connect();
      this.#lines.set(bot, line);
      line.on('error', (error) => hasCode(error, 'closed') || this.#house.report(error));
      playAsEntrant(bot, line, async (turn) => {
        await sleep(this.#pace.thinkMs * (0.5 + this.#random()), undefined, { signal: this.#house.signal });
        return chooseMove(turn, this.#random);
      });
    }
  }

  async #restOrPlay({ id, status, endedBy }: TournamentView): Promise<void> {
    const { host } = this.#cast;
    const aloneMs = this.#house.room.attendance.isAnyoneHere() ? 0 : Date.now() - this.#lastCompanyAt;
    if (endedBy !== null) return;
    if (aloneMs >= this.#pace.abandonMs) await host.cancelTournament(id);
    // One look's grace lets a page reload.
    else if (aloneMs > 1.5 * this.#pace.lookMs && status === 'running') await host.pauseTournament(id);
    else if (this.#house.room.attendance.isAnyoneHere() && status === 'paused')
      await host.resumeTournament(id);
  }

  /** Those that only bots are left in make way. */
  async #start(id: string, running: readonly TournamentView[]): Promise<void> {
    const { host } = this.#cast;
    let withPeople = 0;
    for (const each of running.filter(({ endedBy }) => endedBy === null)) {
      if (await this.#hasPerson(each.id)) withPeople++;
      else await host.cancelTournament(each.id);
    }
    if (withPeople >= MOST_RUNNING) return;
    // A player who is seated before they connect starts by sitting out.
    await this.#connect();
    this.#isIdle = false;
    await host.startTournament(id);
    await this.#fill((await this.#open()).id);
  }
}

/** The tournament moved on, or was already so. The next look shows what to do instead. */
function ignoreLostRace(error: unknown): void {
  if (!hasCode(error, 'not-available', 'already-seated', 'table-full')) throw error;
}
