import { CfnOutput, Stack } from 'aws-cdk-lib';
import type { Construct } from 'constructs';
import { createData, restoredTable } from './data.ts';
import { PokerRoom } from './poker-room.ts';
import type { Stage } from './stages.ts';

function output(stack: Stack, id: string, value: string, description: string): void {
  new CfnOutput(stack, id, { value, description });
}

/** Two stacks, so that the room can be changed, or deleted and made again, without touching its data. */
export function addStage(app: Construct, name: string, stage: Stage): PokerRoom {
  const { env, restoredTableStreamArn, ...options } = stage;
  const common = { env, tags: { 'tapis:stage': name } };

  const dataStack = new Stack(app, `Tapis-${name}-data`, {
    ...common,
    description: 'Tapis: the event log and the signing secrets',
    terminationProtection: true,
  });
  const data = createData(dataStack);
  // Exported even while a restored table is in use: CloudFormation would refuse to drop them before the
  // room had let go, and the data stack is deployed first.
  for (const value of [data.table.tableName, data.table.tableArn, data.table.tableStreamArn]) {
    dataStack.exportValue(value);
  }

  output(dataStack, 'TableName', data.table.tableName, 'The event log');
  output(dataStack, 'SigningSecretArn', data.signingSecret.secretArn, 'The secret that signs tokens');
  output(dataStack, 'SealSecretArn', data.sealSecret.secretArn, 'The secret that signs seals');

  const roomStack = new Stack(app, `Tapis-${name}`, {
    ...common,
    description: 'Tapis: a play-money poker room',
  });
  const table = restoredTableStreamArn ? restoredTable(roomStack, restoredTableStreamArn) : data.table;
  const room = new PokerRoom(roomStack, 'Room', { ...options, data: { ...data, table } });

  output(roomStack, 'HttpUrl', room.httpApi.apiEndpoint, 'The address to give to clients');
  output(roomStack, 'SocketUrl', room.socketStage.url, 'The WebSocket address, which needs a ticket');
  output(roomStack, 'AlarmTopicArn', room.alarmTopic.topicArn, 'Every alarm is sent here');
  output(roomStack, 'DashboardName', room.dashboard.dashboardName, 'The CloudWatch dashboard');
  return room;
}
