import { beforeAll, expect, test } from 'vitest';
import { smokeTest } from '../../scripts/smoke-steps.ts';
import { SYNTH_TIMEOUT_MS, synthesized } from '../infra/cloud/assembly.ts';
import { dynamoDbLocalMissing, startDynamoDbLocal } from '../support/dynamodb-local.ts';
import { describeNeeding } from '../support/needs.ts';
import { missingAmong } from '../support/programs.ts';
import { short } from './aws/cloudformation.ts';
import { runAClub } from './club-scene.ts';
import { playAHomeGame } from './home-game-scene.ts';
import { rehearse } from './rehearse.ts';
import * as scenes from './scenes.ts';
import { playATournament } from './tournament-scene.ts';

/** The CDK's event sources grant these beside what Lambda is documented to need. */
const SPARE_GRANTS = [
  /^StreamFunction sqs:GetQueue(Attributes|Url) .*:FailedCommits$/,
  /^(Timer|Webhook)Function sqs:(ChangeMessageVisibility|GetQueueUrl) .*:\1s$/,
];

describeNeeding(
  `the deployment, rehearsed on Node ${process.versions.node}`,
  dynamoDbLocalMissing ?? missingAmong('openssl'),
  () => {
    let assembly = { data: {}, room: {} };
    let dynamoDb = { url: '', async stop() {} };

    beforeAll(async () => {
      [assembly, dynamoDb] = await Promise.all([synthesized(), startDynamoDbLocal()]);
      return dynamoDb.stop;
    }, SYNTH_TIMEOUT_MS);

    test('plays poker with the grants that it has, and needs them all', { timeout: 120_000 }, () =>
      rehearse(assembly, dynamoDb.url, async (room) => {
        await smokeTest(room.url, { tokens: [], report() {} });
        await scenes.turnAwayABadTicket(room);
        await scenes.playWatchAndClose(room);
        await scenes.timeOutWithEveryoneGone(room);
        await scenes.rearmADistantDeadline(room);
        await scenes.sweepWithTheStreamDown(room);
        await scenes.refillAndHearTheCooldownEnd(room);
        await scenes.ban(room);
        await scenes.cashOutAnAbsentPlayer(room);
        await scenes.tellAWebhook(room);
        await scenes.liveAndBeErased(room);
        await scenes.sealAHandAndAWallet(room);
        await scenes.answerAProbe(room);
        await playATournament(room);
        await playAHomeGame(room);
        await runAClub(room);

        const unused = room.iam.unusedGrants();
        expect(unused.filter((grant) => !SPARE_GRANTS.some((spare) => spare.test(grant)))).toEqual([]);
        expect(room.lambdas.log.join('\n')).not.toMatch(/eyJ|forged|"[2-9TJQKA][cdhs]\\?"/);
        expectAlarmsToRead(room, 'OpenTables', 'OverdueTables');
      }),
    );

    /** A copy of the assembly, which `edit` changes by way of `find(name)` and `remove(name)`. */
    function broken(edit) {
      const { data, room } = structuredClone({ data: assembly.data, room: assembly.room });
      const resources = { ...data.Resources, ...room.Resources };
      const idOf = (name) => Object.keys(resources).find((id) => short(id) === name);
      edit({
        find: (name) => resources[idOf(name)].Properties,
        remove: (name) => delete room.Resources[idOf(name)],
      });
      return { ...assembly, data, room };
    }

    const openATable = async (room) => {
      const { client } = await scenes.guest(room, 'Host');
      await client.createTable({ variant: 'holdem', limit: 'no-limit', seats: 2, stakes: { bigBlind: 10 } });
    };

    test.for([
      [
        'a grant',
        ({ find }) => {
          const { Statement } = find('HttpRoleDefaultPolicy').PolicyDocument;
          const store = Statement.find(({ Action }) => Action.includes('dynamodb:PutItem'));
          store.Action = store.Action.filter((action) => action !== 'dynamodb:PutItem');
        },
        /^HttpFunction may not dynamodb:PutItem on arn:aws:dynamodb:/,
      ],
      [
        'a variable',
        ({ find }) => delete find('HttpFunction').Environment.Variables.TAPIS_SOCKET_URL,
        /variable TAPIS_SOCKET_URL is not set/,
      ],
      ['a route', ({ remove }) => remove('HttpApiPOSTv1proxy'), /no route for POST \/v1\/guests/],
      [
        "the gateway's leave to invoke a function",
        ({ remove }) => remove('SocketApiconnectRouteIntegrationPermission'),
        /may not invoke ConnectionFunction/,
      ],
      [
        "the table's sort key",
        ({ find }) => {
          find('Table').KeySchema.pop();
          find('Table').AttributeDefinitions.pop();
        },
        /HttpFunction logged .*ValidationException/,
      ],
    ])('fails without %s', async ([, edit, fault]) => {
      await expect(rehearse(broken(edit), dynamoDb.url, openATable)).rejects.toThrow(fault);
    });

    test('counts a failure that a function handles where its alarm looks', async () => {
      const misdirected = broken(({ find }) => {
        find('HttpFunction').Environment.Variables.TAPIS_TABLE = 'Elsewhere';
      });
      const rooms = [];
      const script = (room) => {
        rooms.push(room);
        return fetch(`${room.url}/v1/guests`, { method: 'POST', body: '{"name":"Guest"}' });
      };
      await expect(rehearse(misdirected, dynamoDb.url, script, { runsToTheEnd: true })).rejects.toThrow(
        /may not/,
      );
      expectAlarmsToRead(rooms[0], 'Failures');
    });
  },
);

function expectAlarmsToRead({ stacks, lambdas }, ...metricNames) {
  const published = lambdas.log.filter((line) => line.includes('"_aws"')).map((line) => JSON.parse(line));
  for (const name of metricNames) {
    const { Namespace, Dimensions } = stacks
      .all('CloudWatch::Alarm')
      .find(({ MetricName }) => MetricName === name);
    expect(published.find((line) => name in line)).toMatchObject({
      _aws: { CloudWatchMetrics: [{ Namespace, Dimensions: [Dimensions.map(({ Name }) => Name)] }] },
      ...Object.fromEntries(Dimensions.map(({ Name, Value }) => [Name, Value])),
    });
  }
}
