import { authorizerHandler } from '../../../functions/handlers/authorizer.ts';
import { connectionHandler } from '../../../functions/handlers/connection.ts';
import { httpHandler } from '../../../functions/handlers/http.ts';
import { socketHandler } from '../../../functions/handlers/socket.ts';
import { streamHandler } from '../../../functions/handlers/stream.ts';
import { sweepHandler } from '../../../functions/handlers/sweep.ts';
import { timerHandler } from '../../../functions/handlers/timer.ts';
import { webhookHandler } from '../../../functions/handlers/webhook.ts';
import { openRoom } from '../../../functions/services/room.ts';
import { LAMBDA_CONTEXT } from '../../../infra/local/aws-events.ts';
import { SECOND } from '../clock.ts';
import { plainSealer } from './sealer.ts';
import { plainTokens } from './tokens.ts';

const MAX_SKEW_MS = 250;
const WARM_INSTANCES = 2;
const socketUrl = () => 'ws://localhost/socket';

const FUNCTIONS = {
  authorizer: { seconds: 10, open: () => authorizerHandler(plainTokens) },
  connection: { seconds: 10, open: (ports) => connectionHandler(ports) },
  socket: { seconds: 20, open: (ports) => socketHandler(openRoom(ports)) },
  http: {
    seconds: 20,
    open: (ports) =>
      httpHandler({ room: openRoom(ports), tokens: plainTokens, sealer: plainSealer, socketUrl }),
  },
  stream: { seconds: 60, open: (ports, timers, { queue }) => streamHandler(openRoom(ports), timers, queue) },
  webhook: { seconds: 15, open: (ports, _, courier) => webhookHandler({ ...ports, ...courier }) },
  timer: { seconds: 10, open: (ports, timers) => timerHandler(openRoom(ports), timers) },
  sweep: { seconds: 55, open: (ports, timers) => sweepHandler(openRoom(ports), timers) },
};

/** An instance has its own caches and clock. Once it has crashed, no call that it made is ever answered. */
function startInstance(world, name) {
  const { clock, random, faults, counts, dynamoDb, gateway, queue, webhooks } = world;
  const skewMs = random.between(-MAX_SKEW_MS, MAX_SKEW_MS);
  const instance = { invocation: undefined, isDead: false, handler: undefined };
  counts.add('cold start');

  function survives(crash) {
    const { invocation, isDead } = instance;
    if (isDead) return false;
    const isOutOfTime =
      invocation.isRunning && clock.now > invocation.startedAt + FUNCTIONS[name].seconds * SECOND;
    if (isOutOfTime) world.observe.ranOutOfTime(invocation);
    instance.isDead = isOutOfTime || (invocation.isRunning && faults.strikes(crash, invocation));
    if (instance.isDead) invocation.end(undefined);
    return !instance.isDead;
  }

  const port = (serve) => (first, second) =>
    new Promise((resolve, reject) => {
      if (!survives('crash before a call')) return;
      serve(instance.invocation, first, second).then(
        (answer) => survives('crash after a call') && resolve(answer),
        (error) => survives('crash after a call') && reject(error),
      );
    });

  const ports = {
    settings: world.settings,
    now: () => clock.now + skewMs,
    randomHex: random.hex,
    sleep: clock.sleep,
    log: { error: (message, details) => world.observe.logged(message, details, instance.invocation) },
    store: { get: port(dynamoDb.get), query: port(dynamoDb.query), write: port(dynamoDb.write) },
    sockets: { send: port(gateway.push), close: port(gateway.close) },
  };
  instance.handler = FUNCTIONS[name].open(
    ports,
    { arm: port(queue.arm) },
    { queue: { send: port(webhooks.send) }, post: webhooks.post },
  );
  return instance;
}

/** Runs the real handlers as Lambda does: one invocation to an instance, and a new instance when all are busy. */
export function lambdaService(world) {
  const { clock, random, counts, faults } = world;
  let outageEndsAt = 0;
  world.every(SECOND, () => {
    if (faults.strikes('room outage')) outageEndsAt = clock.now + faults.lasting(5 * SECOND, 80 * SECOND);
  });
  const idle = Object.fromEntries(Object.keys(FUNCTIONS).map((name) => [name, []]));

  /** Mostly the last one used, as on AWS, and now and then one whose cache is far behind. */
  function takeInstance(name) {
    const pool = idle[name];
    if (pool.length < WARM_INSTANCES) return startInstance(world, name);
    return random.chance(0.05) ? pool.splice(random.between(0, pool.length - 1), 1)[0] : pool.pop();
  }

  const lambda = {
    running: new Set(),

    /** Resolves to undefined if the handler threw or crashed. `request` is the client's, if it serves one. */
    invoke: (name, event, request = undefined) =>
      new Promise((resolve) => {
        if (clock.now < outageEndsAt) {
          // The stream and the queue keep what they hold. A client's request, or a minute's sweep, is lost.
          if (!['stream', 'timer', 'webhook'].includes(name)) return resolve(undefined);
          return clock.after(outageEndsAt - clock.now, () => resolve(lambda.invoke(name, event, request)));
        }
        const instance = takeInstance(name);
        const invocation = {
          name,
          request,
          startedAt: clock.now,
          isRunning: true,
          isDisturbed: false,
          end(result) {
            if (!lambda.running.delete(invocation)) return;
            invocation.isRunning = false;
            if (!instance.isDead) idle[name].push(instance);
            resolve(result);
          },
        };
        counts.add(`${name} invocation`);
        lambda.running.add(invocation);
        instance.invocation = invocation;
        instance.handler(event, LAMBDA_CONTEXT).then(invocation.end, (error) => {
          world.observe.logged('The handler threw.', { error }, invocation);
          invocation.end(undefined);
        });
      }),
  };
  return lambda;
}
