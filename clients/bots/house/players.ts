import { isHouseBot } from '../../../domain/protocol/house-bots.ts';
import { TapisClient } from '../../sdk/client.ts';
import { hasCode } from '../../sdk/errors.ts';
import type { House } from './house.ts';
import type { HouseTable, HouseTokens } from './state.ts';

export const RENEW_MS = 3_600_000;

/** The bots of one table or of the freerolls, and their host, who come back as the same players after a restart. */
export function housePlayers({ room, signal, save }: House, kept: HouseTokens) {
  const clientFor = (token: string) => new TapisClient(room.url, token, { signal });

  function keepToken(bot: number, token: string | null): void {
    kept.tokens = Array.from({ length: Math.max(bot + 1, kept.tokens.length) }, (_, each) =>
      each === bot ? token : (kept.tokens[each] ?? null),
    );
    save();
  }

  /** With a renewed token. Undefined if the room no longer takes this one. */
  async function returning(token: string | null | undefined) {
    try {
      const client = token ? clientFor(token) : undefined;
      return client && { client, isMarked: isHouseBot((await client.renewToken()).player.id) };
    } catch (error) {
      if (!hasCode(error, 'unauthorized', 'banned', 'forbidden', 'unknown-player')) throw error;
      return undefined;
    }
  }

  /** Version 0.1.0's bots were plain guests, and the first of them was the host. */
  async function closeFormerTable(table: HouseTable): Promise<void> {
    const { tableId } = table;
    const line = await (await returning(kept.tokens[0]))?.client.connect();
    try {
      if (tableId) await line?.host.close(tableId);
    } catch (error) {
      if (!hasCode(error, 'forbidden', 'table-closed', 'unknown-table')) throw error;
    } finally {
      line?.close();
    }
    table.tableId = null;
  }

  return {
    async signIn(bot: number): Promise<TapisClient> {
      const known = await returning(kept.tokens[bot]);
      const client = known?.isMarked ? known.client : clientFor(await room.recruitBot(`Bot ${bot + 1}`));
      keepToken(bot, client.token);
      return client;
    },
    /** The host never plays, so it is never replaced for going broke. */
    async signInHost(beforeReplacing: () => unknown): Promise<TapisClient> {
      const known = await returning(kept.hostToken);
      if (!known) await beforeReplacing();
      const host = known?.client ?? clientFor(await room.recruitBot('The house'));
      kept.hostToken = host.token;
      save();
      return host;
    },
    closeFormerTable,
    async renewHost(host: TapisClient): Promise<void> {
      kept.hostToken = (await host.renewToken()).token;
      save();
    },
    renew: async (bot: number, client: TapisClient) => keepToken(bot, (await client.renewToken()).token),
    retire: (bot: number) => keepToken(bot, null),
  };
}
