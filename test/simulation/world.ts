import { roomSettingsSchema } from '../../domain/room-settings.ts';
import { scheduleEvent } from '../../infra/local/aws-events.ts';
import { dynamoDb } from './aws/dynamodb.ts';
import { apiGateway } from './aws/gateway.ts';
import { lambdaService } from './aws/lambda.ts';
import { sqsQueue } from './aws/sqs.ts';
import { dynamoStreams } from './aws/streams.ts';
import { webhookService } from './aws/webhooks.ts';
import { observer } from './checks/observer.ts';
import { MINUTE, START, virtualClock } from './clock.ts';
import { weather } from './faults.ts';
import { memoryTable } from './memory-store.ts';
import { seededRandom } from './random.ts';

function tally() {
  const totals = {};
  return {
    totals,
    add(what, count = 1) {
      totals[what] = (totals[what] ?? 0) + count;
    },
    of: (what) => totals[what] ?? 0,
  };
}

/** Short cooldowns and low limits, so that a few minutes of play reach them. */
function randomSettings(random) {
  return roomSettingsSchema.parse({
    refillBelow: 400,
    refillCooldownMinutes: random.pick([1, 3]),
    rakePercent: random.pick([0, 2.5, 5, 10]),
    handPauseMs: random.pick([0, 1500, 3000, 3000]),
    emptyTableMinutes: random.pick([1, 3]),
    socketsPerPlayer: random.pick([3, 50]),
    seatsPerPlayer: random.pick([2, 50]),
    spectatorsPerTable: random.pick([3, 200]),
  });
}

/** A deployed room with nobody in it yet. */
export function openWorld({ seed, everyFault, tournaments, formats, clubs, print }) {
  const [clock, random, counts] = [virtualClock(), seededRandom(seed), tally()];
  const trace = print && ((line) => print(`${clock.now - START} ${line}`));
  const world: Record<string, unknown> = {
    clock,
    random,
    counts,
    trace,
    hasTournaments: tournaments,
    hasFormats: formats,
    hasClubs: clubs,
    settings: randomSettings(random),
    table: memoryTable(),
    faults: weather({ clock, random, counts, trace }, everyFault),
    every(ms, action) {
      clock.after(ms, () => {
        action();
        world.every(ms, action);
      });
    },
  };
  world.observe = observer(world);
  world.dynamoDb = dynamoDb(world);
  world.stream = dynamoStreams(world);
  world.queue = sqsQueue(world);
  world.webhooks = webhookService(world);
  world.gateway = apiGateway(world);
  world.lambda = lambdaService(world);
  world.every(MINUTE, () => {
    if (!world.faults.strikes('lost sweep')) world.lambda.invoke('sweep', scheduleEvent());
  });
  return world;
}
