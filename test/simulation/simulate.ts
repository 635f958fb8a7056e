import { checkAudit } from './checks/audit.ts';
import { CLUB_BASICS, CLUB_FEATURES, checkClubs } from './checks/clubs/clubs.ts';
import { FORMATS } from './checks/formats.ts';
import { checkForgotten, checkRecords } from './checks/records.ts';
import { FEATURES } from './checks/tournaments/features.ts';
import { checkStandings } from './checks/tournaments/standings.ts';
import { ensure, PROGRESS } from './checks/violation.ts';
import { startVisitors } from './clients/clubs/visitors.ts';
import { startOperators } from './clients/operators.ts';
import { startPlayer } from './clients/player.ts';
import { startHosts } from './clients/tournaments/hosts.ts';
import { MINUTE, SECOND, START } from './clock.ts';
import { checkAtRest, drain } from './drain.ts';
import { openWorld } from './world.ts';

/** One whole run. It depends on these options and the code, and on nothing else. */
export async function simulate({
  seed,
  commands,
  everyFault = false,
  tournaments = false,
  formats = false,
  clubs = false,
  players = undefined,
  print = undefined,
}) {
  const world = openWorld({ seed, everyFault, tournaments: tournaments || clubs, formats, clubs, print });
  const { clock, random, counts, faults } = world;

  /** As with the faults, one that never comes must not hold the run for ever. */
  const ofPlay = tournaments ? (everyFault ? FEATURES : []) : formats ? FORMATS : [];
  const features = [...ofPlay, ...(clubs ? (everyFault ? CLUB_FEATURES : CLUB_BASICS) : [])];
  const areFeaturesOwed = () => clock.now < START + 30 * MINUTE && features.some((each) => !counts.of(each));

  async function main() {
    /** What players tell each other outside the room, such as invitation codes. */
    const club = {
      isOpen: true,
      players: [],
      tables: [],
      tournaments: new Set(),
      clubs: new Map(),
      erased: [],
    };
    const guests = Array.from({ length: players ?? random.between(6, 24) }, (_, index) =>
      startPlayer(world, club, `Player ${index}`),
    );
    const operators = await startOperators(world, club);
    if (world.hasTournaments) startHosts(world, club, operators.admin);
    if (clubs) startVisitors(world, club, operators.admin);
    while (counts.of('command') < commands || faults.areOwed() || areFeaturesOwed())
      await clock.sleep(SECOND);
    // The drain's own requests are retried for ever, so they too need a limit.
    clock.after(120 * MINUTE, () => ensure(false, PROGRESS, () => 'The drain did not end.'));
    await drain(world, club, [...guests, ...Object.values(operators)], operators.admin);
    await checkAtRest(world, operators);
    await checkRecords(world, operators);
    await checkStandings(world, operators);
    await checkClubs(world, operators);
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

/** The command that plays the same run again. */
export function commandFor({ seed, commands, players, tournaments, formats, clubs, everyFault }) {
  const flags = [
    players && `--players ${players}`,
    tournaments && '--tournaments',
    formats && '--formats',
    clubs && '--clubs',
    everyFault && '--every-fault',
  ];
  return [`npm run simulate -- --seed ${seed} --commands ${commands}`, ...flags.filter(Boolean)].join(' ');
}
