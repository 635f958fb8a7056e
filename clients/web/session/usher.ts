import { signal } from '@preact/signals';
import type { Me } from '../../../domain/protocol/resources.ts';
import type { Snapshot, TableView, TapisClient } from '../../sdk/index.ts';
import { chime } from '../browser/chime.ts';
import { links, redirect, route, tableShown } from '../browser/route.ts';
import { notify } from '../ui/notices.ts';
import { isolated, tableName } from '../words/format.ts';
import { words } from '../words/language.ts';
import type { LiveTable } from './live-table.ts';
import { LiveTournament } from './live-tournament.ts';

/** Long enough to see how the last hand at the old table came out. */
const FAREWELL_MS = 2000;
/** A player's entry learns of their finish a moment after their table does. */
const FINISH_READS_MS = [0, 500, 1500, 4000];

interface Visit {
  readonly client: TapisClient;
  readonly player: { readonly id: string };
  table(tableId: string): LiveTable;
}

const pause = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));

/**
 * Takes the player to each seat that a tournament gives them, and tells them when they are out. The room's `seated`
 * may come twice or late, so it only leads to a `watch`: the table's own snapshot says whether the seat is theirs.
 */
export class Usher {
  readonly tournaments = signal<readonly LiveTournament[]>([]);
  readonly #visit: Visit;
  /** By table. Those held as the page opened are not news. */
  readonly #seats: Map<string, number>;
  readonly #finishesTold = new Set<string>();

  constructor(visit: Visit, { seats }: Me) {
    this.#visit = visit;
    this.#seats = new Map(seats.map(({ tableId, seat }) => [tableId, seat]));
  }

  tournament(id: string): LiveTournament {
    const known = this.tournaments.peek().find((each) => each.id === id);
    if (known) return known;
    const tournament = new LiveTournament(this.#visit.client, id);
    this.tournaments.value = [...this.tournaments.peek(), tournament];
    return tournament;
  }

  notice({ table, events }: Snapshot): void {
    if (!table.floor) return;
    const tournament = this.tournament(table.floor.tournamentId);
    const held = this.#seats.get(table.id);
    if (table.you) {
      const last = tournament.tableId.peek();
      this.#seats.set(table.id, table.you.seat);
      if (held === table.you.seat) tournament.tableId.value ??= table.id;
      else void this.#lead(tournament, table, last);
      return;
    }
    this.#seats.delete(table.id);
    if (tableShown() !== table.id && route.peek().page !== 'history')
      this.#visit.table(table.id).unwatchUnlessJoined();
    if (held === undefined || tournament.tableId.peek() !== table.id) return;
    const [cause] = events.flatMap((event) =>
      event.type === 'playerLeft' && event.playerId === this.#visit.player.id ? event.cause : [],
    );
    tournament.departure.value = cause ?? 'unseen';
    // With no event, the seat went while the line was down, and so may the room's `finished` have.
    if (cause === undefined) void this.tellFinish(tournament.id);
  }

  /** A failure is not news: the tournament's page has the place too. */
  async tellFinish(tournamentId: string): Promise<void> {
    const tournament = this.tournament(tournamentId);
    for (const ms of FINISH_READS_MS) {
      await pause(ms);
      const you = (await tournament.read().catch(() => undefined))?.you;
      if (you?.status !== 'finished') continue;
      const finish = `${tournamentId} ${you.entries}`;
      if (!this.#finishesTold.has(finish)) tournament.news.value = 'finish';
      this.#finishesTold.add(finish);
      return;
    }
  }

  async #lead(tournament: LiveTournament, table: TableView, last: string | undefined): Promise<void> {
    const isMove = last !== undefined && tournament.departure.peek() !== 'finished';
    const isAtLast = () => last !== undefined && tableShown() === last;
    tournament.tableId.value = table.id;
    tournament.departure.value = undefined;
    tournament.news.value = undefined;
    if (isMove && isAtLast() && last !== table.id)
      await pause(this.#visit.table(last).projector.behindMs() + FAREWELL_MS);
    if (tournament.tableId.peek() !== table.id) return;
    chime();
    if (tableShown() !== table.id && !isAtLast() && this.#isOccupied()) {
      tournament.news.value = 'seat';
      return;
    }
    if (isAtLast()) redirect(links.table(table.id));
    else location.hash = links.table(table.id);
    const { floor } = words();
    const number = table.floor?.number ?? 0;
    const moved = table.floor?.isFinal ? floor.movedToFinal : floor.moved(number);
    notify({
      text: isMove ? moved : floor.seated(isolated(tableName(table.settings)), number),
      tone: 'news',
    });
  }

  /** A hand in progress is not to be snatched away, nor is a clock that a whole room may be reading. */
  #isOccupied(): boolean {
    const shown = tableShown();
    const table = shown === undefined ? undefined : this.#visit.table(shown).view.peek();
    const status = table?.seats.find(({ seat }) => seat === table.you?.seat)?.status;
    return route.peek().page === 'clock' || status === 'playing' || status === 'allIn';
  }
}
