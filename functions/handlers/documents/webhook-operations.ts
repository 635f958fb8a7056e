import * as z from 'zod';
import type { WebhookType } from '../../../domain/protocol/room/webhooks.ts';
import { WEBHOOK_DATA, WEBHOOK_TYPES } from '../../../domain/protocol/room/webhooks.ts';

const SUMMARIES: Readonly<Record<WebhookType, string>> = {
  'player.created': 'A player has a new wallet',
  'wallet.changed':
    'A wallet has a new ledger entry. Messages can cross: the highest `version` has the balance',
  'hand.finished': 'A hand can now be read',
  'table.closed': 'A table has paid everyone and closed',
  'tournament.finished': 'A sit-and-go or a tournament has paid its prizes',
};

const HEADERS = {
  'webhook-id': 'The same on every try. A message can come more than once.',
  'webhook-timestamp': 'Of this try, in epoch seconds.',
  'webhook-signature': 'As Standard Webhooks specifies.',
};

/** What the room posts, for the OpenAPI document. */
export function webhookOperations(): Record<string, object> {
  const parameters = Object.entries(HEADERS).map(([name, description]) => ({
    name,
    in: 'header',
    required: true,
    description,
    schema: { type: 'string' },
  }));
  return Object.fromEntries(
    WEBHOOK_TYPES.map((type) => {
      const body = z.object({ type: z.literal(type), timestamp: z.string(), data: WEBHOOK_DATA[type] });
      const { $schema: _, ...schema } = z.toJSONSchema(body, { io: 'input' });
      const post = {
        summary: SUMMARIES[type],
        security: [],
        parameters,
        requestBody: { required: true, content: { 'application/json': { schema } } },
        responses: { '2XX': { description: 'Anything else is tried again, with backoff, for a day.' } },
      };
      return [type, { post }];
    }),
  );
}
