import type { IncomingMessage, ServerResponse } from 'node:http';
import { bodyTooLarge } from '../../../domain/limits.ts';
import { isRefusal } from '../../../domain/refusal.ts';
import { CORS } from '../../../functions/handlers/cors.ts';
import { type HttpResponse, problemFor } from '../../../functions/handlers/http-exchange.ts';
import { httpEvent } from '../aws-events.ts';
import type { Gateway } from './gateway.ts';
import { sourceIpOf } from './proxy.ts';

/** The same answer to a preflight as the deployed API gives. */
const PREFLIGHT: HttpResponse = {
  statusCode: 204,
  headers: {
    'access-control-allow-methods': 'GET,POST,PUT,PATCH,DELETE',
    'access-control-allow-headers': CORS.allowHeaders.join(),
    'access-control-max-age': String(CORS.maxAgeSeconds),
  },
  body: '',
};

/** A request's target is never taken for an address, whatever it starts with. */
export function urlOf({ url = '/' }: IncomingMessage): URL {
  return new URL(`http://localhost/${url.replace(/^\//, '')}`);
}

export async function serveHttp(
  gateway: Gateway,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  const { statusCode, headers, body } =
    request.method === 'OPTIONS' ? PREFLIGHT : await answer(gateway, request);
  response
    .writeHead(statusCode, {
      ...headers,
      'access-control-allow-origin': '*',
      'access-control-expose-headers': CORS.exposeHeaders.join(),
    })
    .end(body);
}

async function answer(gateway: Gateway, request: IncomingMessage): Promise<HttpResponse> {
  const { lambdas, limits, queue } = gateway;
  const body = await readBody(request, limits.maxBodyBytes);
  if (!body) return problemFor(bodyTooLarge(limits));
  const headers = Object.entries(request.headersDistinct).map(([name, values = []]) => [
    name,
    values.join(','),
  ]);
  const event = httpEvent({
    method: request.method ?? 'GET',
    url: urlOf(request),
    headers: Object.fromEntries(headers),
    sourceIp: sourceIpOf(request, gateway),
    body,
  });
  const response = await queue.request(() => lambdas.http(event));
  return isRefusal(response) ? problemFor(response) : response;
}

/** Undefined if it is too large or breaks off. The excess is read and dropped, so the client gets its answer. */
function readBody(request: IncomingMessage, maxBytes: number): Promise<Buffer | undefined> {
  return new Promise((resolve) => {
    const chunks: Buffer[] = [];
    let size = 0;
    request.on('data', (chunk: Buffer) => {
      size += chunk.length;
      if (size <= maxBytes) chunks.push(chunk);
    });
    request.on('end', () => resolve(size <= maxBytes ? Buffer.concat(chunks) : undefined));
    request.on('close', () => resolve(undefined));
  });
}
