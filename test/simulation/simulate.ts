import { checkAudit } from './checks/audit.ts';
import { checkForgotten, checkRecords } from './checks/records.ts';
import { ensure, PROGRESS } from './checks/violation.ts';
import { startOperators } from './clients/operators.ts';
import { startPlayer } from './clients/player.ts';
import { MINUTE, SECOND, START } from './clock.ts';
import { checkAtRest, drain } from './drain.ts';
import { openWorld } from './world.ts';

/** One whole run. It depends on these options and the code, and on nothing else. */
export async function simulate({ seed, commands, everyFault = false, print = undefined }) {
  const world = openWorld({ seed, everyFault, print });
  const { clock, random, counts, faults } = world;

  async function main() {
    /** What players tell each other outside the room, such as invitation codes. */
    const club = { isOpen: true, players: [], tables: [], erased: [] };
    const players = Array.from({ length: random.between(6, 24) }, (_, index) =>
      startPlayer(world, club, `Player ${index}`),
    );
    const operators = await startOperators(world, club);
    while (counts.of('command') < commands || faults.areOwed()) await clock.sleep(SECOND);
    // The drain's own requests are retried for ever, so they too need a limit.
    clock.after(120 * MINUTE, () => ensure(false, PROGRESS, () => 'The drain did not end.'));
    await drain(world, club, [...players, ...Object.values(operators)]);
    await checkAtRest(world, operators);
    await checkRecords(world, operators);
    checkForgotten(world, club.erased);
  }

  const failure = await clock
    .run(main)
    .then(() => checkAudit(world))
    .catch((error) => error);
  return {
    seed,
    failure,
    elapsedMs: clock.now - START,
    counts: counts.totals,
    digest: world.observe.digest(),
  };
}
