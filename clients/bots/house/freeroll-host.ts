import { setTimeout as sleep } from 'node:timers/promises';
import type { TapisClient } from '../../sdk/index.ts';
import { BOTS, type FreerollPace, Freerolls } from './freerolls.ts';
import { type House, persist } from './house.ts';
import { housePlayers, RENEW_MS } from './players.ts';
import type { HouseFreerolls } from './state.ts';

/**
 * Keeps a freeroll open, with the bots entered, until the house stops. It starts only for a person, and is paused
 * while the room is empty, so an idle room stores nothing. It never rejects.
 */
export async function runHouseFreerolls(
  house: House,
  kept: HouseFreerolls,
  { pace, onSettled }: { readonly pace: FreerollPace; onSettled(): void },
): Promise<void> {
  const players = housePlayers(house, kept);

  async function runShift(): Promise<void> {
    const host = await players.signInHost(() => {
      // A new host has no say in the old one's tournaments.
      kept.tournamentIds = [];
    });
    const bots: TapisClient[] = [];
    for (let bot = 0; bot < BOTS; bot++) bots.push(await players.signIn(bot));
    const freerolls = new Freerolls(house, kept, { host, bots }, pace);
    try {
      for (
        let renewAt = Date.now() + RENEW_MS;
        !house.signal.aborted;
        await nextLook(house, freerolls.lookMs)
      ) {
        await freerolls.tend();
        onSettled();
        if (Date.now() < renewAt) continue;
        renewAt = Date.now() + RENEW_MS;
        await Promise.all([
          players.renewHost(host),
          ...bots.map((client, bot) => players.renew(bot, client)),
        ]);
      }
    } finally {
      freerolls.disconnect();
    }
  }

  await persist(house, runShift, { onFailed: onSettled });
}

/** Ends early when the first person arrives. */
async function nextLook({ room: { attendance }, signal }: House, afterMs: number): Promise<void> {
  const woken = new AbortController();
  const wake = () => woken.abort();
  const stopListening = attendance.onChange(() => attendance.isAnyoneHere() && wake());
  signal.addEventListener('abort', wake);
  if (!signal.aborted) await sleep(afterMs, undefined, { signal: woken.signal }).catch(() => {});
  signal.removeEventListener('abort', wake);
  stopListening();
}
