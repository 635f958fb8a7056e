import { Command, InvalidArgumentError } from 'commander';
import { commandFor, simulate } from './simulate.ts';

function wholeNumber(text) {
  if (!/^\d+$/.test(text)) throw new InvalidArgumentError('Expected a whole number.');
  return Number(text);
}

const options = new Command('simulate')
  .description('Runs the room under injected faults, on a virtual clock. See docs/simulation.md.')
  .option('--seed <n>', 'the first seed', wholeNumber, 1)
  .option('--seeds <n>', 'how many seeds to run, counting up', wholeNumber, 1)
  .option('--commands <n>', 'how many commands the clients send in each run', wholeNumber, 5000)
  .option('--players <n>', 'how many players there are, instead of from 6 to 24', wholeNumber)
  .option('--tournaments', 'play mostly multi-table tournaments')
  .option('--formats', 'deal mixes, two boards, bomb pots and second runs')
  .option('--clubs', 'play mostly in clubs')
  .option('--every-fault', 'go on until each kind of fault, tournament and club game has been met')
  .option('--trace', 'print every commit, answer and fault')
  .option('--counts', 'print how often each fault, event and refusal occurred')
  .parse()
  .opts();

function report({ seed, failure, elapsedMs, counts, digest }) {
  if (!failure) {
    console.log(
      `seed ${seed}: ok, ${counts.command} commands, ${counts['event handEnded'] ?? 0} hands, digest ${digest}`,
    );
    return;
  }
  console.log(
    `seed ${seed}: FAILED at ${elapsedMs} ms, ${failure.guarantee ?? 'an exception'}: ${failure.message}`,
  );
  const cause = failure.guarantee ? failure.cause : failure;
  if (cause) console.log(cause.stack);
  console.log(`  ${commandFor({ ...options, seed })} --trace`);
}

const totals = { command: 0 };
let failures = 0;
for (let seed = options.seed; seed < options.seed + options.seeds; seed++) {
  const run = await simulate({ ...options, seed, print: options.trace && console.log });
  report(run);
  if (run.failure) failures++;
  for (const [what, count] of Object.entries(run.counts)) totals[what] = (totals[what] ?? 0) + count;
}

if (options.counts) {
  for (const what of Object.keys(totals).sort()) console.log(`${String(totals[what]).padStart(10)} ${what}`);
}
const { user, system } = process.cpuUsage();
const rate = Math.round(totals.command / ((user + system) / 1e6));
console.log(`${failures} of ${options.seeds} seeds failed; ${totals.command} commands, ${rate} a CPU second`);
process.exitCode = failures > 0 ? 1 : 0;
