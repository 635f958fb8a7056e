import { Fn, Names, RemovalPolicy, Stack, Validations } from 'aws-cdk-lib';
import { AccessLogFormat, CfnAccount } from 'aws-cdk-lib/aws-apigateway';
import { type IAccessLogSettings, LogGroupLogDestination } from 'aws-cdk-lib/aws-apigatewayv2';
import { ManagedPolicy, Role, ServicePrincipal } from 'aws-cdk-lib/aws-iam';
import { LogGroup, type RetentionDays } from 'aws-cdk-lib/aws-logs';
import type { Construct } from 'constructs';

/** No path, query, header, body or error text: a caller chooses those, and they can hold a ticket or token. */
const ACCESS_LOG_FIELDS = {
  requestId: '$context.requestId',
  time: '$context.requestTimeEpoch',
  ip: '$context.identity.sourceIp',
  route: '$context.routeKey',
  status: '$context.status',
  latencyMs: '$context.integrationLatency',
  error: '$context.error.responseType',
};

export function createLogGroup(
  scope: Construct,
  id: string,
  retention: RetentionDays,
  logGroupName?: string,
): LogGroup {
  // Kept when a first deployment is rolled back too, since the reason may be in it.
  return new LogGroup(scope, id, { logGroupName, retention, removalPolicy: RemovalPolicy.RETAIN });
}

/**
 * A group outside `/aws/vendedlogs/` is added to one policy for the whole region, which fills up. The stack's
 * own id is in the name, so a group that was kept from a failed deployment is not in the way of the next.
 */
export function createAccessLogGroup(scope: Construct, id: string, retention: RetentionDays): LogGroup {
  const deployment = Fn.select(2, Fn.split('/', Stack.of(scope).stackId));
  return createLogGroup(
    scope,
    id,
    retention,
    `/aws/vendedlogs/tapis/${Names.uniqueId(scope)}/${id}/${deployment}`,
  );
}

export function accessLogTo(group: LogGroup, fields: Record<string, string> = {}): IAccessLogSettings {
  return {
    destination: new LogGroupLogDestination(group),
    format: AccessLogFormat.custom(JSON.stringify({ ...ACCESS_LOG_FIELDS, ...fields })),
  };
}

/** Retained, because every other API in the region logs through it from then on. */
export function setGatewayLogRole(scope: Construct): CfnAccount {
  const role = new Role(scope, 'GatewayLogRole', {
    assumedBy: new ServicePrincipal('apigateway.amazonaws.com'),
    managedPolicies: [
      ManagedPolicy.fromAwsManagedPolicyName('service-role/AmazonAPIGatewayPushToCloudWatchLogs'),
    ],
  });
  role.applyRemovalPolicy(RemovalPolicy.RETAIN);
  Validations.of(role).acknowledge({
    id: 'AwsSolutions-IAM4',
    reason: "The role serves every API in the region, so it cannot be narrowed to this room's log groups.",
  });
  const account = new CfnAccount(scope, 'GatewayAccount', { cloudWatchRoleArn: role.roleArn });
  account.applyRemovalPolicy(RemovalPolicy.RETAIN);
  return account;
}
