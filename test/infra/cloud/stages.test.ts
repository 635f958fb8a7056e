import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { App, Stack } from 'aws-cdk-lib';
import { Template } from 'aws-cdk-lib/assertions';
import { beforeAll, describe, expect, test, vi } from 'vitest';
import { createData, restoredTable } from '../../../infra/cloud/data.ts';
import { PokerRoom } from '../../../infra/cloud/poker-room.ts';
import { addStage } from '../../../infra/cloud/stacks.ts';
import { stageNamed } from '../../../infra/cloud/stages.ts';

// Bundling is the slow part, and the rehearsal runs the real bundles.
vi.mock('../../../infra/cloud/bundle.ts', async () => {
  const { Code } = await import('aws-cdk-lib/aws-lambda');
  return { bundle: () => Code.fromInline('export {};') };
});

const RESTORED =
  'arn:aws:dynamodb:eu-west-3:123456789012:table/tapis-restored/stream/2026-12-01T00:00:00.000';
const templates = new Map();
const propertiesOf = (stack, type) =>
  Object.values(templates.get(stack).findResources(`AWS::${type}`)).map(({ Properties }) => Properties);

// Reading a template also checks it for circular references.
beforeAll(() => {
  const outdir = mkdtempSync(join(tmpdir(), 'tapis-'));
  const { context } = JSON.parse(readFileSync('cdk.json', 'utf8'));
  const app = new App({ outdir, context });
  addStage(app, 'restored', {
    restoredTableStreamArn: RESTORED,
    stopped: true,
    setGatewayLogRole: false,
    alarmEmails: ['floor@example.com'],
  });
  new PokerRoom(new Stack(app, 'Own'), 'Poker');
  const { table, signingSecret } = createData(new Stack(app, 'Kept'));
  new PokerRoom(new Stack(app, 'Given'), 'Poker', { data: { table, signingSecret } });
  for (const { stackName, template } of app.synth().stacks)
    templates.set(stackName, Template.fromJSON(template));
  return () => rmSync(outdir, { recursive: true });
}, 120_000);

test.each(['staging', 'constructor'])(
  'the unknown stage %s is refused with the names of the real ones',
  (name) => {
    expect(() => stageNamed(name)).toThrow(`There is no stage "${name}". The stages are dev, prod.`);
  },
);

test('the construct is a whole room by itself, data included', () => {
  expect(propertiesOf('Own', 'DynamoDB::Table')).toMatchObject([{ DeletionProtectionEnabled: true }]);
  expect(propertiesOf('Own', 'SecretsManager::Secret')).toHaveLength(2);
  expect(propertiesOf('Own', 'Lambda::Function')).toHaveLength(8);
});

test("a room that is given only a table and the tokens' secret makes and retains one for seals", () => {
  const made = Object.values(templates.get('Given').findResources('AWS::SecretsManager::Secret'));
  expect(made).toMatchObject([
    { DeletionPolicy: 'Retain', Properties: { Description: 'Signs the seals on wallets and hands' } },
  ]);
});

describe('after a restore', () => {
  test('the room refers only to the restored table', () => {
    expect(JSON.stringify(templates.get('Tapis-restored'))).not.toMatch(/ExportsOutput\w*Table/);
    const tables = propertiesOf('Tapis-restored', 'Lambda::Function').flatMap(
      ({ Environment }) => Environment.Variables.TAPIS_TABLE ?? [],
    );
    expect(tables).toEqual(Array(7).fill('tapis-restored'));
    expect(propertiesOf('Tapis-restored', 'Lambda::EventSourceMapping')[0].EventSourceArn).toBe(RESTORED);
  });

  test('the data stack keeps the first table and the exports that the running room still imports', () => {
    expect(propertiesOf('Tapis-restored-data', 'DynamoDB::Table')).toHaveLength(1);
    const outputs = Object.values(templates.get('Tapis-restored-data').findOutputs('*'));
    expect(outputs.filter(({ Export }) => Export)).toHaveLength(5);
  });

  test("a table's own ARN is refused in place of its stream's", () => {
    expect(() => restoredTable(new Stack(), RESTORED.split('/stream')[0])).toThrow(/is not the ARN of/);
  });
});

test('a stopped room can run no function', () => {
  const functions = propertiesOf('Tapis-restored', 'Lambda::Function');
  expect(functions.map((lambda) => lambda.ReservedConcurrentExecutions)).toEqual(Array(8).fill(0));
});

test("a stage can leave the region's log role alone", () => {
  expect(propertiesOf('Tapis-restored', 'ApiGateway::Account')).toEqual([]);
});

test("a stage's addresses are subscribed to its alarms", () => {
  expect(propertiesOf('Tapis-restored', 'SNS::Subscription')).toMatchObject([
    { Protocol: 'email', Endpoint: 'floor@example.com' },
  ]);
});
