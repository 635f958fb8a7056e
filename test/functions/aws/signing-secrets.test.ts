import {
  GetSecretValueCommand,
  ResourceNotFoundException,
  SecretsManagerClient,
} from '@aws-sdk/client-secrets-manager';
import { mockClient } from 'aws-sdk-client-mock';
import { expect, test } from 'vitest';
import { REFRESH_MS, SIGNS_AFTER_MS, signingSecrets } from '../../../functions/aws/signing-secrets.ts';
import { tokensSignedWith } from '../../../functions/services/identity/tokens.ts';

const PLAYER = { id: 'p1', roles: ['player'], since: 0, validUntil: 1e12 };

function vault() {
  const client = new SecretsManagerClient({});
  const versions = new Map();
  const state = {
    time: 0,
    reads: 0,
    isDown: false,
    logged: [],
    rotate(SecretString) {
      versions.set('AWSPREVIOUS', versions.get('AWSCURRENT'));
      versions.set('AWSCURRENT', { SecretString, CreatedDate: new Date(state.time) });
    },
    /** What one Lambda instance holds. */
    instance: () =>
      signingSecrets(client, 'arn', {
        now: () => state.time,
        log: { error: (text) => state.logged.push(text) },
      }),
  };
  mockClient(client)
    .on(GetSecretValueCommand)
    .callsFake(async ({ VersionStage }) => {
      state.reads++;
      if (state.isDown) throw new Error('down');
      if (!versions.get(VersionStage)) throw new ResourceNotFoundException({ message: '', $metadata: {} });
      return versions.get(VersionStage);
    });
  state.rotate('first');
  return state;
}

test('a secret that was never rotated signs at once, and is read again only after some minutes', async () => {
  const secrets = vault();
  const read = secrets.instance();
  expect(await read()).toEqual(['first']);
  secrets.time = REFRESH_MS - 1;
  await read();
  expect(secrets.reads).toBe(2);
  secrets.time = REFRESH_MS;
  await read();
  expect(secrets.reads).toBe(4);
});

test('a new secret is accepted before it signs, and the one before last is dropped', async () => {
  const secrets = vault();
  const read = secrets.instance();
  secrets.rotate('second');
  expect(await read()).toEqual(['first', 'second']);
  secrets.time += SIGNS_AFTER_MS;
  expect(await read()).toEqual(['second', 'first']);
  secrets.rotate('third');
  secrets.time += SIGNS_AFTER_MS;
  expect(await read()).toEqual(['third', 'second']);
});

test("all through a rotation, old and new instances accept each other's tickets", async () => {
  const secrets = vault();
  const [old, fresh] = [1, 2].map(() => tokensSignedWith(secrets.instance(), () => secrets.time));
  await old.issue('ticket', PLAYER);
  secrets.rotate('second');
  for (; secrets.time < 2 * SIGNS_AFTER_MS; secrets.time += 30_000) {
    expect(await old.verify('ticket', await fresh.issue('ticket', PLAYER))).toEqual(PLAYER);
    expect(await fresh.verify('ticket', await old.issue('ticket', PLAYER))).toEqual(PLAYER);
  }
});

test('in an outage an instance keeps what it knows, says so, and does not ask on every request', async () => {
  const secrets = vault();
  const read = secrets.instance();
  await read();
  Object.assign(secrets, { isDown: true, time: REFRESH_MS, reads: 0 });
  expect([await read(), await read()]).toEqual([['first'], ['first']]);
  expect(secrets).toMatchObject({ reads: 1, logged: ['Failed to refresh the signing secret.'] });
});

test('an instance that starts in an outage fails, and recovers with it', async () => {
  const secrets = vault();
  const read = secrets.instance();
  secrets.isDown = true;
  await expect(read()).rejects.toThrow('down');
  secrets.isDown = false;
  expect(await read()).toEqual(['first']);
});
