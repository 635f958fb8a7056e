import { onTestFinished } from 'vitest';
import { startRoomServer } from '../../infra/local/room-server.ts';
import { connected } from './play.ts';
import { recorded, releasedData, releasedSdk } from './release.ts';

/** Today's server on the release's data, with the clock set to `laterMs` after the release stopped. */
export async function reopenRelease({ laterMs = 1000 } = {}) {
  const [realNow, shift] = [Date.now, recorded.now + laterMs - Date.now()];
  // Not a spy, which would keep every call.
  Date.now = () => realNow() + shift;
  onTestFinished(() => void Object.assign(Date, { now: realNow }));
  const data = releasedData();
  const server = await startRoomServer({ port: 0, dataDir: data, settings: { handPauseMs: 0 } });
  const leaving = new AbortController();
  function stop() {
    leaving.abort();
    return server.stop();
  }
  onTestFinished(stop);
  const holding = (token) => new releasedSdk.TapisClient(server.url, token, { signal: leaving.signal });
  const client = (name) => holding(recorded.players[name].token);
  const join = (...names) => Promise.all(names.map((name) => connected(client(name))));
  return { url: server.url, data, stop, holding, client, join };
}
