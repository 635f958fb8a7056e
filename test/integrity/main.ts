import { parseArgs } from 'node:util';
import { sum } from '../../domain/sum.ts';
import { pluribusHands, withDumps } from './real-hands.ts';
import { plantedRoom, type RoomPlan } from './room.ts';
import { cheatOf, reportOn, type Score, scoreOf } from './score.ts';
import { timeCommand } from './speed.ts';

// npm run measure-integrity -- [--seed WORD] [CASE...]. docs/integrity.md gives the figures and the method.

const { values, positionals } = parseArgs({
  options: { seed: { type: 'string', default: 'held-out' } },
  allowPositionals: true,
});

const SEATS = [2, 3, 4, 6, 6, 6, 6, 6, 9, 9];
const ROOM = { players: 50, hands: 15_000, seats: SEATS };
const HOME = { players: 6, hands: 400, seats: [6] };
const HEADS_UP = { players: 2, hands: 400, seats: [2] };
const OTHER_GAME = { players: 24, hands: 3000, seats: [6], dumpers: 6, softPairs: 2 };

function rooms(count: number, plan: Omit<RoomPlan, 'seed'>) {
  return async function* (seed: string): AsyncGenerator<Score> {
    for (let room = 0; room < count; room++) {
      const { planted, hands } = plantedRoom({ ...plan, seed: `${seed} ${room}` });
      yield scoreOf(await reportOn(hands), planted.map(cheatOf));
    }
  };
}

async function* pluribus(seed: string, plantings: number): AsyncGenerator<Score> {
  const folder = process.env.TAPIS_HANDS;
  if (!folder) throw new Error('Set TAPIS_HANDS to the folder that holds real/pluribus.phhs.');
  const real = pluribusHands(folder);
  if (plantings === 0) yield scoreOf(await reportOn(real), []);
  for (let planting = 0; planting < plantings; planting++) {
    const { cheats, hands } = withDumps(real, `${seed} ${planting}`);
    yield scoreOf(await reportOn(hands), cheats);
  }
}

const CASES: Readonly<Record<string, (seed: string) => AsyncGenerator<Score>>> = {
  pluribus: (seed) => pluribus(seed, 0),
  honest: rooms(3, { ...ROOM, hands: 25_000, friends: 15 }),
  dumping: rooms(10, { ...ROOM, dumpers: 16, friends: 5 }),
  'soft-play': rooms(4, { ...ROOM, softPairs: 10, friends: 5 }),
  'pluribus-dumping': (seed) => pluribus(seed, 10),
  'home-honest': rooms(50, HOME),
  'home-dumping': rooms(40, { ...HOME, dumpers: 1 }),
  'heads-up-honest': rooms(50, HEADS_UP),
  'heads-up-dumping': rooms(40, { ...HEADS_UP, dumpers: 1 }),
  omaha: rooms(2, { ...OTHER_GAME, game: { variant: 'omaha', limit: 'pot-limit' } }),
  stud: rooms(2, { ...OTHER_GAME, game: { variant: 'stud', limit: 'fixed-limit' } }),
};

function summarize(name: string, scores: readonly Score[]): void {
  const alarms = scores.flatMap(({ falseAlarms }) => falseAlarms);
  const cheats = scores.flatMap((score) => score.cheats);
  const [hands, pairs] = [sum(scores, (score) => score.hands), sum(scores, (score) => score.honestPairs)];
  console.log(
    `${name}: ${scores.length} rooms, ${hands} hands. ${alarms.length} findings among ${pairs} honest pairs.`,
  );
  for (const { message, strength } of alarms) console.log(`  false alarm (${strength}): ${message}`);
  const labels = [...new Set(cheats.flatMap((cheat) => cheat.labels))].sort();
  for (const label of [...new Set(cheats.map(({ kind }) => kind)), ...labels]) {
    const some = cheats.filter((cheat) => cheat.kind === label || cheat.labels.includes(label));
    console.log(`  ${label}: found ${some.filter(({ isFound }) => isFound).length} of ${some.length}`);
  }
  for (const { names, labels } of cheats.filter(({ isFound }) => !isFound))
    console.log(`  missed: ${names.join(' and ')}, ${labels.join(', ')}`);
}

const names = [...Object.keys(CASES), 'speed'];
const unknown = positionals.find((name) => !names.includes(name));
if (unknown) throw new Error(`There is no case ${unknown}. The cases are ${names.join(', ')}.`);

for (const name of positionals.length > 0 ? positionals : names) {
  const scores: Score[] = [];
  for await (const score of CASES[name]?.(`${values.seed} ${name}`) ?? []) scores.push(score);
  if (name === 'speed') timeCommand(values.seed);
  else summarize(name, scores);
}
