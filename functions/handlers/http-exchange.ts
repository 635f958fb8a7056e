import { STATUS_CODES } from 'node:http';
import * as z from 'zod';
import { bodyTooLarge, type Limits } from '../../domain/limits.ts';
import { idSchema } from '../../domain/protocol/fields.ts';
import { parseInput, parseJson } from '../../domain/protocol/parse.ts';
import type { Problem } from '../../domain/protocol/resources.ts';
import { ERROR_STATUS, isRefusal, type Refusal, refuse } from '../../domain/refusal.ts';
import { receiptKey } from '../services/log/keys.ts';
import type { Receipt } from '../services/log/receipts.ts';

const strings = z.record(z.string(), z.string()).default({});

/** API Gateway's payload 2.0, as far as it is used. Header names arrive in lower case. */
export const httpEventSchema = z.object({
  headers: strings,
  queryStringParameters: strings,
  pathParameters: strings,
  body: z.string().default(''),
  isBase64Encoded: z.boolean().default(false),
  requestContext: z.object({ http: z.object({ path: z.string(), sourceIp: z.string() }) }),
});

/** A request, with the limits that it is read under. */
export type HttpEvent = z.infer<typeof httpEventSchema> & { readonly limits: Limits };

export interface HttpResponse {
  readonly statusCode: number;
  readonly headers: Readonly<Record<string, string>>;
  readonly body: string;
}

const HEADERS_BY_STATUS: Readonly<Record<number, HttpResponse['headers']>> = {
  401: { 'www-authenticate': 'Bearer' },
  503: { 'retry-after': '1' },
};

const keySchema = z.object({ 'idempotency-key': idSchema.optional() });

/** A body with no field that is required may be left out. */
export function isOptional(body: z.ZodType): boolean {
  return body.safeParse({}).success;
}

/** An answer to be saved as a spreadsheet. Its name goes in a header, so it is never a user's text. */
export class CsvFile {
  readonly name: string;
  readonly text: string;

  constructor(name: string, text: string) {
    this.name = name;
    this.text = text;
  }
}

export function bodyOf<Body>(event: HttpEvent, schema: z.ZodType<Body>): Body | Refusal {
  if (Buffer.byteLength(event.body, event.isBase64Encoded ? 'base64' : 'utf8') > event.limits.maxBodyBytes)
    return bodyTooLarge(event.limits);
  const text = event.isBase64Encoded ? decode(event.body) : event.body;
  if (text === undefined) return refuse('invalid-message', 'The body is not UTF-8.');
  const json = parseJson(text === '' && isOptional(schema) ? '{}' : text);
  return isRefusal(json) ? json : parseInput(schema, json.value, event.limits.maxNesting);
}

function decode(base64: string): string | undefined {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(Buffer.from(base64, 'base64'));
  } catch {
    return undefined;
  }
}

/** The receipt that an `Idempotency-Key` header asks for, among those of one owner. */
export function receiptOf(event: HttpEvent, ownerId: string, body: unknown): Receipt | undefined | Refusal {
  const headers = parseInput(keySchema, event.headers);
  if (isRefusal(headers)) return headers;
  const key = headers['idempotency-key'];
  if (key === undefined) return undefined;
  return { key: receiptKey(ownerId, 'http', key), request: [event.requestContext.http.path, body] };
}

export function respond(answer: object | string, statusCode = 200): HttpResponse {
  if (isRefusal(answer)) return problemFor(answer);
  if (answer instanceof CsvFile) {
    const response = responseOf(statusCode, 'text/csv; charset=utf-8', answer.text);
    const disposition = `attachment; filename="${answer.name}.csv"`;
    return { ...response, headers: { ...response.headers, 'content-disposition': disposition } };
  }
  if (typeof answer === 'string') return responseOf(statusCode, 'text/plain; charset=utf-8', answer);
  return responseOf(statusCode, 'application/json', JSON.stringify(answer));
}

export function problemFor({ refused: code, message, reason, details }: Refusal): HttpResponse {
  const status = ERROR_STATUS[code];
  const problem: Problem = {
    type: 'about:blank',
    title: STATUS_CODES[status] ?? code,
    status,
    detail: message,
    code,
    reason: reason ?? code,
    details,
  };
  const response = responseOf(status, 'application/problem+json', JSON.stringify(problem));
  return { ...response, headers: { ...response.headers, ...HEADERS_BY_STATUS[status] } };
}

function responseOf(statusCode: number, type: string, body: string): HttpResponse {
  const headers = { 'content-type': type, 'cache-control': 'no-store', 'x-content-type-options': 'nosniff' };
  return { statusCode, headers, body };
}
