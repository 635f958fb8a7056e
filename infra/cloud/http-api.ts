import { Duration, Validations } from 'aws-cdk-lib';
import { CorsHttpMethod, HttpApi, HttpMethod, PayloadFormatVersion } from 'aws-cdk-lib/aws-apigatewayv2';
import { HttpLambdaIntegration } from 'aws-cdk-lib/aws-apigatewayv2-integrations';
import type { IFunction } from 'aws-cdk-lib/aws-lambda';
import type { Construct } from 'constructs';
import { CORS } from '../../functions/handlers/cors.ts';
import { accessLogTo, createAccessLogGroup } from './logs.ts';
import type { RoomOptions } from './options.ts';

/** Not ANY, which would take OPTIONS away from the gateway's own answer to a CORS preflight. */
const METHODS = ['GET', 'POST', 'PUT', 'PATCH', 'DELETE'] as const;

export function createHttpApi(scope: Construct, http: IFunction, options: Required<RoomOptions>): HttpApi {
  const api = new HttpApi(scope, 'HttpApi', {
    createDefaultStage: false,
    corsPreflight: {
      allowOrigins: ['*'],
      allowMethods: METHODS.map((method) => CorsHttpMethod[method]),
      allowHeaders: CORS.allowHeaders,
      exposeHeaders: CORS.exposeHeaders,
      maxAge: Duration.seconds(CORS.maxAgeSeconds),
    },
  });
  api.addStage('DefaultStage', {
    stageName: '$default',
    autoDeploy: true,
    throttle: options.httpThrottle,
    accessLogSettings: accessLogTo(createAccessLogGroup(scope, 'HttpAccessLogs', options.logRetention)),
  });
  api.addRoutes({
    path: '/v1/{proxy+}',
    methods: METHODS.map((method) => HttpMethod[method]),
    integration: new HttpLambdaIntegration('Integration', http, {
      payloadFormatVersion: PayloadFormatVersion.VERSION_2_0,
    }),
  });
  Validations.of(api).acknowledge({
    id: 'AwsSolutions-APIG4',
    reason: 'The function checks the bearer token and its role for each route. Signing up has no token yet.',
  });
  return api;
}
