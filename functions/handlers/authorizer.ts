import * as z from 'zod';
import { isRefusal, refuse } from '../../domain/refusal.ts';
import type { Tokens } from '../services/identity/tokens.ts';
import { lambda } from './lambda.ts';

const eventSchema = z.object({
  methodArn: z.string(),
  queryStringParameters: z.object({ ticket: z.string().optional() }).nullish(),
});

/** Checks the ticket on `$connect`. */
export function authorizerHandler(tokens: Tokens) {
  return lambda(eventSchema, async ({ methodArn, queryStringParameters }) => {
    const ticket = queryStringParameters?.ticket;
    const identity = ticket
      ? await tokens.verify('ticket', ticket)
      : refuse('unauthorized', 'The address has no ticket.');
    // This exact message is how an authorizer asks API Gateway for a 401.
    if (isRefusal(identity)) throw new Error('Unauthorized', { cause: identity });
    return {
      principalId: identity.id,
      policyDocument: {
        Version: '2012-10-17',
        Statement: [{ Action: 'execute-api:Invoke', Effect: 'Allow', Resource: methodArn }],
      },
      context: {
        playerId: identity.id,
        since: String(identity.since),
        validUntil: String(identity.validUntil),
        protocol: String(identity.protocol ?? 1),
        patches: String(identity.patches ?? false),
      },
    };
  });
}
