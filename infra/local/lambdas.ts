import type { Context } from 'aws-lambda';
import { authorizerHandler } from '../../functions/handlers/authorizer.ts';
import { connectionHandler } from '../../functions/handlers/connection.ts';
import { httpHandler } from '../../functions/handlers/http.ts';
import type { HttpEvent } from '../../functions/handlers/http-exchange.ts';
import { socketHandler } from '../../functions/handlers/socket.ts';
import { streamHandler } from '../../functions/handlers/stream.ts';
import { sweepHandler } from '../../functions/handlers/sweep.ts';
import { timerHandler } from '../../functions/handlers/timer.ts';
import { webhookHandler } from '../../functions/handlers/webhook.ts';
import type { Timers } from '../../functions/ports/timers.ts';
import type { Post, WebhookQueue } from '../../functions/ports/webhooks.ts';
import { systemPost } from '../../functions/ports/webhooks.ts';
import type { Tokens } from '../../functions/services/identity/tokens.ts';
import { STREAM_SERVICES } from '../../functions/services/kinds/services.ts';
import type { Room } from '../../functions/services/room.ts';
import type { Sealer } from '../../functions/services/seals/sealer.ts';
import type { StreamService } from '../../functions/services/stream-service.ts';
import { LAMBDA_CONTEXT } from './aws-events.ts';

export const SOCKET_PATH = '/socket';

/** Without a public address, the one that the client used, which is one that it can reach. */
function socketUrlOf({ headers }: HttpEvent, publicUrl: string | undefined): string {
  const base =
    publicUrl ?? `${headers['x-forwarded-proto'] === 'https' ? 'https' : 'http'}://${headers.host}`;
  return `${base.replace(/^http/, 'ws')}${SOCKET_PATH}`;
}

function invoker<Event, Result>(handler: (event: Event, context: Context) => Promise<Result>) {
  return (event: Event) => handler(event, LAMBDA_CONTEXT);
}

interface Parts {
  readonly timers: Timers;
  readonly webhooks: WebhookQueue;
  readonly tokens: Tokens;
  readonly sealer: Sealer;
  readonly post?: Post;
  readonly services?: readonly StreamService[];
  readonly publicUrl?: string | undefined;
}

/** The deployed handlers on local ports. On AWS each has a room, and so a cache, of its own. */
export function localLambdas(
  roomFor: () => Room,
  { timers, webhooks, tokens, sealer, post = systemPost, services = STREAM_SERVICES, publicUrl }: Parts,
) {
  const socketUrl = (event: HttpEvent) => socketUrlOf(event, publicUrl);
  return {
    authorizer: invoker(authorizerHandler(tokens)),
    connection: invoker(connectionHandler(roomFor())),
    socket: invoker(socketHandler(roomFor())),
    http: invoker(
      httpHandler({ room: roomFor(), tokens, sealer, socketUrl, services, publicUrl, allowsLoopback: true }),
    ),
    stream: invoker(streamHandler(roomFor(), timers, webhooks, services)),
    webhook: invoker(webhookHandler({ ...roomFor(), queue: webhooks, post })),
    timer: invoker(timerHandler(roomFor(), timers, services)),
    sweep: invoker(sweepHandler(roomFor(), timers, services)),
  };
}

export type Lambdas = ReturnType<typeof localLambdas>;
