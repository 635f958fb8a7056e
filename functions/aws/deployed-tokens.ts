import { SecretsManagerClient } from '@aws-sdk/client-secrets-manager';
import { systemRuntime } from '../ports/runtime.ts';
import { type Tokens, tokensSignedWith } from '../services/identity/tokens.ts';
import { clientConfig } from './client-config.ts';
import { variable } from './environment.ts';
import { signingSecrets } from './signing-secrets.ts';
import { deployedLog as log } from './telemetry.ts';

export function deployedTokens(): Tokens {
  const { now } = systemRuntime;
  const client = new SecretsManagerClient(clientConfig);
  return tokensSignedWith(signingSecrets(client, variable('TAPIS_SIGNING_SECRET_ARN'), { now, log }), now);
}
