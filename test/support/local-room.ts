import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { startRoomServer } from '../../infra/local/room-server.ts';

/** The real server in this process, on a new folder, until the test ends. */
export async function localRoom(settings = {}) {
  const dataDir = await mkdtemp(join(tmpdir(), 'tapis-room-'));
  const start = () => startRoomServer({ port: 0, dataDir, settings: { handPauseMs: 0, ...settings } });
  let server = await start();
  const room = {
    dataDir,
    url: server.url,
    settings: server.settings,
    get attendance() {
      return server.attendance;
    },
    recruitBot: (name) => server.recruitBot(name),
    /** On the same folder and another port. */
    async restart(whileStopped = async () => {}) {
      await server.stop();
      await whileStopped();
      server = await start();
      room.url = server.url;
    },
  };
  onTestFinished(async () => {
    await server.stop();
    await rm(dataDir, { recursive: true, force: true });
  });
  return room;
}
