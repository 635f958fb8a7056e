import { Duration, Validations } from 'aws-cdk-lib';
import type { ITable } from 'aws-cdk-lib/aws-dynamodb';
import { Rule, Schedule } from 'aws-cdk-lib/aws-events';
import { LambdaFunction } from 'aws-cdk-lib/aws-events-targets';
import { FilterCriteria, FilterRule, type IFunction, StartingPosition } from 'aws-cdk-lib/aws-lambda';
import { DynamoEventSource, SqsDlq, SqsEventSource } from 'aws-cdk-lib/aws-lambda-event-sources';
import { type IQueue, Queue, QueueEncryption } from 'aws-cdk-lib/aws-sqs';
import type { Construct } from 'constructs';
import { FED_PREFIXES } from '../../functions/handlers/stream.ts';

/** Short, because a timer that fails waits six times this long for its next try. */
export const TIMER_TIMEOUT_SECONDS = 10;

/** A receiver has five seconds to answer. */
export const WEBHOOK_TIMEOUT_SECONDS = 15;
/** So that slow receivers cannot take the account's concurrency from play. */
const WEBHOOK_INSTANCES = 5;

const SECURE = { enforceSSL: true, encryption: QueueEncryption.SQS_MANAGED };

export type RoomQueues = ReturnType<typeof createQueues>;

export function createQueues(scope: Construct) {
  const deadLetters = (id: string) => new Queue(scope, id, { retentionPeriod: Duration.days(14), ...SECURE });
  // Standard queues, since FIFO has no delay per message.
  const working = (id: string, timeoutSeconds: number, failures: Queue) =>
    new Queue(scope, id, {
      visibilityTimeout: Duration.seconds(6 * timeoutSeconds),
      deadLetterQueue: { queue: failures, maxReceiveCount: 5 },
      ...SECURE,
    });
  const failedTimers = deadLetters('FailedTimers');
  const timers = working('Timers', TIMER_TIMEOUT_SECONDS, failedTimers);
  const failedWebhooks = deadLetters('FailedWebhooks');
  const webhooks = working('Webhooks', WEBHOOK_TIMEOUT_SECONDS, failedWebhooks);
  const failedCommits = deadLetters('FailedCommits');
  Validations.of(failedCommits).acknowledge({
    id: 'AwsSolutions-SQS3',
    reason: "This is the stream's dead-letter queue. The rule knows only those of queues and functions.",
  });
  return { timers, failedTimers, webhooks, failedWebhooks, failedCommits };
}

/** `failures` gets pointers into the stream, not the commits, which stay in the table. */
export function triggerOnCommits(lambda: IFunction, table: ITable, failures: IQueue): void {
  const newCommits = FilterCriteria.filter({
    eventName: FilterRule.isEqual('INSERT'),
    dynamodb: { NewImage: { sk: { S: FED_PREFIXES.flatMap((prefix) => FilterRule.beginsWith(prefix)) } } },
  });
  lambda.addEventSource(
    new DynamoEventSource(table, {
      // LATEST can miss what is written during a deployment.
      startingPosition: StartingPosition.TRIM_HORIZON,
      filters: [newCommits],
      batchSize: 100,
      // Without these, one bad record would hold up every table on its shard for a day.
      reportBatchItemFailures: true,
      bisectBatchOnError: true,
      retryAttempts: 5,
      maxRecordAge: Duration.hours(1),
      onFailure: new SqsDlq(failures),
    }),
  );
}

/** No batching window, which would add to every deadline. */
export function triggerOnTimers(lambda: IFunction, timers: IQueue): void {
  lambda.addEventSource(new SqsEventSource(timers, { batchSize: 10, reportBatchItemFailures: true }));
}

export function triggerOnWebhooks(lambda: IFunction, webhooks: IQueue): void {
  lambda.addEventSource(
    new SqsEventSource(webhooks, {
      batchSize: 10,
      maxConcurrency: WEBHOOK_INSTANCES,
      reportBatchItemFailures: true,
    }),
  );
}

export function triggerEachMinute(scope: Construct, lambda: IFunction): void {
  new Rule(scope, 'EachMinute', {
    schedule: Schedule.rate(Duration.minutes(1)),
    targets: [new LambdaFunction(lambda, { retryAttempts: 0 })],
  });
}
