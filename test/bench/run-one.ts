// The process in which `runCapped` runs a benchmark.

const [module, options] = process.argv.slice(2);
const { bench } = await import(module);
process.send(await bench(JSON.parse(options)), () => process.exit(0));
