import { SecretsManagerClient } from '@aws-sdk/client-secrets-manager';
import type { Ports } from '../ports/ports.ts';
import { type Sealer, sealerWith } from '../services/seals/sealer.ts';
import { clientConfig } from './client-config.ts';
import { variable } from './environment.ts';
import { secretVersions } from './signing-secrets.ts';

export function deployedSealer(room: Ports): Sealer {
  const client = new SecretsManagerClient(clientConfig);
  return sealerWith(room, secretVersions(client, variable('TAPIS_SEAL_SECRET_ARN'), room));
}
