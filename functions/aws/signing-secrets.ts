import {
  GetSecretValueCommand,
  ResourceNotFoundException,
  type SecretsManagerClient,
} from '@aws-sdk/client-secrets-manager';
import type { Ports } from '../ports/ports.ts';

export const REFRESH_MS = 3 * 60 * 1000;
/** By this age a secret is known to every instance, even one that missed a refresh or two. */
export const SIGNS_AFTER_MS = 10 * 60 * 1000;
const RETRY_MS = 15_000;

interface Versions {
  readonly current: string;
  readonly createdAt: number;
  readonly previous: string | undefined;
}

type Surroundings = Pick<Ports, 'now' | 'log'>;

/** Reads a secret's present and last values, and keeps them for a while. */
export function secretVersions(
  client: SecretsManagerClient,
  secretId: string,
  { now, log }: Surroundings,
): () => Promise<Versions> {
  let known: Versions | undefined;
  let refreshAt = 0;

  return async () => {
    if (known && now() < refreshAt) return known;
    try {
      known = await readVersions(client, secretId);
      refreshAt = now() + REFRESH_MS;
    } catch (error) {
      // An outage of Secrets Manager need not lock the players out.
      if (!known) throw error;
      log.error('Failed to refresh the signing secret.', { secretId, error });
      refreshAt = now() + RETRY_MS;
    }
    return known;
  };
}

/**
 * Reads the secrets that are accepted, with the one to sign with first. A new secret is accepted at once but
 * signs only later, or an instance that had not yet seen it would refuse the tokens of one that had.
 */
export function signingSecrets(
  client: SecretsManagerClient,
  secretId: string,
  { now, log }: Surroundings,
): () => Promise<readonly [string, ...string[]]> {
  const versions = secretVersions(client, secretId, { now, log });
  return async () => {
    const { current, createdAt, previous } = await versions();
    if (previous === undefined) return [current];
    return now() < createdAt + SIGNS_AFTER_MS ? [previous, current] : [current, previous];
  };
}

/** In this order, a rotation between the two reads cannot hide the secret that is in use. */
async function readVersions(client: SecretsManagerClient, SecretId: string): Promise<Versions> {
  const read = (VersionStage: string) => client.send(new GetSecretValueCommand({ SecretId, VersionStage }));
  const { SecretString: current, CreatedDate } = await read('AWSCURRENT');
  if (!current) throw new Error('The signing secret is empty.');
  const previous = await read('AWSPREVIOUS').catch((error: unknown) => {
    if (error instanceof ResourceNotFoundException) return undefined;
    throw error;
  });
  return { current, createdAt: CreatedDate?.getTime() ?? 0, previous: previous?.SecretString || undefined };
}
