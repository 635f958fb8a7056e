import * as z from 'zod';
import { socketCommandSchema } from '../../domain/protocol/commands.ts';
import { errorMessageOf } from '../../domain/protocol/error-message.ts';
import { idSchema } from '../../domain/protocol/fields.ts';
import { parseInput, parseJson } from '../../domain/protocol/parse.ts';
import { ERROR_STATUS, isRefusal, type Refusal, refuse } from '../../domain/refusal.ts';
import { send } from '../services/delivery/connections.ts';
import { perSecond } from '../services/rate-limiter.ts';
import type { Room } from '../services/room.ts';
import { obeySocket } from '../services/tables/socket-commands.ts';
import { callerSchema } from './caller.ts';
import { lambda, refusalFor } from './lambda.ts';

const eventSchema = z.object({
  body: z.string().default(''),
  requestContext: z.object({ connectionId: z.string(), authorizer: callerSchema }),
});

/** Even a message that is refused is answered under its id, if it has one. */
const namedSchema = z.object({ id: idSchema });

/** Every route but `$connect` and `$disconnect`. Answers are pushed: a client never sees the return value. */
export function socketHandler(room: Room) {
  const { commandsPerSecond, maxMessageBytes, maxNesting } = room.settings;
  const allowance = perSecond(room.now, commandsPerSecond);
  const tooFast = refuse(
    'rate-limited',
    `This room takes at most ${commandsPerSecond} commands a second from you.`,
  );
  const tooLarge = refuse('too-large', `A message may be at most ${maxMessageBytes} bytes.`);

  async function obey(
    { connectionId, authorizer }: z.infer<typeof eventSchema>['requestContext'],
    message: unknown,
  ): Promise<Refusal | undefined> {
    const command = parseInput(socketCommandSchema, message, maxNesting);
    if (isRefusal(command)) return command;
    if (authorizer.validUntil <= room.now()) return refuse('unauthorized', 'That token has expired.');
    const outcome = await obeySocket(room, { connectionId, ...authorizer }, command);
    if (outcome === 'moved') allowance.giveBack(authorizer.playerId);
    return isRefusal(outcome) ? outcome : undefined;
  }

  return lambda(eventSchema, async ({ body, requestContext }) => {
    const json = parseJson(body);
    const isAllowed = allowance.take(requestContext.authorizer.playerId);
    const read = !isAllowed ? tooFast : Buffer.byteLength(body) > maxMessageBytes ? tooLarge : json;
    const refusal = isRefusal(read)
      ? read
      : await obey(requestContext, read.value).catch((error) => refusalFor(room.log, error));
    if (refusal) {
      const replyTo = isRefusal(json) ? undefined : namedSchema.safeParse(json.value).data?.id;

      await send(room, requestContext.connectionId, errorMessageOf(refusal, replyTo));
    }
    return { statusCode: isAllowed ? 200 : ERROR_STATUS['rate-limited'] };
  });
}
