import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { beforeAll, describe, expect, test } from 'vitest';
import { SOCKET_ACTIONS } from '../../../domain/protocol/commands.ts';
import { short } from '../../rehearsal/aws/cloudformation.ts';
import { SETTINGS, STACKS, SYNTH_TIMEOUT_MS, synthesized } from './assembly.ts';

// What the templates say that the rehearsal cannot show by running them.

let assembly = { folder: '', data: {}, room: {} };

beforeAll(async () => {
  assembly = await synthesized();
}, SYNTH_TIMEOUT_MS);

/** Spells references as `<Timers.Arn>` and joins strings, so that an expectation reads like the deployed value. */
function spell(value) {
  if (Array.isArray(value)) return value.map(spell);
  if (typeof value !== 'object') return value;
  if (value.Ref) return `<${short(value.Ref)}>`;
  if (value['Fn::GetAtt']) return `<${short(value['Fn::GetAtt'][0])}.${value['Fn::GetAtt'][1]}>`;
  if (value['Fn::ImportValue']) {
    const outputs = Object.values(assembly.data.Outputs);
    return spell(outputs.find(({ Export }) => Export?.Name === value['Fn::ImportValue']).Value);
  }
  if (value['Fn::Join']) return spell(value['Fn::Join'][1]).join(value['Fn::Join'][0]);
  return Object.fromEntries(Object.entries(value).map(([key, each]) => [key, spell(each)]));
}

const all = (type) =>
  Object.entries({ ...assembly.data.Resources, ...assembly.room.Resources })
    .filter(([, { Type }]) => Type === `AWS::${type}`)
    .map(([id, { Properties = {}, ...rest }]) => ({ id: short(id), ...rest, ...spell(Properties) }));
const find = (type, reference) => all(type).find(({ id }) => `<${id}>` === reference);
const lambda = (name) => find('Lambda::Function', `<${name}Function>`);
const triggerOf = (name) =>
  all('Lambda::EventSourceMapping').find(({ FunctionName }) => FunctionName === `<${name}Function>`);
const callersOf = (name) =>
  all('Lambda::Permission')
    .filter(({ FunctionName }) => FunctionName === `<${name}Function.Arn>`)
    .map(({ Principal, SourceArn }) => `${Principal} ${SourceArn.replace(/^arn:.*:<AWS::AccountId>:/, '')}`);

function routesOf(api) {
  return all('ApiGatewayV2::Route')
    .filter(({ ApiId }) => ApiId === api)
    .map((route) => {
      const integration = find('ApiGatewayV2::Integration', route.Target.replace('integrations/', ''));
      return { ...route, integration, target: integration.IntegrationUri.match(/<(\w+)Function\.Arn>/)[1] };
    });
}

const STAGE = '<SocketApi>.execute-api.<AWS::Region>.<AWS::URLSuffix>/live';
const NO_PROFILE = { AWS_CONFIG_FILE: 'none', AWS_SHARED_CREDENTIALS_FILE: 'none' };
const FUNCTIONS = ['Authorizer', 'Connection', 'Socket', 'Http', 'Stream', 'Webhook', 'Timer', 'Sweep'];

