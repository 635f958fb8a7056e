import { pushConfig } from '../../../functions/aws/client-config.ts';
import {
  authorizerEvent,
  connectionEvent,
  httpEvent,
  messageEvent,
} from '../../../infra/local/aws-events.ts';

import { SECOND } from '../clock.ts';

const PUSH_TIMEOUT_MS = pushConfig.requestHandler.requestTimeout;

/** Both of API Gateway's APIs. Whatever leaves the room passes the checks here. */
export function apiGateway(world) {
  const { clock, random, faults } = world;
  const open = new Map();
  let connections = 0;
  const trip = () => clock.sleep(random.between(2, 40));

  function hangUp(connectionId) {
    const socket = open.get(connectionId);
    if (!open.delete(connectionId)) return;
    socket.listener.closed();
    if (faults.strikes('lost $disconnect')) return;
    clock.spawn(async () => {
      await trip();
      await world.lambda.invoke('connection', connectionEvent('DISCONNECT', socket.link));
    });
  }

  return {
    async push(invocation, connectionId, text) {
      await trip();
      if (faults.strikes('failed push', invocation)) throw faults.inject(new Error('LimitExceededException'));
      if (faults.strikes('gone connection')) hangUp(connectionId);
      const socket = open.get(connectionId);
      if (!socket) return 'gone';
      // Only its start counts as a fault, so everyone else's deadlines must be met while it lasts.
      if (faults.strikes('slow reader'))
        socket.isFullUntil = clock.now + random.between(5 * SECOND, 50 * SECOND);
      if (clock.now < socket.isFullUntil) {
        await clock.sleep(random.pick([0, 0, 0, PUSH_TIMEOUT_MS]));
        invocation.isDisturbed = true;
        throw faults.inject(new Error('LimitExceededException'));
      }
      const message = JSON.parse(text);
      world.observe.sent({
        viewer: socket.link.authorizer.playerId,
        text,
        message,
        since: invocation.startedAt,
      });
      if (message.replyTo !== undefined)
        world.observe.answered(invocation.request, message.code, invocation.startedAt);
      socket.listener.received(message);
      return 'sent';
    },

    /** How long the player's oldest socket has been open. */
    connectedForMs: (playerId) =>
      Math.max(
        0,
        ...[...open.values()]
          .filter(({ link }) => link.authorizer.playerId === playerId)
          .map(({ since }) => clock.now - since),
      ),

    async close(_invocation, connectionId) {
      await trip();
      hangUp(connectionId);
    },

    /** Resolves to undefined if the handshake fails. */
    async connect(url, listener) {
      await trip();
      const { context } = (await world.lambda.invoke('authorizer', authorizerEvent(new URL(url)))) ?? {};
      if (!context) return undefined;
      const link = { connectionId: `connection-${++connections}`, authorizer: context };
      const result = await world.lambda.invoke('connection', connectionEvent('CONNECT', link));
      if (result?.statusCode !== 200) return undefined;
      open.set(link.connectionId, { link, listener, since: clock.now });
      return {
        close: () => hangUp(link.connectionId),
        send(request) {
          const event = messageEvent(link, JSON.stringify(request.command));
          clock.after(random.between(2, 40), () => world.lambda.invoke('socket', event, request));
        },
      };
    },

    /** Resolves to undefined for the gateway's own 500. */
    async fetch(request) {
      const { method, path, body, token, viewer, id } = request;
      await trip();
      const startedAt = clock.now;
      const event = httpEvent({
        method,
        url: new URL(`http://localhost${path}`),
        headers: {
          'idempotency-key': id,
          'tapis-protocol': world.hasTournaments || world.hasFormats ? '2' : '1',
          ...(token && { authorization: `Bearer ${token}` }),
        },
        sourceIp: '127.0.0.1',
        body: Buffer.from(body ? JSON.stringify(body) : ''),
      });
      const response = await world.lambda.invoke('http', event, request);
      if (!response) return undefined;
      const text = response.body;
      const message = response.headers['content-type'].includes('json') ? JSON.parse(text) : text;
      world.observe.sent({ viewer, text, message, path, request, since: startedAt });
      world.observe.answered(request, message.code, startedAt);
      return message;
    },
  };
}
