import {
  type Connection,
  hasCode,
  type Move,
  type TableView,
  type TapisClient,
  type Turn,
} from '../sdk/index.ts';
import { findBuyIn } from './bankroll.ts';

export interface SeatPlan {
  readonly decide: (turn: Turn) => Move | Promise<Move>;
  /** The bot leaves once this holds. */
  readonly isDone?: (table: TableView) => boolean;
  readonly onTable?: (table: TableView) => void;
}

/** `over` is a table that is closing, or a sit-and-go that has ended for this bot. */
export type SeatOutcome = 'done' | 'broke' | 'over';

type Chore = 'leave' | 'stop' | 'sit' | 'buyIn' | 'sitIn' | 'runItTwice';

/** Takes a seat, or takes up the one that the player has, and plays it. The bot is unseated when it resolves. */
export async function playSeat(client: TapisClient, tableId: string, plan: SeatPlan): Promise<SeatOutcome> {
  const connection = await client.connect({ followTournaments: false });
  try {
    const failed = new Promise<never>((_, reject) => {
      connection.on('error', (error) => hasCode(error, 'stale-turn', 'not-seated') || reject(error));
    });
    connection.on('snapshot', ({ table }) => plan.onTable?.(table));
    connection.on('turn', async (turn) => turn.act(await plan.decide(turn)));
    return await Promise.race([keepSeat(client, connection, tableId, plan), failed]);
  } finally {
    connection.close();
  }
}

function choreAt(table: TableView, { isDone }: SeatPlan): Chore | undefined {
  const { status, seats, heldSeats, settings, tournament, you } = table;
  if (isDone?.(table)) return 'leave';
  const isClosing = status === 'closing' || status === 'closed';
  const seat = seats.find(({ seat }) => seat === you?.seat);
  if (!seat) {
    if (isClosing || tournament) return 'stop';
    return seats.length + heldSeats.length < settings.seats ? 'sit' : undefined;
  }
  if (isClosing || seat.status === 'leaving') return undefined;
  // So that the choice is always left to the people in the hand.
  if (!seat.sittingOut) return settings.runItTwice && !seat.runsItTwice ? 'runItTwice' : undefined;
  if (seat.stack > 0 || tournament) return 'sitIn';
  return seat.status === 'sittingOut' ? 'buyIn' : undefined;
}

async function keepSeat(client: TapisClient, connection: Connection, tableId: string, plan: SeatPlan) {
  const leaveAs = async (outcome: SeatOutcome) => {
    if (connection.snapshot(tableId)?.table.you) await connection.leave(tableId).catch(ignoreLostRace);
    await connection.waitFor(tableId, ({ you }) => !you);
    return outcome;
  };
  for (;;) {
    // Read afresh, or a chore that is done could be seen again in a snapshot from before it.
    await connection.watch(tableId);
    const table = await connection.waitFor(tableId, (table) => choreAt(table, plan));
    const chore = choreAt(table, plan);
    if (chore === 'stop') return 'over';
    if (chore === 'leave') return leaveAs('done');
    if (chore === 'sitIn' || chore === 'runItTwice') {
      const asking = chore === 'sitIn' ? connection.sitIn(tableId) : connection.runItTwice(tableId, true);
      await asking.catch(ignoreLostRace);
      continue;
    }
    const buyIn = await findBuyIn(client, table);
    if (buyIn === undefined) return leaveAs('broke');
    const buying = chore === 'sit' ? connection.sit(tableId, { buyIn }) : connection.addChips(tableId, buyIn);
    await buying.catch(ignoreLostRace);
  }
}

/** The table moved on while the command was on its way. The next look at it shows what to do instead. */
function ignoreLostRace(error: unknown): void {
  if (!hasCode(error, 'table-full', 'table-closed', 'already-seated', 'not-seated')) throw error;
}
