import { strictPageQuerySchema } from '../../../domain/protocol/resources.ts';
import { whySchema } from '../../../domain/protocol/room/operators.ts';
import { newWebhookSchema } from '../../../domain/protocol/room/webhooks.ts';
import { addWebhook, listWebhooks, removeWebhook } from '../../services/webhooks/subscriptions.ts';
import type { HttpDependencies, Route } from './route.ts';
import { idIn, orderOf, takingBody, takingQuery } from './route.ts';

export function webhookRoutes({ room, allowsLoopback = false }: HttpDependencies): Route[] {
  return [
    {
      method: 'POST',
      path: '/v1/webhooks',
      name: 'addWebhook',
      summary: 'Have the room post its news to an address, from now on',
      status: 201,
      access: 'admin',
      returns: 'CreatedWebhook',
      refusals: ['limit-reached'],
      ...takingBody(newWebhookSchema, (body, request) =>
        addWebhook(room, orderOf(request, body), body, allowsLoopback),
      ),
    },
    {
      method: 'GET',
      path: '/v1/webhooks',
      name: 'listWebhooks',
      summary: 'List every webhook on one page, each with its latest failures',
      access: 'admin',
      returns: 'WebhooksPage',
      ...takingQuery(strictPageQuerySchema, () => listWebhooks(room)),
    },
    {
      method: 'POST',
      path: '/v1/webhooks/{id}/removal',
      name: 'removeWebhook',
      summary: 'Remove a webhook, and drop what it has yet to be sent',
      access: 'admin',
      returns: 'Webhook',
      refusals: ['unknown-webhook'],
      ...takingBody(whySchema, (body, request) =>
        removeWebhook(room, orderOf(request, body), idIn(request.event)),
      ),
    },
  ];
}
