import { chatLineSchema } from '../../../domain/protocol/chat-line.ts';
import {
  accountSchema,
  adjustmentSchema,
  banSchema,
  pageSchema,
} from '../../../domain/protocol/resources.ts';
import {
  actSchema,
  healthSchema,
  newPlayerSchema,
  revocationSchema,
  revokedSchema,
  timedBanSchema,
  whySchema,
} from '../../../domain/protocol/room/operators.ts';
import {
  createdWebhookSchema,
  newWebhookSchema,
  webhookSchema,
} from '../../../domain/protocol/room/webhooks.ts';
import { component } from './component.ts';
import { PAGE_FIELDS } from './http-components.ts';

const WHY = { reason: "Kept for good, with the token's name, so keep players' names out of it." };

export const OPERATOR_COMPONENTS = {
  Account: component(accountSchema, 'A player as an operator sees them.', {
    ban: 'Null unless one is in force.',
    externalId: "A studio's own id for the player.",
    erased: 'The name is then a stand-in.',
  }),
  AccountsPage: component(pageSchema(accountSchema), 'Players by name. A page can be short.', PAGE_FIELDS),
  NewPlayer: component(newPlayerSchema, "One of a studio's own users.", {
    externalId: 'The same one is always the same player, until they are erased.',
    name: 'It replaces the name that the player had.',
  }),
  Reason: component(banSchema, 'Why.', WHY),
  Ban: component(timedBanSchema, 'It replaces any earlier ban.', {
    ...WHY,
    until: 'Left out, it lasts until it is lifted.',
  }),
  Why: component(whySchema, 'The body may be left out.', WHY),
  Adjustment: component(adjustmentSchema, 'Chips granted or taken by an operator.', {
    ...WHY,
    amount: 'Not 0. A negative amount takes chips away.',
  }),
  Revocation: component(revocationSchema, "Which operators' tokens to stop.", {
    ...WHY,
    name: 'As given to `tapis token --name`.',
  }),
  Revoked: component(revokedSchema, 'Tokens of that name work only if they are issued after `revokedAt`.'),
  Act: component(actSchema, 'Something that an operator did.', {
    by: "The token's name.",
    subject: "The id of a player, table or webhook, or a token's name.",
  }),
  ActsPage: component(pageSchema(actSchema), 'Acts, newest first.', PAGE_FIELDS),
  ChatPage: component(pageSchema(chatLineSchema), 'Lines of chat, newest first.', PAGE_FIELDS),
  Health: component(healthSchema, 'All is well.'),
  NewWebhook: component(newWebhookSchema, 'Where to post, and what.', {
    ...WHY,
    url: '`https`, or on one machine loopback. Redirects are not followed.',
    types: 'Left out, every type, later ones too.',
  }),
  CreatedWebhook: component(createdWebhookSchema, 'The new webhook.', {
    secret: 'Checks its Standard Webhooks signatures. It is not shown again.',
  }),
  Webhook: component(webhookSchema, 'An address that the room posts to.', {
    types: 'Null for every type.',
    failures:
      'The latest 20 messages that have yet to get through. `retryAt` is null once the room has given up.',
  }),
  WebhooksPage: component(pageSchema(webhookSchema), 'Every webhook.', PAGE_FIELDS),
};
