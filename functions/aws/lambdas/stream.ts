import { streamHandler } from '../../handlers/stream.ts';
import { deployedTimers, deployedWebhooks } from '../deployed-queues.ts';
import { deployedRoom } from '../deployed-room.ts';
import { observed } from '../telemetry.ts';

export const handler = observed(streamHandler(deployedRoom(), deployedTimers(), deployedWebhooks()));
