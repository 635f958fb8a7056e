import * as z from 'zod';
import type { Timers } from '../ports/timers.ts';
import { STREAM_SERVICES } from '../services/kinds/services.ts';
import type { Room } from '../services/room.ts';
import { sweep } from '../services/scheduling/sweep.ts';
import { lambda } from './lambda.ts';

/** Each minute, from EventBridge. Nothing in the event is needed. */
export function sweepHandler(room: Room, timers: Timers, services = STREAM_SERVICES) {
  return lambda(z.object({}), () => sweep({ room, timers, services }));
}
