import { PROTOCOL_HEADER } from '../../domain/protocol/versions.ts';

/** Both hosts give this answer to a preflight. Callers send a bearer token and never a cookie, so any site may ask. */
export const CORS = {
  allowHeaders: ['authorization', 'content-type', 'idempotency-key', PROTOCOL_HEADER],
  exposeHeaders: ['retry-after'],
  maxAgeSeconds: 3600,
};
