import { Stack } from 'aws-cdk-lib';
import type { Construct } from 'constructs';

/** Unique within an account's region, even with two rooms in one stack. */
export function roomNameOf(room: Construct): string {
  const stack = Stack.of(room);
  return `${stack.stackName}${room.node.path.slice(stack.node.path.length)}`;
}
