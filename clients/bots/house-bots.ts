import { setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { refillRulesOf } from '../../domain/wallet/refill.ts';
import { runHouseFreerolls } from './house/freeroll-host.ts';
import { FREEROLL_PACE, type FreerollPace } from './house/freerolls.ts';
import { HOUSE_TABLES, RUN_OUT_SECONDS } from './house/games.ts';
import type { House, HouseRoom } from './house/house.ts';
import { readHouseState, writeHouseState } from './house/state.ts';
import { runHouseTable } from './house/table.ts';

// Every move is stored for good, so of the tables where no person sits only the first plays briskly.
const FIRST_TABLE_THINK_MS = 1200;
const IDLE_THINK_MS = 5000;
const BUY_IN = { min: 100, max: 2000 };
const LONGEST_START_MS = 10_000;

/**
 * Keeps a table of each game, a home game and a mix going, with bots and free seats, and a freeroll open. It resolves once the bots are
 * in place, or after ten seconds, and never rejects. `stop` leaves the seats taken, for the next start
 * to resume.
 */
export async function startHouseBots(options: {
  room: HouseRoom;
  stateFile: string;
  freerollPace?: Partial<FreerollPace>;
}): Promise<{ stop(): Promise<void> }> {
  const stopping = new AbortController();
  setMaxListeners(0, stopping.signal);
  const state = readHouseState(options.stateFile);
  const report = reporter(stopping.signal);
  const house: House = {
    room: options.room,
    signal: stopping.signal,
    report,
    save() {
      try {
        writeHouseState(options.stateFile, state);
      } catch (error) {
        report(error);
      }
    },
  };

  // Whoever has too many chips for a refill has enough for a seat.
  const buyIn = { min: Math.min(BUY_IN.min, refillRulesOf(options.room.settings).below), max: BUY_IN.max };
  const tooSlow = sleep(LONGEST_START_MS, undefined, { ref: false });
  const running: Promise<void>[] = [];
  // One at a time, so that the tables are created in the order of the games.
  for (const [index, [name, game]] of [...HOUSE_TABLES].entries()) {
    const kept = state.tables[name] ?? { tableId: null, tokens: [] };
    state.tables[name] = kept;
    const table = { ...game, buyIn, runOutSeconds: RUN_OUT_SECONDS };
    const idleThinkMs = index === 0 ? FIRST_TABLE_THINK_MS : IDLE_THINK_MS;
    const settled = new Promise<void>((onSettled) => {
      running.push(runHouseTable(house, { table, kept, idleThinkMs, onSettled }));
    });
    await Promise.race([settled, tooSlow]);
  }
  const freerolls = state.freerolls ?? { tournamentIds: [], tokens: [] };
  state.freerolls = freerolls;
  const pace = { ...FREEROLL_PACE, ...options.freerollPace };
  const opened = new Promise<void>((onSettled) => {
    running.push(runHouseFreerolls(house, freerolls, { pace, onSettled }));
  });
  await Promise.race([opened, tooSlow]);

  return {
    async stop() {
      stopping.abort();
      await Promise.all(running);
    },
  };
}

/** One fault strikes every bot, again and again, so each is told at most once a minute. */
function reporter(stopping: AbortSignal): (error: unknown) => void {
  const told = new Set<string>();
  return (error) => {
    const message = error instanceof Error ? error.message : String(error);
    if (stopping.aborted || told.has(message)) return;
    told.add(message);
    setTimeout(() => told.delete(message), 60_000).unref();
    console.error(`House bots: ${message}`);
  };
}
