import { Duration } from 'aws-cdk-lib';
import type { HttpApi, WebSocketStage } from 'aws-cdk-lib/aws-apigatewayv2';
import { MathExpression, Metric } from 'aws-cdk-lib/aws-cloudwatch';
import type { Construct } from 'constructs';
import { METRIC_NAMESPACE, type MetricName } from '../../functions/aws/metric-names.ts';
import type { RoomFunctions } from './functions.ts';
import { roomNameOf } from './room-name.ts';
import type { RoomQueues } from './triggers.ts';

export interface Monitored {
  readonly functions: RoomFunctions;
  readonly queues: RoomQueues;
  readonly httpApi: HttpApi;
  readonly socketStage: WebSocketStage;
}

export type RoomMetrics = ReturnType<typeof metricsOf>;

const period = Duration.minutes(1);
export const SUM = { period, statistic: 'Sum' };
const MAXIMUM = { period, statistic: 'Maximum' };

export function metricsOf(room: Construct, { functions, queues, httpApi, socketStage }: Monitored) {
  const own = (metricName: MetricName, options: typeof SUM) =>
    new Metric({
      namespace: METRIC_NAMESPACE,
      metricName,
      dimensionsMap: { service: roomNameOf(room) },
      ...options,
    });
  const ofEach = (metricName: string, lambdas: Partial<RoomFunctions>) =>
    Object.fromEntries(
      Object.entries(lambdas).map(([name, lambda]) => [
        `${name}${metricName}`,
        lambda.metric(metricName, SUM),
      ]),
    );
  // The authorizer refuses a ticket by throwing, so anyone could raise its count. Its faults are `Failures`.
  const { authorizer: _, ...others } = functions;
  return {
    failures: own('Failures', SUM),
    openTables: own('OpenTables', MAXIMUM),
    overdueTables: own('OverdueTables', MAXIMUM),
    crashes: total('Crashes', ofEach('Errors', others)),
    throttles: total('Throttles', ofEach('Throttles', functions)),
    gatewayErrors: total('Gateway errors', {
      http: httpApi.metricServerError(SUM),
      socket: socketStage.metric('ExecutionError', SUM),
    }),
    streamLagMs: functions.stream.metric('IteratorAge', MAXIMUM),
    failedCommits: queues.failedCommits.metricApproximateNumberOfMessagesVisible({
      ...MAXIMUM,
      label: 'Commits',
    }),
    failingWebhooks: total('Webhooks', {
      failing: own('FailingWebhooks', SUM),
      failed: queues.failedWebhooks.metricApproximateNumberOfMessagesVisible(MAXIMUM),
    }),
    failedTimers: queues.failedTimers.metricApproximateNumberOfMessagesVisible({
      ...MAXIMUM,
      label: 'Timers',
    }),
  };
}

/** A function that has not run has no data, which SUM passes over. */
function total(label: string, usingMetrics: Record<string, Metric>): MathExpression {
  const expression = `SUM([${Object.keys(usingMetrics).join(', ')}])`;
  return new MathExpression({ label, expression, usingMetrics, period });
}
