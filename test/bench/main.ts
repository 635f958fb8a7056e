import { cpus, totalmem } from 'node:os';
import { Argument, Command } from 'commander';
import { runCapped } from './capped.ts';
import { asJson, asText } from './report.ts';

const CAPS = { minutes: 10, memoryMb: 1500, dataMb: 1000 };

/** Each module's `bench` returns its verdicts. The caps are those of a full run, where they differ from the usual. */
const BENCHMARKS = {
  evaluator: ['./evaluator.ts'],
  equity: ['./equity.ts'],
  engine: ['./engine.ts'],
  throughput: ['./local-host/throughput.ts'],
  latency: ['./local-host/latency.ts', { minutes: 20 }],
  'push-bytes': ['./cost/push-bytes.ts'],
  tournament: ['./tournament.ts', { minutes: 30, memoryMb: 2500 }],
  'old-table': ['./old-table.ts'],
  audit: ['./audit.ts', { minutes: 45, dataMb: 3000 }],
  'cold-start': ['./cold-start.ts'],
  cost: ['./cost/cost.ts'],
};

const command = new Command('bench')
  .description('Measures Tapis beside its peers and floors. See docs/performance.md.')
  .addArgument(new Argument('[names...]', 'which to run, if not all').choices(Object.keys(BENCHMARKS)))
  .option('--quick', 'smaller sizes in the same proportions')
  .option('--json', 'print a line for each: {"name","ratio","target","met"}')
  .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : 2))
  .parse();
const { quick = false, json = false } = command.opts();

const memory = `${Math.round(totalmem() / 2 ** 30)} GB`;
console.error(`Node ${process.version} on ${cpus().length} × ${cpus()[0]?.model}, ${memory}\n`);
for (const name of command.args.length > 0 ? command.args : Object.keys(BENCHMARKS)) {
  const [module, caps] = BENCHMARKS[name];
  try {
    for (const result of await runCapped(module, { quick }, quick ? CAPS : { ...CAPS, ...caps }))
      console.log(json ? asJson(result) : asText(result));
  } catch (error) {
    console.error(`${name}: ${error.message}\n`);
    process.exitCode = 1;
  }
}
