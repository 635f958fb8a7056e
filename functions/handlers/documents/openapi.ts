import type * as z from 'zod';
import { invariant } from '../../../domain/invariant.ts';
import { FIRST_ROUTES } from '../../../domain/protocol/first-protocol.ts';
import { ERROR_STATUS, type ErrorCode } from '../../../domain/refusal.ts';
import { isOptional } from '../http-exchange.ts';
import type { Route } from '../routes/route.ts';
import { CLUB_COMPONENTS } from './club-components.ts';
import { describeCodes, ERROR_CODES } from './error-codes.ts';
import { EVIDENCE_COMPONENTS } from './evidence-components.ts';
import { HTTP_COMPONENTS } from './http-components.ts';
import { infoOf } from './info.ts';
import { fieldsOf, schemaRef, schemasFor } from './json-schemas.ts';
import { OPERATOR_COMPONENTS } from './operator-components.ts';
import { PEOPLE_COMPONENTS } from './people-components.ts';
import { TABLE_COMPONENTS } from './table-components.ts';
import { TOURNAMENT_COMPONENTS } from './tournament-components.ts';
import { webhookOperations } from './webhook-operations.ts';

const COMPONENTS = {
  ...TABLE_COMPONENTS,
  ...HTTP_COMPONENTS,
  ...PEOPLE_COMPONENTS,
  ...EVIDENCE_COMPONENTS,
  ...OPERATOR_COMPONENTS,
  ...TOURNAMENT_COMPONENTS,
  ...CLUB_COMPONENTS,
};

const WHO: Readonly<Record<Route['access'], string>> = {
  anyone: 'It needs no token.',
  'any-token': 'For any token.',
  player: 'For a player.',
  admitted: 'For a player who is not banned.',
  host: 'For a player who is not banned, an admin or a backend.',
  staff: 'For an admin or a backend.',
  operator: 'For an admin, a backend or an auditor.',
  admin: 'For an admin.',
  auditor: 'For an auditor.',
};

/** How the gatekeeper turns callers away. */
function refusalsAtTheGate(access: Route['access']): ErrorCode[] {
  if (access === 'anyone') return [];
  const ban = access === 'admitted' || access === 'host' ? (['banned'] as const) : [];
  return ['unauthorized', 'forbidden', 'rate-limited', ...ban];
}

/** By name, or where a name has two meanings, by operation and name. */
const PARAMETERS: Readonly<Record<string, string>> = {
  id: 'The id of the table, tournament, club, player or webhook.',
  playerId: 'The id of a member or an applicant.',
  gameId: "The id of one of the club's tables or tournaments.",
  seasonId: "The id of one of the club's seasons.",
  season: "A season's id. Without it, the standings are for all time.",
  only: 'Only the members, or for a manager only the applicants.',
  open: '`true` for those that are not over. `false` for those that are, which may give short pages.',
  number: "A hand's number at its table, from 1.",
  cursor: 'The `next` of the page before.',
  limit: 'The most items that the page may hold.',
  variant: 'Only tables of this game.',
  order:
    "`game`, the default, is by game and then by age. `busy` starts with tables that have people and a free seat, hold'em first, and may give short pages.",
  all: '`true`, for an admin: private tables too, ahead of the others.',
  format:
    'A generated client gets `phh` and `pokerstars` from `getHandText`, which is typed as text. `getHand` also answers them, as plain text.',
  'listResults format': '`csv` answers as `getResultsCsv` does, which is typed as text.',
  'listStandings format': '`csv` answers as `getStandingsCsv` does, which is typed as text.',
  'listClubStandings format': '`csv` answers as `getClubStandingsCsv` does, which is typed as text.',
  status: 'Only tournaments with this status.',
  private: '`true`, for an admin: the private tournaments in place of the public ones.',
  stream: 'A kind and an id, such as `table/ID` or `wallet/ID`.',
  from: 'The earliest start of a hand.',
  to: 'The latest start of a hand.',
  'listCommits to': 'The last version wanted.',
  version: 'The commit that holds one half of the transfer.',
  ids: 'Up to 100, with commas between.',
  name: 'The start of a name, in any case.',
  banned: '`true` or `false`.',
  externalId: "A studio's own id for the player.",
};

const IDEMPOTENCY_KEY = {
  name: 'Idempotency-Key',
  in: 'header',
  description: 'A request that is repeated under the same key changes nothing, and is answered as a success.',
  schema: { type: 'string', minLength: 1, maxLength: 128 },
};

