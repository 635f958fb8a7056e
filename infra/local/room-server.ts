import { setTimeout as delay, setImmediate as nextTurn } from 'node:timers/promises';
import type { WebSocket } from 'ws';
import type * as z from 'zod';
import { invariant } from '../../domain/invariant.ts';
import { isRefusal } from '../../domain/refusal.ts';
import type { RoomSettings } from '../../domain/room-settings.ts';
import { roomSettingsSchema } from '../../domain/room-settings.ts';
import { systemRuntime } from '../../functions/ports/runtime.ts';
import type { Range } from '../../functions/ports/store.ts';
import { forgetProbes } from '../../functions/services/health.ts';
import { createHouseBot } from '../../functions/services/identity/accounts.ts';
import { withToken } from '../../functions/services/identity/tokens.ts';
import { STREAM_SERVICES } from '../../functions/services/kinds/services.ts';
import { rebuildIfOutdated } from '../../functions/services/projections/rebuild.ts';
import { openRoom } from '../../functions/services/room.ts';
import { rearmDeadlines } from '../../functions/services/scheduling/sweep.ts';
import { scheduleEvent, timerEvent } from './aws-events.ts';
import { keepSettings } from './backup.ts';
import type { Attendance } from './gateway/attendance.ts';
import { takeAttendance } from './gateway/attendance.ts';
import { hangUp, httpServer } from './gateway/http-server.ts';
import { listen } from './gateway/listen.ts';
import { socketsOver } from './gateway/open-sockets.ts';
import type { ProxyOptions } from './gateway/proxy.ts';
import { builtWebDir } from './gateway/web-files.ts';
import { trackInvocations } from './invocations.ts';
import { localLambdas } from './lambdas.ts';
import { pumpStream } from './queues/stream-pump.ts';
import { timerQueue } from './queues/timer-queue.ts';
import type { LocalWebhookQueue } from './queues/webhook-queue.ts';
import { webhookQueue } from './queues/webhook-queue.ts';
import { workQueue } from './queues/work-queue.ts';
import { type DataPlace, openToServe, type RoomData } from './room-data.ts';
import { ensureSigningSecret, sealerOf, tokensOf } from './signing-keys.ts';
import { stderrLog as log } from './stderr-log.ts';

const SWEEP_INTERVAL_MS = 60_000;
/** How long a start waits for an earlier version's data to be indexed. The rest is done during play. */
const REBUILD_WAIT_MS = 2000;

export interface RoomServerOptions extends DataPlace, ProxyOptions {
  /** 0 takes any free port. */
  readonly port: number;
  readonly host?: string | undefined;
  readonly settings?: z.input<typeof roomSettingsSchema>;
  /** The web client's build, if not the package's own. */
  readonly webDir?: string;
}

export interface RoomServer {
  readonly url: string;
  readonly settings: RoomSettings;
  readonly attendance: Pick<Attendance, 'isAnyoneHere' | 'onChange'>;
  /** A new player whom the room marks as its own bot. Resolves to their token. */
  recruitBot(name: string): Promise<string>;
  stop(): Promise<void>;
}

/** Runs the deployed handlers in this process, playing the parts of API Gateway, Streams, SQS and EventBridge. */
export async function startRoomServer(options: RoomServerOptions): Promise<RoomServer> {
  const store = await openToServe(options);
  try {
    return await serveFrom(store, options);
  } catch (error) {
    await store.close();
    throw error;
  }
}

async function serveFrom(
  store: RoomData,
  {
    port,
    host = '127.0.0.1',
    settings = {},
    webDir = builtWebDir(),
    publicUrl,
    trustProxy,
  }: RoomServerOptions,
): Promise<RoomServer> {
  await ensureSigningSecret(store);
  const open = new Map<string, WebSocket>();
  const invocations = trackInvocations(log);
  const [queue, attendance] = [workQueue(), takeAttendance()];
  const ports = {
    ...systemRuntime,
    backlog: queue,
    store,
    sockets: socketsOver(open),
    log,
    settings: roomSettingsSchema.parse(settings),
  };
  const timers = timerQueue((deadline, retry) =>
    invocations.start('run a timer', async () => {
      const outcome = await queue.timer(async () =>
        stopping ? undefined : lambdas.timer(timerEvent(deadline)),
      );
      if (outcome?.batchItemFailures.length) retry();
    }),
  );
  const webhooks: LocalWebhookQueue = webhookQueue(store, invocations, (event) => lambdas.webhook(event));
  // With one cache for all the handlers, a commit is folded once.
  const room = openRoom(ports);
  const tokens = await tokensOf(store);
  const parts = { timers, webhooks, tokens, sealer: await sealerOf(store), publicUrl };
  const lambdas = localLambdas(() => room, parts);
  const gateway = {
    lambdas,
    invocations,
    queue,
    open,
    attendance,
    limits: ports.settings,
    publicUrl,
    trustProxy,
  };
  const server = httpServer(gateway, { webDir, settings: ports.settings, publicUrl });
  let stopping: Promise<void> | undefined;

  // SQLite answers at once, so a sweep or a rebuild would go through every table before any socket was read again.
  const query = (range: Range) => nextTurn().then(() => queue.timer(() => store.query(range)));
  const background = openRoom({ ...ports, store: { ...store, query } });
  const rebuilt = new Promise<void>((resolve) =>
    invocations.start('index older data', async () => {
      while (!stopping && !(await rebuildIfOutdated(background, STREAM_SERVICES)));
      resolve();
    }),
  );

  // Before it listens, so that a room which says that it is open answers at once.
  await Promise.race([rebuilt, delay(REBUILD_WAIT_MS, undefined, { ref: false })]);
  await Promise.all([
    rearmDeadlines({ room, timers, services: STREAM_SERVICES }),
    forgetProbes(room),
    keepSettings(store, ports.settings),
  ]);
  const url = await listen(server, host, port).catch(async (error: unknown) => {
    timers.close();
    stopping = invocations.settled();
    await stopping;
    throw error;
  });
  queue.opened();

  const feed = store.changes();
  const sweeper = localLambdas(() => ({ ...room, store: background.store }), parts);
  const sweep = () =>
    invocations.start('sweep', async () => {
      await sweeper.sweep(scheduleEvent());
      store.deleteExpired?.(Date.now());
    });
  const schedule = setInterval(sweep, SWEEP_INTERVAL_MS);
  invocations.start('follow the change feed', () => pumpStream({ ...ports, stream: lambdas.stream }, feed));
  invocations.start('resume webhooks', webhooks.resume);
  sweep();

  async function stop(): Promise<void> {
    clearInterval(schedule);
    timers.close();
    webhooks.close();
    feed.close();
    await hangUp(server, open);
    await invocations.settled();
    await store.close();
  }
  async function recruitBot(name: string): Promise<string> {
    const bot = await createHouseBot(room, name);
    invariant(!isRefusal(bot), 'a new wallet can be opened');
    return (await withToken(room, tokens, bot)).token;
  }
  return { url, settings: ports.settings, attendance, recruitBot, stop: () => (stopping ??= stop()) };
}
