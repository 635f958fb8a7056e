import { join } from 'node:path';
import { expect, test } from 'vitest';
import { TapisClient } from '../../../clients/sdk/index.ts';
import { issueOperatorToken } from '../../../infra/local/operator-token.ts';
import { rotateSigningKey } from '../../../infra/local/signing-keys.ts';
import { localRoom } from '../../support/local-room.ts';
import { httpAs } from '../../support/test-clients.ts';
import { testRoom } from '../../support/test-room.ts';

test('a token outlives one rotation and not two, unless it is renewed between them', async () => {
  const room = await localRoom();
  const rotate = () => room.restart(() => rotateSigningKey(room));
  const walletOf = (token) => new TapisClient(room.url, token).wallet();
  const { token: first } = await TapisClient.guest(room.url, 'A');

  await rotate();
  const { token: renewed } = await new TapisClient(room.url, first).renewToken();
  await rotate();

  await expect(walletOf(renewed)).resolves.toMatchObject({ balance: 1600 });
  await expect(walletOf(first)).rejects.toMatchObject({ code: 'unauthorized' });
});

test('the key is not rotated under a running server, or where there is no room', async () => {
  const { dataDir } = await localRoom();
  await expect(rotateSigningKey({ dataDir })).rejects.toThrow(/Another Tapis server/);
  await expect(rotateSigningKey({ dataDir: join(dataDir, 'typo') })).rejects.toThrow(/There is no room/);
});

test("an operator's token can be signed with a deployed room's secret", async () => {
  const room = testRoom({ seed: 'deployed' });
  room.now = Date.now();
  const player = await room.player('A');
  const statusWith = async (secret) => {
    const token = await issueOperatorToken({ secret }, { roles: ['admin'], name: 'admin', lifeMs: 60_000 });
    return (await httpAs(room, token)('GET', `/v1/players/${player.id}`)).status;
  };
  expect([await statusWith('secret of deployed'), await statusWith('another secret')]).toEqual([200, 401]);
});
