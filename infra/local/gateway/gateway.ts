import type { WebSocket } from 'ws';
import type { Limits } from '../../../domain/limits.ts';
import type { Invocations } from '../invocations.ts';
import type { Lambdas } from '../lambdas.ts';
import type { WorkQueue } from '../queues/work-queue.ts';
import type { Attendance } from './attendance.ts';
import type { ProxyOptions } from './proxy.ts';

/** What this host's stand-ins for API Gateway share. */
export interface Gateway extends ProxyOptions {
  readonly limits: Limits;
  readonly lambdas: Lambdas;
  readonly invocations: Invocations;
  readonly queue: WorkQueue;
  readonly open: Map<string, WebSocket>;
  readonly attendance: Attendance;
}