const PROTOCOL = {
  name: 'Tapis-Protocol',
  in: 'header',
  description:
    'Send 2 if you pass over every field, event, message and value that you do not know. Without it, tables that need more than protocol 1 are left out of lists and refused. A socket has the protocol of the request that got its ticket.',
  schema: { type: 'integer', enum: [1, 2], default: 1 },
};

export function openApiDocument(routes: readonly Route[], url: string): object {
  const paths: Record<string, object> = {};
  for (const route of routes) {
    paths[route.path] = { ...paths[route.path], [route.method.toLowerCase()]: operationOf(route) };
  }
  return {
    openapi: '3.1.0',
    info: infoOf(
      'Tapis HTTP API',
      'A play-money poker room. Play is on the socket: see `/v1/asyncapi.json`.',
    ),
    servers: [{ url }],
    security: [{ token: [] }],
    paths,
    webhooks: webhookOperations(),
    components: {
      securitySchemes: {
        token: {
          type: 'http',
          scheme: 'bearer',
          description:
            "From `POST /v1/guests`, from the room's OpenID Connect issuer, or from `tapis token`.",
        },
      },
      parameters: { IdempotencyKey: IDEMPOTENCY_KEY, Protocol: PROTOCOL },
      schemas: schemasFor(paths, COMPONENTS, 'draft-2020-12'),
    },
  };
}

function operationOf(route: Route) {
  const { name, summary, access, body, returns, status = 200 } = route;
  return {
    operationId: name,
    summary,
    description: WHO[access],
    ...(access === 'anyone' && { security: [] }),
    parameters: parametersOf(route),
    ...(body && { requestBody: { required: !isOptional(body), content: jsonOf(nameOf(body)) } }),
    responses: {
      [status]: {
        ...answerOf(returns),
      },
      ...problemsOf(route),
    },
  };
}

/** One type for each operation, since a generated client cannot choose between two. */
function answerOf(returns: Route['returns']) {
  if (returns === 'text')
    return { description: 'Plain text.', content: { 'text/plain': { schema: { type: 'string' } } } };
  if (returns === 'csv')
    return {
      description: 'CSV in UTF-8, with a byte-order mark.',
      content: { 'text/csv': { schema: { type: 'string' } } },
    };
  return { description: COMPONENTS[returns].description, content: jsonOf(returns) };
}

function parametersOf({ name: operation, method, path, query }: Route): object[] {
  const inPath = (path.match(/(?<=\{)\w+/g) ?? []).map((name) => ({
    name,
    in: 'path',
    required: true,
    schema: { type: name === 'number' ? 'integer' : 'string' },
  }));
  const inQuery = (query ? fieldsOf(query) : []).map((field) => ({ ...field, in: 'query' }));
  return [
    ...[...inPath, ...inQuery].map((parameter) => ({
      ...parameter,
      description: PARAMETERS[`${operation} ${parameter.name}`] ?? PARAMETERS[parameter.name],
    })),
    ...(method === 'POST' ? [{ $ref: '#/components/parameters/IdempotencyKey' }] : []),
    { $ref: '#/components/parameters/Protocol' },
  ];
}

function problemsOf({ name, access, query, body, refusals = [] }: Route): Record<string, object> {
  const possible: readonly ErrorCode[] = [
    ...refusalsAtTheGate(access),
    ...(query || !FIRST_ROUTES.has(name) ? (['invalid-message'] as const) : []),
    ...(body ? (['invalid-message', 'too-large', 'id-reused'] as const) : []),
    ...refusals,
  ];
  const codes = ERROR_CODES.filter((code) => possible.includes(code));
  const content = { 'application/problem+json': { schema: schemaRef('Problem') } };
  const byStatus = codes.map((code) => {
    const alike = codes.filter((other) => ERROR_STATUS[other] === ERROR_STATUS[code]);
    return [ERROR_STATUS[code], { description: describeCodes(alike), content }];
  });
  const description = `Any other refusal, such as:\n\n${describeCodes(['internal-error', 'unavailable'])}`;
  return { ...Object.fromEntries(byStatus), default: { description, content } };
}

function jsonOf(name: string) {
  return { 'application/json': { schema: schemaRef(name) } };
}

function nameOf(schema: z.ZodType): string {
  const [name] = Object.entries(COMPONENTS).find(([, component]) => component.schema === schema) ?? [];
  invariant(name, "every route's body is a named component");
  return name;
}
