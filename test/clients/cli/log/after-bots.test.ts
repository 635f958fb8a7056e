import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { seededRandom } from '../../../../clients/bots/random.ts';
import { playSeat } from '../../../../clients/bots/seat.ts';
import { chooseMove } from '../../../../clients/bots/strategy.ts';
import { botTable } from '../../../../clients/bots/tables.ts';
import { audit } from '../../../../clients/cli/log/audit.ts';
import { exportEvents } from '../../../../clients/cli/log/export-events.ts';
import { LIMITS, VARIANT_NAMES } from '../../../../domain/variants/variant.ts';
import { issueOperatorToken } from '../../../../infra/local/operator-token.ts';
import { localRoom } from '../../../support/local-room.ts';
import { recordedGuests, signalOf } from '../../../support/recorded-guest.ts';
import { scratchFolder } from '../../../support/scratch-folder.ts';
import { tapis } from '../../../support/server-process.ts';
import { run } from './audit-support.ts';

const [SEATS, HANDS, STARTING_CHIPS] = [3, 2, 1600];

async function playTable(url, variant, index, signal) {
  const players = await recordedGuests(url, SEATS, { signal });
  const settings = { ...botTable(variant, LIMITS[index % LIMITS.length]), seats: SEATS };
  const { id } = await players[0].client.createTable(settings);
  const random = seededRandom(index);
  const decide = (turn) => chooseMove(turn, random);
  const isDone = ({ lastHand }) => lastHand?.number >= HANDS;
  await Promise.all(players.map(({ client }) => playSeat(client, id, { decide, isDone })));
  for (const { client } of players) await expect.poll(() => client.wallet()).toMatchObject({ inPlay: 0 });
}

test('once bots have played every game on a real server, each source passes the audit and each hand replays', {
  timeout: 120_000,
}, async (context) => {
  const { url, dataDir } = await localRoom({ startingChips: STARTING_CHIPS });
  const signal = signalOf(context);
  for (const [index, variant] of VARIANT_NAMES.entries()) await playTable(url, variant, index, signal);

  const token = await issueOperatorToken(
    { dataDir },
    { roles: ['auditor'], name: 'auditor', lifeMs: 600_000 },
  );
  const [file, hands] = ['room.jsonl', 'room.phhs'].map((name) => join(scratchFolder(), name));
  writeFileSync(file, (await run(exportEvents, { source: { url, token } })).out);
  const reports = [];
  for (const source of [{ data: dataDir }, { url, token }, { file }]) {
    reports.push(JSON.parse((await run(audit, { ...source, json: true })).out));
  }
  const [report] = reports;
  const granted = VARIANT_NAMES.length * SEATS * STARTING_CHIPS;
  expect(report).toMatchObject({ ok: true, notices: [], chips: { granted, inPlay: 0 } });
  expect(report.hands).toBeGreaterThanOrEqual(VARIANT_NAMES.length * HANDS);
  expect(reports).toEqual([report, report, report]);

  writeFileSync(hands, (await tapis('export', '--data', dataDir, '--format', 'phh').exited).stdout);
  const replayed = (await tapis('replay', hands, '--json').exited).stdout.trim().split('\n');
  expect(replayed.map((line) => JSON.parse(line).status)).toEqual(Array(report.hands).fill('ok'));
});
