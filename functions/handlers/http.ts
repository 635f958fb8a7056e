import middy from '@middy/core';
import httpRouter from '@middy/http-router';
import type { APIGatewayProxyEventV2 } from 'aws-lambda';
import { refuse } from '../../domain/refusal.ts';
import { type HttpResponse, httpEventSchema, problemFor, respond } from './http-exchange.ts';
import { refusalFor } from './lambda.ts';
import { adminRoutes } from './routes/admin.ts';
import { clubRoutes } from './routes/clubs.ts';
import { documentRoutes } from './routes/documents.ts';
import { gatekeeper } from './routes/gatekeeper.ts';
import { handRoutes } from './routes/hands.ts';
import { logRoutes } from './routes/log.ts';
import { operationRoutes } from './routes/operations.ts';
import { peopleRoutes } from './routes/people.ts';
import { playerRoutes } from './routes/players.ts';
import { recordRoutes } from './routes/records.ts';
import type { HttpDependencies } from './routes/route.ts';
import { sealRoutes } from './routes/seals.ts';
import { tableRoutes } from './routes/tables.ts';
import { tournamentRoutes } from './routes/tournaments.ts';
import { webhookRoutes } from './routes/webhooks.ts';

const ROUTES = [
  playerRoutes,
  peopleRoutes,
  tableRoutes,
  tournamentRoutes,
  clubRoutes,
  handRoutes,
  sealRoutes,
  recordRoutes,
  adminRoutes,
  operationRoutes,
  webhookRoutes,
  logRoutes,
];
const NOT_FOUND = refuse('not-found', 'There is no such route.');

/** Every route of the HTTP API. */
export function httpHandler(dependencies: HttpDependencies) {
  const { room } = dependencies;
  const serve = gatekeeper(dependencies);
  const served = ROUTES.flatMap((routesOf) => routesOf(dependencies));
  const routes = [...served, ...documentRoutes(dependencies, served)].map((route) => ({
    method: route.method,
    path: route.path,
    handler: async (event: unknown) =>
      respond(await serve(route, { ...httpEventSchema.parse(event), limits: room.settings }), route.status),
  }));
  const notFoundResponse = () => {
    throw new Error(NOT_FOUND.message, { cause: NOT_FOUND });
  };
  return middy<APIGatewayProxyEventV2, HttpResponse>({ timeoutEarlyInMillis: 0 })
    .onError(({ error }) => problemFor(error?.cause === NOT_FOUND ? NOT_FOUND : refusalFor(room.log, error)))
    .handler(httpRouter<APIGatewayProxyEventV2, HttpResponse>({ routes, notFoundResponse }));
}
