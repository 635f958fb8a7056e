import { once } from 'node:events';
import { createServer } from 'node:http';
import {
  ApiGatewayManagementApiClient,
  ApiGatewayManagementApiServiceException,
  DeleteConnectionCommand,
  GoneException,
  LimitExceededException,
  PayloadTooLargeException,
  PostToConnectionCommand,
} from '@aws-sdk/client-apigatewaymanagementapi';
import { mockClient } from 'aws-sdk-client-mock';
import { beforeEach, expect, onTestFinished, test } from 'vitest';
import { pushConfig } from '../../../functions/aws/client-config.ts';
import { gatewaySockets } from '../../../functions/aws/gateway-sockets.ts';

const client = new ApiGatewayManagementApiClient({ endpoint: 'http://127.0.0.1:1' });
const gateway = mockClient(client);
const sockets = gatewaySockets(client);
beforeEach(() => void gateway.reset());

test('text is posted to its connection as UTF-8', async () => {
  gateway.resolves({});
  expect(await sockets.send('c1', 'A♠')).toBe('sent');
  expect(gateway.commandCalls(PostToConnectionCommand)[0].args[0].input).toEqual({
    ConnectionId: 'c1',
    Data: Buffer.from([0x41, 0xe2, 0x99, 0xa0]),
  });
});

test('closing deletes the connection', async () => {
  gateway.resolves({});
  await sockets.close('c1');
  expect(gateway.commandCalls(DeleteConnectionCommand, { ConnectionId: 'c1' })).toHaveLength(1);
});

test.each([
  ['GoneException', new GoneException({ $metadata: {} })],
  [
    'a bare 410',
    new ApiGatewayManagementApiServiceException({ name: '410', $metadata: { httpStatusCode: 410 } }),
  ],
])('%s means that the connection has gone, which is no failure', async (_, error) => {
  gateway.rejects(error);
  expect(await sockets.send('c1', '{}')).toBe('gone');
  await expect(sockets.close('c1')).resolves.toBeUndefined();
});

test.each([
  ['throttling', new LimitExceededException({ $metadata: { httpStatusCode: 429 } })],
  ['an oversize message', new PayloadTooLargeException({ $metadata: { httpStatusCode: 413 } })],
])('%s is not mistaken for a gone connection', async (_, error) => {
  gateway.rejects(error);
  await expect(sockets.send('c1', '{}')).rejects.toBe(error);
  await expect(sockets.close('c1')).rejects.toBe(error);
});

test.each([
  [
    'a full buffer',
    (response) => response.writeHead(429, { 'x-amzn-errortype': 'LimitExceededException' }).end('{}'),
    500,
  ],
  ['no answer', () => {}, 1800],
])('a push that meets %s is tried once, and soon given up', async (_, answer, withinMs) => {
  let requests = 0;
  const server = createServer((_, response) => ++requests && answer(response));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  const endpoint = `http://127.0.0.1:${server.address().port}`;
  const startedAt = performance.now();
  await expect(
    gatewaySockets(new ApiGatewayManagementApiClient({ ...pushConfig, endpoint })).send('c1', '{}'),
  ).rejects.toThrow();
  expect([requests, performance.now() - startedAt < withinMs]).toEqual([1, true]);
});
