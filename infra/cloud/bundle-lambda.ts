import { createRequire } from 'node:module';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));

export const LAMBDA_SOURCES = join(ROOT, 'functions', 'aws', 'lambdas');

export const LAMBDA_ALIASES = {
  '@aws-sdk/credential-provider-node': './functions/aws/lambda-credentials.ts',
};

export const NODE_BUNDLE = {
  absWorkingDir: ROOT,
  // With the SDK that was tested, rather than whichever one the runtime has.
  bundle: true,
  platform: 'node' as const,
  format: 'esm' as const,
  mainFields: ['module', 'main'],
  // The tests load these bundles on the oldest Node that the project supports.
  target: 'node20',
  // CommonJS dependencies call require, which an ES module lacks.
  banner: {
    js: "import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);",
  },
};

/** Writes a function, with all that it imports, to index.mjs in a folder. Only a checkout can. */
export function bundleLambda(name: string, folder: string): void {
  bundleEntry(join(LAMBDA_SOURCES, `${name}.ts`), folder);
}

export function bundleEntry(entry: string, folder: string): void {
  // Not imported, since an installed package loads this file and has no esbuild.
  const { buildSync }: typeof import('esbuild') = createRequire(import.meta.url)('esbuild');
  buildSync({
    ...NODE_BUNDLE,
    entryPoints: [entry],
    outfile: join(folder, 'index.mjs'),
    alias: LAMBDA_ALIASES,
  });
}
