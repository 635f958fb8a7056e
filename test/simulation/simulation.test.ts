import { beforeAll, expect, test } from 'vitest';
import { FAULTS } from './faults.ts';
import { simulate } from './simulate.ts';

const SHORT_RUN = { seed: 3, commands: 1000, everyFault: true };
const REPLAY = `npm run simulate -- --seed ${SHORT_RUN.seed} --commands ${SHORT_RUN.commands} --every-fault`;

let run: Awaited<ReturnType<typeof simulate>>;
beforeAll(async () => {
  run = await simulate(SHORT_RUN);
});

const missingOf = (kinds) => kinds.filter((kind) => !run.counts[kind]);

test('the guarantees hold under faults, the room drains, and the audit passes', () => {
  expect(run.failure, REPLAY).toBeUndefined();
});

test('each kind of fault happened, and was felt', () => {
  const felt = ['read of part of a transaction', 'retry that failed its condition', 'error logged', 'retry'];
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
});

test('a seed replays exactly', async () => {
  const options = { seed: 1, commands: 300, everyFault: true };
  const first = await simulate(options);
  expect(await simulate(options)).toEqual({ ...first, failure: undefined });
  expect(first.digest).not.toBe(run.digest);
});
