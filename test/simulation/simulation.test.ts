import { beforeAll, describe, expect, test } from 'vitest';
import { CLUB_BASICS } from './checks/clubs/clubs.ts';
import { FORMATS } from './checks/formats.ts';
import { FEATURES } from './checks/tournaments/features.ts';
import { FAULTS } from './faults.ts';
import { commandFor, simulate } from './simulate.ts';

const SHORT_RUN = { seed: 3, commands: 1000, everyFault: true };
const TOURNAMENTS = { seed: 1, commands: 500, players: 10, tournaments: true, everyFault: true };

let run: Awaited<ReturnType<typeof simulate>>;
beforeAll(async () => {
  run = await simulate(SHORT_RUN);
});

const missingOf = (kinds, { counts } = run) => kinds.filter((kind) => !counts[kind]);

test('the guarantees hold under faults, the room drains, and the audit passes', () => {
  expect(run.failure, commandFor(SHORT_RUN)).toBeUndefined();
});

test('each kind of fault happened, and was felt', () => {
  const felt = [
    'read of part of a transaction',
    'retry that failed its condition',
    'error logged',
    'retry',
    'missed patch',
    'copy compared',
  ];
  expect(missingOf([...Object.keys(FAULTS), ...felt])).toEqual([]);
});

test('the checks had real play to check', () => {
  const events = [
    'shown',
    'timedOut',
    'turnRestarted',
    'preActionSet',
    'entropyAdded',
    'chipsStacked',
    'adjusted',
    'tableClosed',
  ];
  expect(missingOf(events.map((type) => `event ${type}`))).toEqual([]);
  expect(missingOf(['hand sealed', 'wallet sealed'])).toEqual([]);
});

test('a seed replays exactly', async () => {
  const options = { seed: 1, commands: 300, everyFault: true };
  const first = await simulate(options);
  expect(await simulate(options)).toEqual({ ...first, failure: undefined });
  expect(first.digest).not.toBe(run.digest);
});

describe('tournaments', () => {
  let played: typeof run;
  beforeAll(async () => {
    played = await simulate(TOURNAMENTS);
  });

  test('the guarantees hold under faults, every one ends by itself, and the audit passes', () => {
    expect(played.failure, commandFor(TOURNAMENTS)).toBeUndefined();
  });

  test('each option was played, and each kind of fault happened', () => {
    expect(missingOf([...FEATURES, ...Object.keys(FAULTS)], played)).toEqual([]);
  });
});

test('the guarantees hold under faults through mixes, bomb pots, two boards and second runs', async () => {
  const options = { seed: 6, commands: 400, players: 8, formats: true };
  const played = await simulate(options);
  expect(played.failure, commandFor(options)).toBeUndefined();
  expect(missingOf(FORMATS, played)).toEqual([]);
});

test('a club stays closed under faults, and its standings count each result once', async () => {
  const options = { seed: 2, commands: 300, players: 6, clubs: true };
  const played = await simulate(options);
  expect(played.failure, commandFor(options)).toBeUndefined();
  expect(missingOf(CLUB_BASICS, played)).toEqual([]);
});
