import {
  type Connection,
  type Finish,
  hasCode,
  type Move,
  type TableView,
  type TapisClient,
  type Turn,
} from '../sdk/index.ts';

export type Decide = (turn: Turn) => Move | Promise<Move>;

interface Chore {
  /** The same for as long as the table is waiting for the same thing. */
  readonly occasion: string;
  run(): Promise<unknown>;
}

/**
 * Has a connection play each seat that any tournament gives its player, and keep no table waiting. What goes
 * wrong is the connection's `error`.
 */
export function playAsEntrant(client: TapisClient, connection: Connection, decide: Decide): void {
  const lastOccasions = new Map<string, string>();
  connection.on('turn', async (turn) => turn.act(await decide(turn)).catch(ignoreLostRace));
  connection.on('finished', ({ tournamentId }) => lastOccasions.delete(tournamentId));
  connection.on('snapshot', async ({ table }) => {
    const tournamentId = table.floor?.tournamentId;
    if (!tournamentId || !table.you) return;
    const chore = choreAt(client, connection, table);
    if (chore?.occasion === lastOccasions.get(tournamentId)) return;
    if (chore) lastOccasions.set(tournamentId, chore.occasion);
    else lastOccasions.delete(tournamentId);
    await chore?.run().catch(ignoreLostRace);
  });
}

function choreAt(client: TapisClient, connection: Connection, table: TableView): Chore | undefined {
  const { id, floor, seats, you, hand, lastHand } = table;
  const seat = seats.find(({ seat }) => seat === you?.seat);
  if (!floor || !seat) return undefined;
  const { tournamentId, rebuyUntil, deal } = floor;
  if (!hand && seat.stack === 0) {
    if (rebuyUntil === null) return undefined;
    const run = () => client.rebuy(tournamentId).catch(() => connection.leave(id));
    return { occasion: `rebuy ${id} ${rebuyUntil}`, run };
  }
  if (deal?.until && !deal.agreed.includes(seat.playerId)) {
    return { occasion: `deal ${deal.until}`, run: () => client.answerDeal(tournamentId, true) };
  }
  if (!seat.sittingOut) return undefined;
  return { occasion: `sitIn ${id} ${lastHand?.number}`, run: () => connection.sitIn(id) };
}

/** The table moved on, or moved the player, while the command was on its way. */
function ignoreLostRace(error: unknown): void {
  if (!hasCode(error, 'stale-turn', 'not-seated', 'table-closed', 'not-available')) throw error;
}
export interface Entrant {
  /** The bot's connection is closed once this settles. */
  readonly finish: Promise<Finish>;
}

/** Enters a bot, which then plays until it is out or has won. It rejects if the entry is refused. */
export async function enterBot(
  client: TapisClient,
  tournamentId: string,
  { decide, code }: { readonly decide: Decide; readonly code?: string | undefined },
): Promise<Entrant> {
  // A player who is seated before they connect starts by sitting out.
  const connection = await client.connect();
  const failed = failureOf(connection);
  playAsEntrant(client, connection, decide);
  try {
    await Promise.race([client.enterTournament(tournamentId, { code }), failed]);
  } catch (error) {
    connection.close();
    throw error;
  }
  return {
    finish: Promise.race([connection.waitForFinish(tournamentId), failed]).finally(() => connection.close()),
  };
}

function failureOf(connection: Connection): Promise<never> {
  return new Promise((_, reject) => connection.on('error', reject));
}