describe('the stacks', () => {
  test('need no look-up in an account', () => {
    expect(assembly.read('manifest.json').missing).toBeUndefined();
  });

  test('draw no finding from cdk-nag, not even a warning', () => {
    expect(assembly.read('validation-report.json').pluginReports).toEqual([]);
  });

  test('keep the data apart, in a stack that cannot be deleted by mistake', () => {
    expect(Object.keys(assembly.data.Resources).map(short)).toEqual(['Table', 'SigningSecret', 'SealSecret']);
    const { artifacts } = assembly.read('manifest.json');
    expect(artifacts[STACKS.data].properties.terminationProtection).toBe(true);
    expect(artifacts[STACKS.room].dependencies).toContain(STACKS.data);
  });

  test('never rename the table or a secret, which would replace them with empty ones', () => {
    expect(Object.keys(assembly.data.Resources)).toEqual([
      'TableCD117FA1',
      'SigningSecretCF7EC744',
      'SealSecret37372CE7',
    ]);
  });

  test('give no fixed name to what they retain, so that a failed first deployment can be tried again', () => {
    const retained = [assembly.data, assembly.room]
      .flatMap(({ Resources }) => Object.values(Resources))
      .filter(({ DeletionPolicy }) => DeletionPolicy === 'Retain');
    expect(retained.map(({ Type }) => Type)).toContain('AWS::SecretsManager::Secret');
    const names = retained.flatMap(({ Properties = {} }) =>
      Object.entries(Properties).filter(([key]) => key.endsWith('Name')),
    );
    expect(names.filter(([, name]) => !JSON.stringify(name).includes('AWS::StackId'))).toEqual([]);
  });

  test('keep both access logs under /aws/vendedlogs/', () => {
    const groups = Object.entries(assembly.room.Resources).filter(([id]) => id.includes('AccessLogs'));
    expect(groups.map(([, { Properties }]) => Properties.LogGroupName['Fn::Join'][1][0])).toEqual(
      Array(2).fill(expect.stringMatching(/^\/aws\/vendedlogs\//)),
    );
  });

  test("give both addresses and the secret's ARN as outputs", () => {
    expect(spell(assembly.room.Outputs)).toMatchObject({
      HttpUrl: { Value: '<HttpApi.ApiEndpoint>' },
      SocketUrl: { Value: `wss://${STAGE}` },
    });
    expect(spell(assembly.data.Outputs).SigningSecretArn.Value).toBe('<SigningSecret>');
  });

  test("have no wildcard in a grant but for a connection's id and the list of streams", () => {
    const wildcards = all('IAM::Policy')
      .flatMap(({ PolicyDocument }) => PolicyDocument.Statement)
      .flatMap(({ Action, Resource }) => [Resource].flat().map((resource) => `${Action} ${resource}`))
      .filter((grant) => grant.includes('*'))
      .map((grant) => grant.replace(/arn:.*:<AWS::AccountId>:/, ''));
    expect([...new Set(wildcards)].sort()).toEqual([
      'dynamodb:ListStreams *',
      'execute-api:ManageConnections <SocketApi>/live/DELETE/@connections/*',
      'execute-api:ManageConnections <SocketApi>/live/POST/@connections/*',
    ]);
  });

  test('protect the table, which streams new images and expires items', () => {
    expect(all('DynamoDB::Table')).toMatchObject([
      {
        DeletionPolicy: 'Retain',
        DeletionProtectionEnabled: true,
        PointInTimeRecoverySpecification: { PointInTimeRecoveryEnabled: true },
        BillingMode: 'PAY_PER_REQUEST',
        KeySchema: [
          { AttributeName: 'pk', KeyType: 'HASH' },
          { AttributeName: 'sk', KeyType: 'RANGE' },
        ],
        StreamSpecification: { StreamViewType: 'NEW_IMAGE' },
        TimeToLiveSpecification: { AttributeName: 'expiresAt', Enabled: true },
      },
    ]);
  });

  test('generate two plain signing secrets and keep them', () => {
    const secrets = all('SecretsManager::Secret');
    expect(secrets.map((secret) => [secret.GenerateSecretString, secret.DeletionPolicy])).toEqual(
      Array(2).fill([{ PasswordLength: 64, ExcludePunctuation: true }, 'Retain']),
    );
  });

  test('let only the function that signs seals read their secret, or know where it is', () => {
    const naming = (type) => all(type).filter((resource) => JSON.stringify(resource).includes('SealSecret'));
    expect(naming('IAM::Policy').map(({ Roles }) => Roles)).toEqual([['<HttpRole>']]);
    expect(naming('Lambda::Function').map(({ Role }) => Role)).toEqual(['<HttpRole.Arn>']);
    expect(all('SecretsManager::ResourcePolicy')).toEqual([]);
  });
});

describe('the WebSocket API', () => {
  test('routes each action, and anything else, to the socket function', () => {
    expect(find('ApiGatewayV2::Api', '<SocketApi>').RouteSelectionExpression).toBe('$request.body.action');
    expect(
      Object.fromEntries(routesOf('<SocketApi>').map(({ RouteKey, target }) => [RouteKey, target])),
    ).toEqual({
      $connect: 'Connection',
      $disconnect: 'Connection',
      $default: 'Socket',
      ...Object.fromEntries(SOCKET_ACTIONS.map((action) => [action, 'Socket'])),
    });
  });

  test('gives every route its own integration and leave to invoke it', () => {
    const routes = routesOf('<SocketApi>');
    expect(new Set(routes.map(({ Target }) => Target)).size).toBe(SOCKET_ACTIONS.length + 3);
    for (const { RouteKey, target } of routes) {
      expect(callersOf(target)).toContain(`apigateway.amazonaws.com <SocketApi>/*${RouteKey}`);
    }
  });

  test("fits its routes' permissions in the 20 KB of one function's policy", () => {
    const STATEMENT_BYTES = 600;
    expect(callersOf('Socket').length * STATEMENT_BYTES).toBeLessThan(20 * 1024);
  });

  test("has the region's log role set before its stage, which could not be made without one", () => {
    expect(find('ApiGatewayV2::Stage', '<SocketStage>').DependsOn.map(short)).toContain('GatewayAccount');
    expect(find('ApiGateway::Account', '<GatewayAccount>').DependsOn.map(short)).toEqual(['SocketApi']);
  });

  test('checks the ticket on $connect', () => {
    const guarded = routesOf('<SocketApi>').filter(({ AuthorizationType }) => AuthorizationType === 'CUSTOM');
    expect(guarded.map(({ RouteKey }) => RouteKey)).toEqual(['$connect']);
    const { AuthorizerId } = guarded[0];
    expect(find('ApiGatewayV2::Authorizer', AuthorizerId)).toMatchObject({
      AuthorizerType: 'REQUEST',
      IdentitySource: ['route.request.querystring.ticket'],
      AuthorizerUri: expect.stringContaining('<AuthorizerFunction.Arn>'),
    });
    expect(callersOf('Authorizer')).toEqual([
      `apigateway.amazonaws.com <SocketApi>/authorizers/${AuthorizerId}`,
    ]);
  });

  test('deploys its routes by itself, as the HTTP API does', () => {
    expect(all('ApiGatewayV2::Stage')).toMatchObject([
      { ApiId: '<SocketApi>', StageName: 'live', AutoDeploy: true },
      { ApiId: '<HttpApi>', StageName: '$default', AutoDeploy: true },
    ]);
  });
});

describe('the HTTP API', () => {
  test('sends everything under /v1 but preflights to the http function, in payload format 2', () => {
    expect(routesOf('<HttpApi>')).toMatchObject(
      ['GET', 'POST', 'PUT', 'PATCH', 'DELETE'].map((method) => ({
        RouteKey: `${method} /v1/{proxy+}`,
        target: 'Http',
        integration: { PayloadFormatVersion: '2.0' },
      })),
    );
    expect(callersOf('Http')).toContain('apigateway.amazonaws.com <HttpApi>/*/*/v1/{proxy+}');
  });

  test('lets a browser send a token, JSON and an idempotency key', () => {
    expect(find('ApiGatewayV2::Api', '<HttpApi>').CorsConfiguration).toMatchObject({
      AllowOrigins: ['*'],
      AllowHeaders: ['authorization', 'content-type', 'idempotency-key', 'tapis-protocol'],
    });
  });

  test('outwaits its function, as the WebSocket API does', () => {
    for (const name of ['Authorizer', 'Connection', 'Socket', 'Http'])
      expect(lambda(name).Timeout).toBeLessThan(29);
  });
});

describe('triggers', () => {
  test('the stream function gets only new commits and probes, and a bad one cannot block its shard for long', () => {
    const trigger = triggerOf('Stream');
    expect(trigger).toMatchObject({
      EventSourceArn: '<Table.StreamArn>',
      StartingPosition: 'TRIM_HORIZON',
      FunctionResponseTypes: ['ReportBatchItemFailures'],
      BisectBatchOnFunctionError: true,
      MaximumRetryAttempts: 5,
      MaximumRecordAgeInSeconds: 3600,
      DestinationConfig: { OnFailure: { Destination: '<FailedCommits.Arn>' } },
    });
    expect(trigger.FilterCriteria.Filters.map(({ Pattern }) => JSON.parse(Pattern))).toEqual([
      {
        eventName: ['INSERT'],
        dynamodb: { NewImage: { sk: { S: [{ prefix: 'commit#' }, { prefix: 'probe#' }] } } },
      },
    ]);
  });

  test('timers come from a standard queue without a batching window, and fail one by one into another', () => {
    const [trigger, queue] = [triggerOf('Timer'), find('SQS::Queue', '<Timers>')];
    expect(trigger).toMatchObject({
      EventSourceArn: '<Timers.Arn>',
      FunctionResponseTypes: ['ReportBatchItemFailures'],
    });
    expect(trigger.MaximumBatchingWindowInSeconds).toBeUndefined();
    expect(queue.FifoQueue).toBeUndefined();
    expect(queue.VisibilityTimeout).toBeGreaterThanOrEqual(6 * lambda('Timer').Timeout);
    expect(queue.RedrivePolicy).toEqual({ deadLetterTargetArn: '<FailedTimers.Arn>', maxReceiveCount: 5 });
  });

  test('a timer may re-arm itself any number of times', () => {
    expect(lambda('Timer').RecursiveLoop).toBe('Allow');
  });

  test('the sweep runs each minute', () => {
    expect(all('Events::Rule')).toMatchObject([
      { ScheduleExpression: 'rate(1 minute)', State: 'ENABLED', Targets: [{ Arn: '<SweepFunction.Arn>' }] },
    ]);
    expect(callersOf('Sweep')).toEqual(['events.amazonaws.com <EachMinute.Arn>']);
  });
});

describe('monitoring', () => {
  test('every log expires as the stage says, and each function writes JSON to its own', () => {
    expect(new Set(all('Logs::LogGroup').map(({ RetentionInDays }) => RetentionInDays))).toEqual(
      new Set([90]),
    );
    for (const name of FUNCTIONS)
      expect(lambda(name).LoggingConfig).toEqual({ LogFormat: 'JSON', LogGroup: `<${name}Logs>` });
  });

  test.each(['<SocketStage>', '<HttpApiDefaultStage>'])(
    '%s is throttled, and logs nothing that a caller wrote',
    (stage) => {
      const { AccessLogSettings, DefaultRouteSettings } = find('ApiGatewayV2::Stage', stage);
      expect(Object.keys(DefaultRouteSettings)).toEqual(['ThrottlingBurstLimit', 'ThrottlingRateLimit']);
      for (const field of Object.values(JSON.parse(AccessLogSettings.Format))) {
        expect(field).toMatch(
          /^\$context\.(requestId|requestTimeEpoch|identity\.sourceIp|routeKey|status|integrationLatency|error\.responseType|connectionId)$/,
        );
      }
    },
  );

  test('every alarm goes to a topic that lets CloudWatch publish', () => {
    expect(new Set(all('CloudWatch::Alarm').map(({ AlarmActions }) => `${AlarmActions}`))).toEqual(
      new Set(['<AlarmTopic>']),
    );
    expect(all('SNS::TopicPolicy')[0].PolicyDocument.Statement).toContainEqual(
      expect.objectContaining({ Effect: 'Allow', Principal: { Service: 'cloudwatch.amazonaws.com' } }),
    );
  });

  test('every alarm has its row in the operations guide', () => {
    const guide = readFileSync('docs/operations.md', 'utf8');
    const explained = [
      ...guide
        .split('## Alarms')[1]
        .split('\n## ')[0]
        .matchAll(/^\| `(\w+)` \|/gm),
    ];
    expect(explained.map(([, name]) => `${name}Alarm`)).toEqual(all('CloudWatch::Alarm').map(({ id }) => id));
  });

  test('a refused ticket is not counted as a crash', () => {
    const counted = find('CloudWatch::Alarm', '<CrashesAlarm>').Metrics.flatMap(
      ({ MetricStat }) => MetricStat?.Metric.Dimensions[0].Value ?? [],
    );
    expect(counted).toEqual(FUNCTIONS.slice(1).map((name) => `<${name}Function>`));
  });
});

describe('the functions', () => {
  test("run on Node 24 and Arm, with the stage's settings and no reserved concurrency", () => {
    for (const name of FUNCTIONS) {
      const { Runtime, Architectures, Environment, ReservedConcurrentExecutions } = lambda(name);
      expect([Runtime, Architectures, ReservedConcurrentExecutions]).toEqual([
        'nodejs24.x',
        ['arm64'],
        undefined,
      ]);
      expect(JSON.parse(Environment.Variables.TAPIS_SETTINGS)).toMatchObject(SETTINGS);
    }
  });

  test.concurrent.each(FUNCTIONS)('%s loads in a fresh process from its bundle alone', async (name) => {
    const { Environment, Metadata } = lambda(name);
    const variables = Object.entries(Environment.Variables).map(([key, value]) => [
      key,
      /_(URL|ENDPOINT)$/.test(key) ? 'http://127.0.0.1' : value,
    ]);
    // With no credentials, the bundle could not call AWS even if it tried to as it loads.
    const env = { ...Object.fromEntries(variables), AWS_EC2_METADATA_DISABLED: 'true', ...NO_PROFILE };
    const script = "import('./index.mjs').then(({ handler }) => console.log(typeof handler))";
    const cwd = join(assembly.folder, Metadata['aws:asset:path']);
    const { stdout } = await promisify(execFile)(process.execPath, ['--eval', script], { cwd, env });
    expect(stdout.trim()).toBe('function');
  });
});
