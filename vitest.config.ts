import { defineConfig } from 'vitest/config';

/** These replace a module, or leave something in one. The rest share a worker's, which saves loading them 200 times. */
const APART = [
  'test/functions/aws/**/*.test.ts',
  'test/functions/handlers/protocol.test.ts',
  'test/infra/cloud/{stages,web}.test.ts',
  'test/infra/local/dynamodb/**/*.test.ts',
  'test/rehearsal/**/*.test.ts',
];

export default defineConfig({
  test: {
    projects: [
      { extends: true, test: { name: 'apart', include: APART } },
      {
        extends: true,
        test: {
          name: 'shared',
          include: ['test/**/*.test.ts'],
          exclude: APART,
          isolate: false,
          globalSetup: 'test/support/build-once.ts',
        },
      },
    ],
    // Many tests wait on servers and clocks, so more workers than cores finish sooner.
    maxWorkers: 3,
    unstubEnvs: true,
    testTimeout: 30_000,
    hookTimeout: 60_000,
    // No test may reach AWS, whatever credentials the machine has.
    env: {
      AWS_ACCESS_KEY_ID: 'local',
      AWS_SECRET_ACCESS_KEY: 'local',
      AWS_REGION: 'us-east-1',
      AWS_EC2_METADATA_DISABLED: 'true',
      CDK_DISABLE_CLI_TELEMETRY: 'true',
    },
  },
});
