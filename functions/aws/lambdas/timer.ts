import { timerHandler } from '../../handlers/timer.ts';
import { deployedTimers } from '../deployed-queues.ts';
import { deployedRoom } from '../deployed-room.ts';
import { observed } from '../telemetry.ts';

export const handler = observed(timerHandler(deployedRoom(), deployedTimers()));
