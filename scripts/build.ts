// Builds all that the package holds into dist/.
import { spawnSync } from 'node:child_process';
import { chmodSync, readdirSync, rmSync } from 'node:fs';
import { basename, join } from 'node:path';
import { DIST } from '../infra/cloud/built.ts';
import { bundleLambda, LAMBDA_SOURCES } from '../infra/cloud/bundle-lambda.ts';
import { bundleDynamoLocal } from './bundle-dynamodb-local.ts';

/** The output goes to standard error, because `npm pack` prints its file's name on the other. */
function run(command: string): void {
  const { status } = spawnSync(command, { cwd: join(DIST, '..'), shell: true, stdio: ['ignore', 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
}

rmSync(DIST, { recursive: true, force: true });
run('tsc -p tsconfig.build.json');
chmodSync(join(DIST, 'clients', 'cli', 'main.js'), 0o755);
run('npm run -s build:web');
await bundleDynamoLocal();

// Ready-made, so that `tapis-poker/cdk` needs no bundler and deploys the dependencies that were tested.
for (const name of readdirSync(LAMBDA_SOURCES).map((file) => basename(file, '.ts'))) {
  bundleLambda(name, join(DIST, 'lambdas', name));
}
