import { operatorId } from '../../domain/log/actor.ts';
import type { OperatorRole } from '../../domain/protocol/room/operators.ts';
import { systemRuntime } from '../../functions/ports/runtime.ts';
import { type Tokens, tokensSignedWith } from '../../functions/services/identity/tokens.ts';
import { type DataPlace, openToRead } from './room-data.ts';
import { tokensOf } from './signing-keys.ts';

export interface OperatorGrant {
  readonly roles: readonly OperatorRole[];
  /** Recorded as the actor of everything done with the token. */
  readonly name: string;
  readonly lifeMs: number;
}

/** The key comes from a room's data or, for a deployed room, is given. */
export async function issueOperatorToken(
  from: DataPlace | { readonly secret: string },
  { roles, name, lifeMs }: OperatorGrant,
): Promise<string> {
  const tokens =
    'secret' in from ? tokensSignedWith(async () => [from.secret], systemRuntime.now) : await tokensAt(from);
  const since = Date.now();
  return tokens.issue('token', { id: operatorId(name), roles, since, validUntil: since + lifeMs });
}

async function tokensAt(place: DataPlace): Promise<Tokens> {
  const data = await openToRead(place);
  return tokensOf(data).finally(() => data.close());
}
