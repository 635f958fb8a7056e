import { sweepHandler } from '../../handlers/sweep.ts';
import { deployedTimers } from '../deployed-queues.ts';
import { deployedRoom } from '../deployed-room.ts';
import { observed, publishCounts } from '../telemetry.ts';

const sweep = sweepHandler(deployedRoom(), deployedTimers());

export const handler = observed(async (event, context) => {
  const { openTables, overdueTables } = await sweep(event, context);
  publishCounts({ OpenTables: openTables, OverdueTables: overdueTables });
});
