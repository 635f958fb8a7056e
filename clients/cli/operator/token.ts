import { issueOperatorToken, type OperatorGrant } from '../../../infra/local/operator-token.ts';
import { SetupError } from '../../../infra/local/setup-error.ts';
import { exitCodeOf } from './exit-code.ts';

const DAY_MS = 24 * 60 * 60 * 1000;

export interface TokenOptions {
  readonly role: OperatorGrant['roles'];
  readonly data: string;
  readonly dynamodb?: string;
  readonly name?: string;
  readonly days: number;
  /** A deployed room's, to sign with in place of the data's. */
  readonly secret?: string | undefined;
}

export function token({
  role: roles,
  data,
  dynamodb,
  name = roles.toSorted().join(),
  days,
  secret: given,
}: TokenOptions): Promise<number> {
  return exitCodeOf(async () => {
    const secret = given?.trim();
    // A command that fails to fetch the secret leaves the variable empty, and the local key is not the one meant.
    if (secret === '')
      throw new SetupError(
        "TAPIS_SIGNING_SECRET is empty. Set it to the deployed room's secret, or give --data.",
      );
    const from = secret ? { secret } : { dataDir: data, dynamodbUrl: dynamodb };
    console.log(await issueOperatorToken(from, { roles, name, lifeMs: Math.round(days * DAY_MS) }));
  });
}
