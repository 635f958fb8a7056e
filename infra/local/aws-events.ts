import { randomUUID } from 'node:crypto';
import type { APIGatewayProxyEventV2, Context, DynamoDBStreamEvent } from 'aws-lambda';
import { toAttributes } from '../../functions/ports/attribute-values.ts';
import type { Change } from '../../functions/ports/store.ts';
import type { Deadline } from '../../functions/ports/timers.ts';

// The events that AWS would send to the handlers.

const API = { apiId: 'local', domainName: 'localhost' };

export const LAMBDA_CONTEXT: Context = {
  functionName: 'local',
  functionVersion: '$LATEST',
  invokedFunctionArn: 'local',
  memoryLimitInMB: '1024',
  awsRequestId: 'local',
  logGroupName: 'local',
  logStreamName: 'local',
  callbackWaitsForEmptyEventLoop: false,
  getRemainingTimeInMillis: () => Number.POSITIVE_INFINITY,
  done() {},
  fail() {},
  succeed() {},
};

export interface HttpRequest {
  readonly method: string;
  readonly url: URL;
  readonly headers: Readonly<Record<string, string>>;
  readonly sourceIp: string;
  readonly body: Buffer;
}

export function httpEvent({ method, url, headers, sourceIp, body }: HttpRequest): APIGatewayProxyEventV2 {
  const query = [...url.searchParams.keys()].map((name) => [name, url.searchParams.getAll(name).join(',')]);
  const now = new Date();
  return {
    version: '2.0',
    routeKey: `${method} /v1/{proxy+}`,
    rawPath: url.pathname,
    rawQueryString: url.search.slice(1),
    headers,
    ...(query.length > 0 && { queryStringParameters: Object.fromEntries(query) }),
    ...(body.length > 0 && { body: body.toString('base64') }),
    isBase64Encoded: body.length > 0,
    requestContext: {
      ...API,
      accountId: 'local',
      domainPrefix: 'local',
      stage: '$default',
      routeKey: `${method} /v1/{proxy+}`,
      requestId: randomUUID(),
      time: now.toISOString(),
      timeEpoch: now.getTime(),
      http: {
        method,
        path: url.pathname,
        protocol: 'HTTP/1.1',
        sourceIp,
        userAgent: headers['user-agent'] ?? '',
      },
    },
  };
}

export function authorizerEvent(url: URL) {
  return {
    type: 'REQUEST',
    methodArn: 'arn:aws:execute-api:local:local:local/local/$connect',
    queryStringParameters: Object.fromEntries(url.searchParams),
  };
}

/** A connection, with the context that the authorizer returned for it. */
export interface Link {
  readonly connectionId: string;
  readonly authorizer: Readonly<Record<string, string>>;
}

export function connectionEvent(eventType: 'CONNECT' | 'DISCONNECT', link: Link) {
  return { requestContext: { ...API, ...link, eventType, routeKey: `$${eventType.toLowerCase()}` } };
}

/** Every route leads to the same function, so the body need not be parsed here to pick one. */
export function messageEvent(link: Link, body: string) {
  return { body, requestContext: { eventType: 'MESSAGE', routeKey: '$default', ...API, ...link } };
}

export function streamEvent(changes: readonly Change[]): DynamoDBStreamEvent {
  return {
    Records: changes.map(({ sequence, item }) => ({
      eventName: 'INSERT',
      eventSource: 'aws:dynamodb',
      dynamodb: {
        SequenceNumber: sequence,
        StreamViewType: 'NEW_IMAGE',
        Keys: toAttributes({ pk: item.pk, sk: item.sk }),
        NewImage: toAttributes(item),
      },
    })),
  };
}

export function queueEvent(messages: readonly (readonly [messageId: string, body: string])[]) {
  return { Records: messages.map(([messageId, body]) => ({ eventSource: 'aws:sqs', messageId, body })) };
}

export function timerEvent(deadline: Deadline) {
  return queueEvent([[randomUUID(), JSON.stringify(deadline)]]);
}

export function scheduleEvent() {
  return {
    source: 'aws.events',
    'detail-type': 'Scheduled Event',
    time: new Date().toISOString(),
    detail: {},
  };
}
