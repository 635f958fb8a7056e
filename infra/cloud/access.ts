import { Stack, Validations } from 'aws-cdk-lib';
import type { WebSocketStage } from 'aws-cdk-lib/aws-apigatewayv2';
import { PolicyStatement } from 'aws-cdk-lib/aws-iam';
import type { Function as Lambda } from 'aws-cdk-lib/aws-lambda';
import type { ISecret } from 'aws-cdk-lib/aws-secretsmanager';
import type { IQueue } from 'aws-cdk-lib/aws-sqs';
import type { RoomData } from './data.ts';

export interface Resources extends Required<RoomData> {
  readonly socketStage: WebSocketStage;
  readonly timerQueue: IQueue;
  readonly webhookQueue: IQueue;
}

/** Gives a function the address of a resource together with the right to use it, so the two cannot part. */
export type Access = (lambda: Lambda) => void;

/** A transaction needs no action of its own, only those of its parts. */
type StoreAction = 'GetItem' | 'Query' | 'PutItem' | 'DeleteItem';

const SOCKET_METHODS = { push: 'POST', close: 'DELETE' } as const;

export function accessTo(resources: Resources) {
  const { table, signingSecret, sealSecret, socketStage, timerQueue, webhookQueue } = resources;

  const store =
    (...actions: StoreAction[]): Access =>
    (lambda) => {
      lambda.addEnvironment('TAPIS_TABLE', table.tableName);
      for (const action of actions) allow(lambda, `dynamodb:${action}`, table.tableArn);
    };

  const sockets =
    (...uses: (keyof typeof SOCKET_METHODS)[]): Access =>
    (lambda) => {
      lambda.addEnvironment('TAPIS_SOCKETS_ENDPOINT', socketStage.callbackUrl);
      for (const use of uses) {
        const connections = Stack.of(socketStage).formatArn({
          service: 'execute-api',
          resource: socketStage.api.apiId,
          resourceName: `${socketStage.stageName}/${SOCKET_METHODS[use]}/@connections/*`,
        });
        allow(lambda, 'execute-api:ManageConnections', connections);
      }
      Validations.of(lambda.role ?? lambda).acknowledge({
        id: 'AwsSolutions-IAM5',
        reason:
          "A connection's id cannot be known in advance. The only other wildcard is on the stream function's dynamodb:ListStreams, which takes no resource.",
      });
    };

  const socketUrl: Access = (lambda) => {
    lambda.addEnvironment('TAPIS_SOCKET_URL', socketStage.url);
  };

  const sending =
    (variable: string, queue: IQueue): Access =>
    (lambda) => {
      lambda.addEnvironment(variable, queue.queueUrl);
      allow(lambda, 'sqs:SendMessage', queue.queueArn);
    };
  const timers = sending('TAPIS_TIMER_QUEUE_URL', timerQueue);
  const webhooks = sending('TAPIS_WEBHOOK_QUEUE_URL', webhookQueue);

  const reading =
    (variable: string, { secretArn }: ISecret): Access =>
    (lambda) => {
      lambda.addEnvironment(variable, secretArn);
      allow(lambda, 'secretsmanager:GetSecretValue', secretArn);
    };
  const secret = reading('TAPIS_SIGNING_SECRET_ARN', signingSecret);
  const sealKey = reading('TAPIS_SEAL_SECRET_ARN', sealSecret);

  return { store, sockets, socketUrl, timers, webhooks, secret, sealKey };
}

/** The CDK's own grants each bring actions that the room never calls. */
function allow(lambda: Lambda, action: string, resource: string): void {
  lambda.addToRolePolicy(new PolicyStatement({ actions: [action], resources: [resource] }));
}
