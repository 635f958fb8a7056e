import { asyncApiDocument, serversAt } from '../documents/asyncapi.ts';
import { openApiDocument } from '../documents/openapi.ts';
import type { HttpDependencies, Route } from './route.ts';

/** Each document is built when it is first asked for, so that no cold start pays for it. */
export function documentRoutes(
  { socketUrl, publicUrl = '/' }: HttpDependencies,
  others: readonly Route[],
): Route[] {
  let openApi: object | undefined;
  let asyncApi: object | undefined;
  const routes: Route[] = [
    {
      method: 'GET',
      path: '/v1/openapi.json',
      name: 'getOpenApi',
      summary: 'Describe the HTTP API, in OpenAPI 3.1',
      access: 'anyone',
      returns: 'ApiDocument',
      async answer() {
        openApi ??= openApiDocument([...others, ...routes], publicUrl);
        return openApi;
      },
    },
    {
      method: 'GET',
      path: '/v1/asyncapi.json',
      name: 'getAsyncApi',
      summary: 'Describe the WebSocket API, in AsyncAPI 3',
      access: 'anyone',
      returns: 'ApiDocument',
      async answer(event) {
        asyncApi ??= asyncApiDocument();
        return { ...asyncApi, servers: serversAt(socketUrl(event)) };
      },
    },
  ];
  return routes;
}
