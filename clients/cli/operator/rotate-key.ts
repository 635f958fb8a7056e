import { rotateSigningKey } from '../../../infra/local/signing-keys.ts';
import { exitCodeOf } from './exit-code.ts';

export function rotateKey({
  data,
  dynamodb,
}: {
  readonly data: string;
  readonly dynamodb?: string;
}): Promise<number> {
  return exitCodeOf(async () => {
    await rotateSigningKey({ dataDir: data, dynamodbUrl: dynamodb });
    console.log(
      'The room has a new signing key. Tokens signed with the last one stay good until the next rotation, and seals for ever.',
    );
  });
}
