import {
  type Alarm,
  AlarmStatusWidget,
  Dashboard,
  GraphWidget,
  type IMetric,
  LogQueryWidget,
} from 'aws-cdk-lib/aws-cloudwatch';
import type { Construct } from 'constructs';
import { type Monitored, type RoomMetrics, SUM } from './metrics.ts';

const FULL_WIDTH = 24;

export function createDashboard(
  scope: Construct,
  { functions, httpApi, socketStage }: Monitored,
  metrics: RoomMetrics,
  alarms: Alarm[],
): Dashboard {
  const graph = (title: string, ...left: IMetric[]) =>
    new GraphWidget({ title, left, width: FULL_WIDTH / 3 });
  const durations = Object.entries(functions).map(([label, lambda]) =>
    lambda.metricDuration({ ...SUM, statistic: 'p99', label }),
  );
  const traffic = [
    socketStage.metric('MessageCount', { ...SUM, label: 'Socket messages' }),
    socketStage.metric('ConnectCount', { ...SUM, label: 'New sockets' }),
    httpApi.metricCount({ ...SUM, label: 'HTTP requests' }),
  ];
  const latestErrors = new LogQueryWidget({
    title: 'Latest failures',
    width: FULL_WIDTH,
    logGroupNames: Object.values(functions).map(({ logGroup }) => logGroup.logGroupName),
    queryLines: [
      'filter level = "ERROR" and ispresent(service)',
      'fields @timestamp, function_name, message, error.name, error.message, tableId, stream',
      'sort @timestamp desc',
      'limit 50',
    ],
  });
  return new Dashboard(scope, 'Dashboard', {
    widgets: [
      [new AlarmStatusWidget({ title: 'Alarms', alarms, width: FULL_WIDTH })],
      [
        graph('Tables', metrics.openTables, metrics.overdueTables),
        graph('Traffic a minute', ...traffic),
        graph('Duration, 99th percentile', ...durations),
      ],
      [
        graph('Errors', metrics.failures, metrics.crashes, metrics.throttles, metrics.gatewayErrors),
        graph('Stream lag', metrics.streamLagMs),
        graph('Dead letters', metrics.failedCommits, metrics.failedTimers, metrics.failingWebhooks),
      ],
      [latestErrors],
    ],
  });
}
