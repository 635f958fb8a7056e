import type * as z from 'zod';
import { parseInput } from '../../../domain/protocol/parse.ts';
import { OPERATOR_ROLES } from '../../../domain/protocol/room/operators.ts';
import type { Protocol } from '../../../domain/protocol/versions.ts';
import { type ErrorCode, isRefusal, type Refusal } from '../../../domain/refusal.ts';
import type { Order } from '../../services/acts.ts';
import type { SignedIn } from '../../services/identity/sign-in.ts';
import type { Role, Tokens } from '../../services/identity/tokens.ts';
import type { Receipt } from '../../services/log/receipts.ts';
import type { Room } from '../../services/room.ts';
import type { Sealer } from '../../services/seals/sealer.ts';
import type { StreamService } from '../../services/stream-service.ts';
import type { CLUB_COMPONENTS } from '../documents/club-components.ts';
import type { EVIDENCE_COMPONENTS } from '../documents/evidence-components.ts';
import type { HTTP_COMPONENTS } from '../documents/http-components.ts';
import type { OPERATOR_COMPONENTS } from '../documents/operator-components.ts';
import type { PEOPLE_COMPONENTS } from '../documents/people-components.ts';
import type { TOURNAMENT_COMPONENTS } from '../documents/tournament-components.ts';
import { bodyOf, type HttpEvent, receiptOf } from '../http-exchange.ts';

export interface HttpDependencies {
  readonly room: Room;
  readonly tokens: Tokens;
  readonly sealer: Sealer;
  readonly services?: readonly StreamService[];
  readonly socketUrl: (event: HttpEvent) => string;
  /** The local host's, when it is behind a proxy. Its web client is there too. */
  readonly publicUrl?: string | undefined;
  /** On one machine, a webhook may be on the same one. */
  readonly allowsLoopback?: boolean;
}

export interface Caller extends SignedIn {
  readonly protocol: Protocol;
  readonly token: string;
}

/** The roles of which a caller needs one. */
export const ROLES_FOR = {
  'any-token': ['player', ...OPERATOR_ROLES],
  player: ['player'],
  /** A player who is not banned. A banned one can still see their own wallet. */
  admitted: ['player'],
  /** The same, or an operator who may host. */
  host: ['player', 'admin', 'backend'],
  staff: ['admin', 'backend'],
  operator: OPERATOR_ROLES,
  admin: ['admin'],
  auditor: ['auditor'],
} as const satisfies Record<string, readonly Role[]>;

/** An object is sent as JSON, and a string as plain text. */
export type Answer = Promise<object | string | Refusal>;

/** The OpenAPI document is written from these. */
interface Contract {
  readonly method: 'GET' | 'POST';
  readonly path: string;
  /** Generated clients name their methods after it, so it never changes. */
  readonly name: string;
  readonly summary: string;
  readonly query?: z.ZodType;
  readonly body?: z.ZodType;
  readonly status?: 201;
  readonly returns:
    | keyof (typeof HTTP_COMPONENTS &
        typeof PEOPLE_COMPONENTS &
        typeof EVIDENCE_COMPONENTS &
        typeof OPERATOR_COMPONENTS &
        typeof TOURNAMENT_COMPONENTS &
        typeof CLUB_COMPONENTS)
    | 'text'
    | 'csv';
  /** Beyond those that follow from its access, query and body. */
  readonly refusals?: readonly ErrorCode[];
}

export type Route = Contract &
  (
    | { readonly access: 'anyone'; answer(event: HttpEvent): Answer }
    | {
        readonly access: keyof typeof ROLES_FOR;
        /** It stops the very token that asks, so it lets that token in to ask again, and checks it itself. */
        readonly endsToken?: true;
        answer(event: HttpEvent, caller: Caller): Answer;
      }
  );

export interface RouteRequest {
  readonly event: HttpEvent;
  readonly caller: Caller;
}

/** Whoever repeats such a request is given its token, so the key binds one address, briefly. */
const STRANGERS_RECEIPT_MS = 5 * 60 * 1000;

/** For a route that takes no token, and gives one. */
export function withStrangersBody<Body>(
  event: HttpEvent,
  schema: z.ZodType<Body>,
  serve: (body: Body, receipt: Receipt | undefined) => Answer,
): Answer {
  return withBody(event, `address:${event.requestContext.http.sourceIp}`, schema, (body, receipt) =>
    serve(body, receipt && { ...receipt, keepMs: STRANGERS_RECEIPT_MS }),
  );
}

async function withBody<Body>(
  event: HttpEvent,
  ownerId: string,
  schema: z.ZodType<Body>,
  serve: (body: Body, receipt: Receipt | undefined) => Answer,
): Answer {
  const body = bodyOf(event, schema);
  if (isRefusal(body)) return body;
  const receipt = receiptOf(event, ownerId, body);
  return isRefusal(receipt) ? receipt : serve(body, receipt);
}

/** A route's `body` and `answer` together, so that the schema which is documented is the one that parses. */
export function takingBody<Body>(
  body: z.ZodType<Body>,
  serve: (body: Body, request: RouteRequest & { readonly receipt: Receipt | undefined }) => Answer,
) {
  const answer = (event: HttpEvent, caller: Caller) =>
    withBody(event, caller.id, body, (given, receipt) => serve(given, { event, caller, receipt }));
  return { body, answer };
}

/** As `takingBody`. An empty value counts as none, so a paging loop may start with `?cursor=`. */
export function takingQuery<Query>(
  query: z.ZodType<Query>,
  serve: (query: Query, request: RouteRequest) => Answer,
) {
  async function answer(event: HttpEvent, caller: Caller): Answer {
    const filledIn = Object.entries(event.queryStringParameters).filter(([, value]) => value !== '');
    const given = parseInput(query, Object.fromEntries(filledIn));
    return isRefusal(given) ? given : serve(given, { event, caller });
  }
  return { query, answer };
}

export function idIn(event: HttpEvent): string {
  return event.pathParameters.id ?? '';
}

export function orderOf(
  { caller, receipt }: RouteRequest & { readonly receipt: Receipt | undefined },
  { reason }: { readonly reason?: string | undefined },
): Order {
  return { operatorId: caller.id, reason, receipt };
}
