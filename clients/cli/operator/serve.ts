import { existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { explain } from '../../../domain/protocol/parse.ts';
import { publicUrlSchema } from '../../../infra/local/gateway/proxy.ts';
import { BOTS_FILE, SETTINGS_FILE } from '../../../infra/local/room-data.ts';
import type { RoomServer } from '../../../infra/local/room-server.ts';
import { startRoomServer } from '../../../infra/local/room-server.ts';
import { SetupError } from '../../../infra/local/setup-error.ts';
import { exitCodeOf } from './exit-code.ts';
import { readSettingsFile } from './settings-file.ts';

export interface ServeOptions {
  readonly port: number;
  readonly host: string;
  readonly data: string;
  readonly bots: boolean;
  readonly settings?: string;
  readonly rakePercent?: number;
  readonly handPauseMs?: number;
  readonly dynamodb?: string;
  readonly publicUrl?: string;
  readonly trustProxy?: boolean;
}

/** Runs until SIGINT or SIGTERM. */
export function serve(options: ServeOptions): Promise<number> {
  return exitCodeOf(async () => {
    const { port, host, data: dataDir, dynamodb: dynamodbUrl, rakePercent, handPauseMs } = options;
    const own = join(dataDir, SETTINGS_FILE);
    const file = options.settings ?? (existsSync(own) ? own : undefined);
    const filed = file === undefined ? undefined : readSettingsFile(file);
    const { data: publicUrl, error } = publicUrlSchema.optional().safeParse(options.publicUrl);
    if (error) throw new SetupError(`--public-url: ${explain(error)}`);
    const settings = {
      ...filed,
      rakePercent: rakePercent ?? filed?.rakePercent,
      handPauseMs: handPauseMs ?? filed?.handPauseMs,
    };
    const room = await startRoomServer({
      port,
      host,
      dataDir,
      dynamodbUrl,
      settings,
      publicUrl,
      trustProxy: options.trustProxy,
    });
    const stopped = new Promise((resolve) => process.on('SIGINT', resolve).on('SIGTERM', resolve));
    try {
      // The bots are guests.
      const bots = options.bots && filed?.guests !== false ? await seatBots(room, dataDir) : undefined;
      console.log(`Tapis is open at ${room.url}${publicUrl ? ` and, for players, at ${publicUrl}/` : ''}`);
      await stopped;
      await bots?.stop();
    } finally {
      await room.stop();
    }
  });
}

async function seatBots(room: RoomServer, dataDir: string) {
  const { startHouseBots } = await import('../../bots/house-bots.ts');
  mkdirSync(dataDir, { recursive: true, mode: 0o700 });
  return startHouseBots({ room, stateFile: join(dataDir, BOTS_FILE) });
}
