import { expect, test } from 'vitest';
import { TapisClient } from '../../../clients/sdk/index.ts';
import { signalOf } from '../../support/recorded-guest.ts';
import { problem, scriptedRoom } from './scripted-room.ts';

const expired = (reply) => reply({ type: 'error', code: 'unauthorized', message: 'That token has expired.' });

test('a command refused for an expired token goes again, on a socket opened with the current one', async (context) => {
  const room = await scriptedRoom();
  let token = 'token-1';
  const connection = await new TapisClient(room.url, async () => token, {
    signal: signalOf(context),
  }).connect();
  token = 'token-2';
  room.script.push(expired);
  await connection.sitOut('t');
  expect(room.requests.map(({ headers }) => headers.authorization)).toEqual([
    'Bearer token-1',
    'Bearer token-2',
  ]);
  expect(room.commands).toEqual([room.commands[0], room.commands[0]]);
});

test('with no newer token the command is refused and the connection ends', async () => {
  const room = await scriptedRoom();
  const connection = await room.client().connect();
  room.script.push(expired);
  room.answers.push(problem(401, 'unauthorized'));
  await expect(connection.sitOut('t')).rejects.toMatchObject({ code: 'unauthorized' });
  expect(connection.status).toBe('closed');
});
