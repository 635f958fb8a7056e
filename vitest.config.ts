import { defineConfig } from 'vitest/config';

/** These leave no state in their modules, so they share a worker's, which saves loading them a hundred times. */
const SELF_CONTAINED = [
  'test/domain/**/*.test.ts',
  'test/functions/{services,documents}/**/*.test.ts',
  'test/clients/{bots,cli/log}/**/*.test.ts',
];

export default defineConfig({
  test: {
    projects: [
      { extends: true, test: { name: 'shared', include: SELF_CONTAINED, isolate: false } },
      {
        extends: true,
        test: {
          name: 'apart',
          include: ['test/**/*.test.ts'],
          exclude: SELF_CONTAINED,
          globalSetup: 'test/clients/web/support/build-once.ts',
        },
      },
    ],
    // Many tests wait on servers and clocks, so more workers than cores finish sooner.
    maxWorkers: 3,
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
