import { setTimeout as sleep } from 'node:timers/promises';
import { hasCode, type NewTable, type TableView, type Turn } from '../../sdk/index.ts';
import { freshRandom } from '../random.ts';
import { playSeat } from '../seat.ts';
import { chooseMove } from '../strategy.ts';
import { type House, persist } from './house.ts';
import { housePlayers, RENEW_MS } from './players.ts';
import { restWhenAlone } from './rest.ts';
import type { HouseTable } from './state.ts';

export interface HouseGame {
  readonly table: NewTable;
  /** Changed in place, and then saved. */
  readonly kept: HouseTable;
  /** The mean time to think while only bots are seated. */
  readonly idleThinkMs: number;
  /** Called whenever all the bots are seen seated, or there is no point in waiting for that. */
  onSettled(): void;
}

const BOTS_EACH = 3;
const THINK_MS = 1200;
const LONGEST_PAUSE_MINUTES = 1440;

/** Keeps one table of bots going until the house stops. It never rejects. */
export async function runHouseTable(house: House, game: HouseGame): Promise<void> {
  const { signal } = house;
  const { kept } = game;
  const random = freshRandom();
  const players = housePlayers(house, kept);

  async function decide(turn: Turn) {
    const meanMs = turn.table.seats.every(({ bot }) => bot) ? game.idleThinkMs : THINK_MS;
    await sleep(meanMs * (0.5 + random()), undefined, { signal });
    return chooseMove(turn, random);
  }

  function onTable({ seats }: TableView): void {
    if (seats.filter(({ bot }) => bot).length === BOTS_EACH) game.onSettled();
  }

  async function play(bot: number, tableId: string): Promise<void> {
    const client = await players.signIn(bot);
    const renewal = setInterval(() => players.renew(bot, client).catch(house.report), RENEW_MS);
    try {
      const outcome = await playSeat(client, tableId, { decide, onTable });
      if (outcome === 'over') kept.tableId = null;
      if (outcome === 'broke') players.retire(bot);
    } catch (error) {
      if (!hasCode(error, 'unknown-table')) throw error;
      kept.tableId = null;
    } finally {
      clearInterval(renewal);
    }
  }

  async function playTable(): Promise<void> {
    const host = await players.signInHost(() => players.closeFormerTable(kept));
    const tableId =
      kept.tableId ?? (await host.createTable({ ...game.table, maxPauseMinutes: LONGEST_PAUSE_MINUTES })).id;
    kept.tableId = tableId;
    house.save();
    const isOver = () => kept.tableId !== tableId;
    const stopResting = await restWhenAlone(house, host, tableId);
    await Promise.all(
      Array.from({ length: BOTS_EACH }, (_, bot) =>
        persist(house, () => play(bot, tableId), { onFailed: game.onSettled, isFinished: isOver }),
      ),
    );
    stopResting();
  }

  await persist(house, playTable, { onFailed: game.onSettled });
}
