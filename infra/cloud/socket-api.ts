import { Validations } from 'aws-cdk-lib';
import { WebSocketApi, WebSocketStage } from 'aws-cdk-lib/aws-apigatewayv2';
import { WebSocketLambdaAuthorizer } from 'aws-cdk-lib/aws-apigatewayv2-authorizers';
import { WebSocketLambdaIntegration } from 'aws-cdk-lib/aws-apigatewayv2-integrations';
import type { IFunction } from 'aws-cdk-lib/aws-lambda';
import type { Construct } from 'constructs';
import { SOCKET_ACTIONS } from '../../domain/protocol/commands.ts';
import type { RoomFunctions } from './functions.ts';
import { accessLogTo, createAccessLogGroup, setGatewayLogRole } from './logs.ts';
import type { RoomOptions } from './options.ts';

/** The functions need the API's address and its routes need the functions, so it starts with no routes. */
export function createSocketApi(scope: Construct, options: Required<RoomOptions>) {
  const api = new WebSocketApi(scope, 'SocketApi', { routeSelectionExpression: '$request.body.action' });
  const stage = new WebSocketStage(scope, 'SocketStage', {
    webSocketApi: api,
    stageName: 'live',
    autoDeploy: true,
    throttle: options.socketThrottle,
    accessLogSettings: accessLogTo(createAccessLogGroup(scope, 'SocketAccessLogs', options.logRetention), {
      connectionId: '$context.connectionId',
    }),
  });
  if (options.setGatewayLogRole) {
    const account = setGatewayLogRole(scope);
    // An account has no API Gateway settings to change until it has had an API.
    account.node.addDependency(api.node.defaultChild ?? api);
    stage.node.addDependency(account);
  }
  return { api, stage };
}

/** No route has a route response: every reply is pushed. */
export function routeSockets(api: WebSocketApi, { authorizer, connection, socket }: RoomFunctions): void {
  let previous = api.addRoute('$connect', {
    integration: integrationWith(connection),
    authorizer: new WebSocketLambdaAuthorizer('Ticket', authorizer, {
      identitySource: ['route.request.querystring.ticket'],
    }),
  });
  for (const routeKey of ['$disconnect', '$default', ...SOCKET_ACTIONS]) {
    const lambda = routeKey === '$disconnect' ? connection : socket;
    const route = api.addRoute(routeKey, { integration: integrationWith(lambda) });
    // One at a time: API Gateway can refuse concurrent changes to an API, and there are dozens here.
    route.node.addDependency(previous);
    previous = route;
    Validations.of(route).acknowledge({
      id: 'AwsSolutions-APIG4',
      reason: 'API Gateway authorizes only $connect, and no other route can be reached without it.',
    });
  }
}

/** One for each route: some CDK versions let only the first route of a shared integration invoke it. */
function integrationWith(lambda: IFunction): WebSocketLambdaIntegration {
  return new WebSocketLambdaIntegration('Integration', lambda);
}
