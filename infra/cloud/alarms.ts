import { Stack } from 'aws-cdk-lib';
import {
  Alarm,
  type AlarmProps,
  ComparisonOperator,
  type IMetric,
  TreatMissingData,
} from 'aws-cdk-lib/aws-cloudwatch';
import { SnsAction } from 'aws-cdk-lib/aws-cloudwatch-actions';
import { PolicyStatement, ServicePrincipal } from 'aws-cdk-lib/aws-iam';
import { type ITopic, Topic } from 'aws-cdk-lib/aws-sns';
import { EmailSubscription } from 'aws-cdk-lib/aws-sns-subscriptions';
import type { Construct } from 'constructs';
import type { RoomMetrics } from './metrics.ts';

/** Not encrypted: CloudWatch cannot use the key that AWS manages for SNS, and an alarm holds no secret. */
export function createAlarmTopic(scope: Construct, emails: readonly string[]): Topic {
  const topic = new Topic(scope, 'AlarmTopic', { enforceSSL: true });
  // Enforcing TLS replaces the topic's default policy, which is what let CloudWatch publish.
  topic.addToResourcePolicy(
    new PolicyStatement({
      principals: [new ServicePrincipal('cloudwatch.amazonaws.com')],
      actions: ['sns:Publish'],
      resources: [topic.topicArn],
      conditions: { StringEquals: { 'aws:SourceAccount': Stack.of(scope).account } },
    }),
  );
  for (const email of emails) topic.addSubscription(new EmailSubscription(email));
  return topic;
}

/** Unless it says otherwise, an alarm rings on a count of one and clears after five quiet minutes. */
export function createAlarms(scope: Construct, metrics: RoomMetrics, topic: ITopic): Alarm[] {
  function alarm(name: string, metric: IMetric, meaning: string, props?: Partial<AlarmProps>): Alarm {
    const created = new Alarm(scope, `${name}Alarm`, {
      metric,
      alarmDescription: `${meaning} See "${name}" in docs/operations.md.`,
      threshold: 1,
      evaluationPeriods: 5,
      datapointsToAlarm: 1,
      treatMissingData: TreatMissingData.NOT_BREACHING,
      ...props,
    });
    created.addAlarmAction(new SnsAction(topic));
    return created;
  }

  return [
    alarm('Failures', metrics.failures, 'A function logged an error.'),
    alarm('Crashes', metrics.crashes, 'A function threw, timed out or could not start.'),
    alarm('Throttles', metrics.throttles, 'Lambda refused to run a function.'),
    alarm('GatewayErrors', metrics.gatewayErrors, 'API Gateway is failing requests.', {
      datapointsToAlarm: 2,
    }),
    alarm('StreamLag', metrics.streamLagMs, 'Timers and spectators are ten seconds behind play.', {
      threshold: 10_000,
      datapointsToAlarm: 3,
    }),
    alarm('FailedCommits', metrics.failedCommits, 'The stream function gave up on some commits.'),
    alarm('FailedTimers', metrics.failedTimers, 'A timer failed five times.'),
    alarm('FailingWebhooks', metrics.failingWebhooks, 'Messages are not getting through to a webhook.', {
      // A message is tried every 15 minutes.
      evaluationPeriods: 20,
    }),
    alarm('OverdueTables', metrics.overdueTables, 'Players had to wait for the sweep.'),
    alarm('SweepStopped', metrics.openTables, 'No sweep has finished for five minutes.', {
      // No count is below zero, so only its absence rings.
      comparisonOperator: ComparisonOperator.LESS_THAN_THRESHOLD,
      threshold: 0,
      datapointsToAlarm: 5,
      treatMissingData: TreatMissingData.BREACHING,
    }),
  ];
}
