import { Duration, Validations } from 'aws-cdk-lib';
import { Role, ServicePrincipal } from 'aws-cdk-lib/aws-iam';
import {
  Architecture,
  type FunctionOptions,
  Function as Lambda,
  LoggingFormat,
  RecursiveLoop,
  Runtime,
} from 'aws-cdk-lib/aws-lambda';
import type { Construct } from 'constructs';
import { type Access, accessTo, type Resources } from './access.ts';
import { bundle } from './bundle.ts';
import { createLogGroup } from './logs.ts';
import type { RoomOptions } from './options.ts';
import { roomNameOf } from './room-name.ts';
import { TIMER_TIMEOUT_SECONDS, WEBHOOK_TIMEOUT_SECONDS } from './triggers.ts';

export type RoomFunctions = ReturnType<typeof createFunctions>;

export function createFunctions(scope: Construct, resources: Resources, options: Required<RoomOptions>) {
  const { store, sockets, socketUrl, timers, webhooks, secret, sealKey } = accessTo(resources);

  function create(name: string, timeoutSeconds: number, needs: Access[], props?: FunctionOptions) {
    const id = `${name.charAt(0).toUpperCase()}${name.slice(1)}`;
    // The default role could write to every log group in the account.
    const role = new Role(scope, `${id}Role`, { assumedBy: new ServicePrincipal('lambda.amazonaws.com') });
    const logGroup = createLogGroup(scope, `${id}Logs`, options.logRetention);
    logGroup.grantWrite(role);
    const lambda = new Lambda(scope, `${id}Function`, {
      code: bundle(scope, name),
      handler: 'index.handler',
      runtime: Runtime.NODEJS_24_X,
      architecture: Architecture.ARM_64,
      role,
      logGroup,
      loggingFormat: LoggingFormat.JSON,
      memorySize: 1024,
      timeout: Duration.seconds(timeoutSeconds),
      // Otherwise none is reserved: a new account's quota can be too low to allow any.
      reservedConcurrentExecutions: options.stopped ? 0 : undefined,
      environment: { TAPIS_ROOM_NAME: roomNameOf(scope), TAPIS_SETTINGS: JSON.stringify(options.settings) },
      ...props,
    });
    Validations.of(lambda).acknowledge({
      id: 'AwsSolutions-L1',
      reason: 'Node 24 is supported until April 2028, and is the version that the bundles are tested on.',
    });
    for (const grant of needs) grant(lambda);
    return lambda;
  }

  // Whoever pushes also reads names, and deletes the rows of a watcher who has gone. Only a ban, an erasure or a
  // revocation closes a socket.
  const items = store('GetItem', 'Query', 'PutItem', 'DeleteItem');
  return {
    // API Gateway waits 29 seconds at most for the first four.
    authorizer: create('authorizer', 10, [secret]),
    connection: create('connection', 10, [items]),
    socket: create('socket', 20, [items, sockets('push')]),
    http: create('http', 20, [items, sockets('push', 'close'), socketUrl, secret, sealKey]),
    stream: create('stream', 60, [items, sockets('push', 'close'), timers, webhooks]),
    // A retry is a new message, so this chain too is longer than Lambda would allow.
    webhook: create(
      'webhook',
      WEBHOOK_TIMEOUT_SECONDS,
      [store('GetItem', 'PutItem', 'DeleteItem'), webhooks],
      {
        recursiveLoop: RecursiveLoop.ALLOW,
      },
    ),
    // A distant deadline is re-armed every 15 minutes, and Lambda would cut that chain after about 16 links.
    timer: create('timer', TIMER_TIMEOUT_SECONDS, [items, sockets('push'), timers], {
      recursiveLoop: RecursiveLoop.ALLOW,
    }),
    // The next minute's sweep is the retry.
    sweep: create('sweep', 55, [items, sockets('push', 'close'), timers], {
      retryAttempts: 0,
      maxEventAge: Duration.minutes(1),
    }),
  };
}
