import { signal } from '@preact/signals';
import type { TapisClient, TournamentView } from '../../sdk/index.ts';

/** All that this page knows of one tournament. The room does not push it, so each page that shows it reads it. */
export class LiveTournament {
  readonly id: string;
  readonly view = signal<TournamentView | undefined>(undefined);
  /** Where this player sits, or last sat. */
  readonly tableId = signal<string | undefined>(undefined);
  /** Why they left that table, until they have another. */
  readonly departure = signal<string | undefined>(undefined);
  /** What the player has yet to acknowledge. */
  readonly news = signal<'seat' | 'finish' | undefined>(undefined);
  readonly #client: TapisClient;

  constructor(client: TapisClient, id: string) {
    this.#client = client;
    this.id = id;
  }

  read(): Promise<TournamentView> {
    return this.take(this.#client.getTournament(this.id));
  }

  /** Of two answers that cross, the later is kept. */
  async take(answer: Promise<TournamentView>): Promise<TournamentView> {
    const view = await answer;
    if (view.serverTime >= (this.view.peek()?.serverTime ?? 0)) this.view.value = view;
    return view;
  }
}
