import { parseArgs } from 'node:util';
import { sum } from '../../domain/sum.ts';
import { dollars } from '../bench/cost/prices.ts';
import { playField } from './play.ts';

// Plays a large tournament through the real handlers in virtual time, and audits it. docs/performance.md has the method.

const SMALL_FIELD = 100;
const SMALL_SEEDS = [1, 2, 3, 4, 5];
const DOLLARS_A_MILLION_REQUESTS = 1;

const { values } = parseArgs({
  options: { entrants: { type: 'string', default: '10000' }, seed: { type: 'string', default: '1' } },
});
const entrants = Number(values.entrants);
if (!(Number.isInteger(entrants) && entrants >= 2 && entrants <= 10_000)) {
  console.error('--entrants: expected a whole number from 2 to 10000.');
  process.exit(2);
}

const small = [];
for (const seed of SMALL_SEEDS) small.push(await playField(SMALL_FIELD, seed));
const large = await playField(entrants, values.seed, (line) =>
  console.error(`${entrants} entrants: ${line}`),
);

const callsEach = (...runs) => sum(runs, ({ calls }) => calls) / sum(runs, ({ actions }) => actions);
const kindOf = (pk) => pk.replace(/[/#].*/, '');
const figures = [
  [`Largest item, KB (${kindOf(large.largest.pk)})`, large.largest.bytes / 1024, 100],
  [`Writes a second on the busiest key (${kindOf(large.busiest.pk)})`, large.busiest.writes, 300],
  ['Seconds from the start until every table deals', large.untilAllDealMs / 1000, 30],
  [
    `Store calls an action (${callsEach(large).toFixed(2)}), against ${SMALL_FIELD} entrants (${callsEach(...small).toFixed(2)})`,
    callsEach(large) / callsEach(...small),
    1.2,
  ],
  ['Peak memory, MB', process.resourceUsage().maxRSS / 1024, 2048],
];
for (const [name, figure, limit] of figures)
  console.log(
    `${figure < limit ? 'met   ' : 'MISSED'} ${name}: ${Number(figure.toFixed(2))}, under ${limit} wanted`,
  );

const { usage, actions, hands, commits, minutes, heaviest, slowestEntryMs } = large;
const cost = (dollars(usage) + usage.requests * DOLLARS_A_MILLION_REQUESTS) / 1e6;
console.log(`Write units a second on the heaviest key (${kindOf(heaviest.pk)}): ${heaviest.units}`);
console.log(`The slowest registration took ${slowestEntryMs} ms.`);
console.log(
  `${actions} actions in ${hands} hands and ${Math.round(minutes)} minutes would cost $${cost.toFixed(2)}.`,
);
console.log(`The audit passed: ${commits} commits.`);
process.exitCode = figures.every(([, figure, limit]) => figure < limit) ? 0 : 1;
