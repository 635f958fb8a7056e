import { expect, test } from 'vitest';
import { playAtRandom } from './model/random-play.ts';
import { randomHomeGame } from './model/random-table.ts';

// To replay a failure: MODEL_FIRST_SEED=17 MODEL_SEEDS=1. To search further, raise MODEL_SEEDS.
const FIRST_SEED = Number(process.env.MODEL_FIRST_SEED ?? 0);
const USUAL_SEEDS = 52;
const SEEDS = Number(process.env.MODEL_SEEDS ?? USUAL_SEEDS);
const HANDS_A_TABLE = 50;

const MUST_HAPPEN = [
  'refusal',
  'blindPosted entry',
  'blindPosted straddle',
  'bigBlindMissed',
  'satOut choice',
  'satOut timeout',
  'satIn',
  'timeBankUsed',
  'clockCalled',
  'preActionEnded used',
  'preActionEnded lapsed',
  'mucked',
  'seatHeld',
  'holdLapsed',
  'resumed',
  'returnStackSet',
  'playerLeft choice',
  'playerLeft satOut',
  'playerLeft removed',
  'playerLeft banned',
  'chipsReceived topUp',
  'chipsSent bust',
  'chipsSent excess',
  'chipsSent entryReturned',
  'chipsSent prize',
  'levelReached',
  'closingStarted finished',
];

test('random play keeps every chip, hides every card, moves the blinds fairly and never stalls', {
  timeout: SEEDS * 3000,
}, () => {
  const tally = new Map();
  for (let seed = FIRST_SEED; seed < FIRST_SEED + SEEDS; seed++) playAtRandom(seed, HANDS_A_TABLE, tally);
  if (process.env.MODEL_SEEDS) console.log(Object.fromEntries([...tally].sort()));
  if (SEEDS < USUAL_SEEDS) return;
  expect(MUST_HAPPEN.filter((what) => !tally.has(what))).toEqual([]);
  expect(tally.get('handStarted')).toBeGreaterThan(2000);
});

test('with players coming and going, nobody skips or repeats a blind across bomb pots and changes of game', {
  timeout: SEEDS * 3000,
}, () => {
  const tally = new Map();
  for (let seed = FIRST_SEED; seed < FIRST_SEED + Math.ceil(SEEDS / 6); seed++)
    playAtRandom(seed, HANDS_A_TABLE, tally, randomHomeGame);
  if (process.env.MODEL_SEEDS) console.log(Object.fromEntries([...tally].sort()));
  if (SEEDS < USUAL_SEEDS) return;
  const mustHappen = [
    'bomb pot',
    'change of game',
    'secondRunAgreed',
    'blindPosted entry',
    'bigBlindMissed',
    'playerLeft choice',
    'levelReached',
  ];
  expect(mustHappen.filter((what) => !tally.has(what))).toEqual([]);
});
