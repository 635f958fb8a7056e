import { dirname, join, relative, resolve, sep } from 'node:path';
import { build } from 'esbuild';
import { DIST } from '../infra/cloud/built.ts';
import { LAMBDA_ALIASES, NODE_BUNDLE } from '../infra/cloud/bundle-lambda.ts';

const ROOT = join(DIST, '..');
const FOLDER = join('infra', 'local', 'dynamodb');
const USES_THE_SDK = [FOLDER, join('functions', 'aws')];

/**
 * Puts the AWS SDK that was tested inside the module behind `--dynamodb`. As a dependency it would float to a
 * release that no longer runs on Node 20. The rest of Tapis stays outside, so each error class exists once.
 */
export async function bundleDynamoLocal(): Promise<void> {
  await build({
    ...NODE_BUNDLE,
    entryPoints: [join(ROOT, FOLDER, 'store.ts')],
    outfile: join(DIST, FOLDER, 'store.js'),
    alias: LAMBDA_ALIASES,
    external: ['zod'],
    plugins: [
      {
        name: 'rest-of-tapis',
        setup: (bundler) =>
          bundler.onResolve({ filter: /^\.\.\/.*\.ts$/ }, ({ path, importer }) => {
            const file = relative(ROOT, resolve(dirname(importer), path));
            if (USES_THE_SDK.some((folder) => file.startsWith(folder))) return undefined;
            return {
              path: relative(FOLDER, file).replaceAll(sep, '/').replace(/\.ts$/, '.js'),
              external: true,
            };
          }),
      },
    ],
  });
}
