/**
 * Settings for every SDK client. The SDK has no time-out of its own, so a hung request would hold a Lambda
 * until it is killed. Three attempts at these limits fit inside the shortest function time-out.
 */
export const clientConfig = {
  maxAttempts: 3,
  requestHandler: {
    connectionTimeout: 2000,
    requestTimeout: 2500,
    throwOnRequestTimeout: true,
    // requestTimeout stops counting once the headers are in; this covers a body that stalls.
    socketTimeout: 2500,
  },
} as const;

/**
 * A push is tried once, and briefly. A full client buffer is answered as throttling, and waiting on it would hold
 * up other tables. The next snapshot replaces a lost one, and a client asks again for a lost reply.
 */
export const pushConfig = {
  maxAttempts: 1,
  requestHandler: {
    ...clientConfig.requestHandler,
    connectionTimeout: 1000,
    requestTimeout: 1000,
    socketTimeout: 1000,
  },
} as const;
