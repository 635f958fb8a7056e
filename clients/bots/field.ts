import { setTimeout as sleep } from 'node:timers/promises';
import { hasCode, type TapisClient, type TournamentView } from '../sdk/index.ts';
import { enterBot } from './entrant.ts';
import { freshRandom } from './random.ts';
import { chooseMove } from './strategy.ts';

export interface Field {
  readonly tournamentId: string;
  readonly players: number;
  /** A private tournament's invitation. */
  readonly code: string | undefined;
  readonly recruit: (name: string) => Promise<TapisClient>;
  /** `refusal` is why there are fewer bots than were asked for. */
  onEntered(tournament: TournamentView, count: number, refusal: unknown): void;
}

export interface BotResult {
  readonly name: string;
  readonly place: number;
  /** The prize and any bounties. */
  readonly won: number;
}

const SETTLING_LOOKS = 40;
const SETTLING_PAUSE_MS = 250;

/**
 * Enters bots that act without pause, and resolves once the last is out or has won. If the room refuses one, no
 * more are tried, but those that are in play on rather than leave dead seats.
 */
export async function playField(field: Field): Promise<{ tournament: TournamentView; results: BotResult[] }> {
  const { tournamentId, players, code, recruit } = field;
  const random = freshRandom();
  const bots: { name: string; client: TapisClient; finish: Promise<unknown> }[] = [];
  let refusal: unknown;
  while (bots.length < players && refusal === undefined) {
    const name = `Bot ${bots.length + 1}`;
    try {
      const client = await recruit(name);
      const { finish } = await enterBot(client, tournamentId, {
        code,
        decide: (turn) => chooseMove(turn, random),
      });
      // It is awaited below, but may fail before then.
      finish.catch(() => {});
      bots.push({ name, client, finish });
    } catch (error) {
      if (hasCode(error, 'unreachable', 'closed')) throw error;
      refusal = error;
    }
  }
  const first = bots[0]?.client;
  if (!first) throw refusal;
  field.onEntered(await first.getTournament(tournamentId), bots.length, refusal);

  await Promise.all(bots.map(({ finish }) => finish));
  const tournament = await onceSettled(first, tournamentId);
  const results: BotResult[] = [];
  // Read afresh, since each late entry has moved the earlier places down.
  for (const { name, client } of bots) {
    const { you } = await client.getTournament(tournamentId);
    if (you?.place) results.push({ name, place: you.place, won: you.prize + you.bounties });
  }
  return { tournament, results: results.sort((a, b) => a.place - b.place) };
}

/** The last prizes reach their wallets a moment after the last hand. */
async function onceSettled(client: TapisClient, tournamentId: string): Promise<TournamentView> {
  for (let looks = 1; ; looks++) {
    const tournament = await client.getTournament(tournamentId);
    if (tournament.endedBy === null || tournament.status === 'finished' || looks === SETTLING_LOOKS)
      return tournament;
    await sleep(SETTLING_PAUSE_MS);
  }
}
