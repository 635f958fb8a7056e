import { HTTP_COMPONENTS } from './http-components.ts';
import { infoOf } from './info.ts';
import { schemaRef, schemasFor } from './json-schemas.ts';
import { COMMANDS, SERVER_MESSAGES, type SocketMessage } from './socket-components.ts';
import { TABLE_COMPONENTS } from './table-components.ts';

const MESSAGES = [...COMMANDS, ...SERVER_MESSAGES];
const channel = { $ref: '#/channels/room' };

const CHANNEL_DESCRIPTION =
  'One socket serves every table. Each message is one text frame of JSON. The socket closes with 1001 after ten idle minutes or two hours, 1003 on a binary message, 1008 on a flood, 1009 on a message over 32 KB, and 1012 on a restart. Get a new ticket, `watch` again, and resend what was not answered.';

/** From the room's side, as AsyncAPI asks: it receives commands and sends news. */
export function asyncApiDocument(): object {
  const messages = byName(messageOf);
  const components = { ...TABLE_COMPONENTS, ...HTTP_COMPONENTS, ...byName((message) => message) };
  return {
    asyncapi: '3.0.0',
    info: infoOf(
      'Tapis WebSocket API',
      'Play at a poker room. Tokens and tickets are in `/v1/openapi.json`.',
    ),
    defaultContentType: 'application/json',
    channels: {
      room: {
        description: CHANNEL_DESCRIPTION,
        messages: byName(({ name }) => ({ $ref: `#/components/messages/${name}` })),
      },
    },
    operations: {
      receiveCommand: {
        action: 'receive',
        summary: 'Every command is answered by one message whose `replyTo` is its `id`.',
        description: 'A retry of an accepted command changes nothing, and is answered as a success.',
        channel,
        messages: COMMANDS.map(inChannel),
        reply: { channel, messages: SERVER_MESSAGES.filter(isReply).map(inChannel) },
      },
      sendNews: {
        action: 'send',
        summary: 'What the room sends unprompted.',
        channel,
        messages: SERVER_MESSAGES.filter(({ tag }) => tag !== 'error').map(inChannel),
      },
    },
    components: {
      securitySchemes: {
        ticket: {
          type: 'httpApiKey',
          in: 'query',
          name: 'ticket',
          description: '`POST /v1/tickets` gives the whole address, with a ticket that lasts a minute.',
        },
      },
      messages,
      schemas: schemasFor(messages, components, 'draft-7'),
    },
  };
}

/** Apart from the rest, because a local room's address depends on how it was reached. */
export function serversAt(socketUrl: string) {
  const { host, protocol, pathname } = new URL(socketUrl);
  const security = [{ $ref: '#/components/securitySchemes/ticket' }];
  return { room: { host, protocol: protocol.replace(':', ''), pathname, security } };
}

function byName<Value>(describe: (message: SocketMessage) => Value): Record<string, Value> {
  return Object.fromEntries(MESSAGES.map((message) => [message.name, describe(message)]));
}

function isReply({ tag }: SocketMessage): boolean {
  return tag === 'snapshot' || tag === 'patch' || tag === 'ok' || tag === 'error';
}

function inChannel({ name }: SocketMessage) {
  return { $ref: `${channel.$ref}/messages/${name}` };
}

function messageOf(message: SocketMessage) {
  const idField = COMMANDS.includes(message) ? 'id' : isReply(message) && 'replyTo';
  return {
    name: message.tag,
    summary: message.description,
    ...(idField && { correlationId: { location: `$message.payload#/${idField}` } }),
    payload: schemaRef(message.name),
  };
}
