import { randomBytes } from 'node:crypto';
import { awsError, DENIED, json } from './answers.ts';

/** The template's secrets, as they are before their first rotation. */
export function secretsManager({ stacks, iam }) {
  const secrets = stacks.all('SecretsManager::Secret').map(({ name, Ref: arn, GenerateSecretString }) => ({
    name,
    arn,
    text: randomBytes(GenerateSecretString.PasswordLength / 2).toString('hex'),
    readers: new Set(),
  }));
  const named = (name) => secrets.find((secret) => secret.name === name);
  const CreatedDate = Date.now() / 1000;

  return {
    named,
    serve({ caller, operation, body }) {
      const { SecretId, VersionStage = 'AWSCURRENT' } = JSON.parse(body);
      if (!iam.allows(caller, `secretsmanager:${operation}`, SecretId)) return DENIED;
      const secret = secrets.find(({ arn }) => arn === SecretId);
      if (!secret || VersionStage !== 'AWSCURRENT') return awsError('ResourceNotFoundException');
      secret.readers.add(caller);
      return json({ ARN: secret.arn, SecretString: secret.text, CreatedDate });
    },
  };
}
