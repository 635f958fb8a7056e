import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { integrity } from '../../../../clients/cli/integrity/integrity.ts';
import { busyRoom } from '../../../domain/audit/busy-room.ts';
import { scratchFolder } from '../../../support/scratch-folder.ts';
import { tapis } from '../../../support/server-process.ts';
import { testRoom } from '../../../support/test-room.ts';
import { accepted, dealtTable } from '../../../support/test-table.ts';
import { run, served, storeAt } from '../log/audit-support.ts';

const DUMPS = 12;

async function reportOn(source) {
  const { code, out } = await run(integrity, { files: [], json: true, ...source });
  return { code, report: JSON.parse(out) };
}

test('a folder, an address and an export give one finding, and the hand in progress is not read', async () => {
  const data = scratchFolder();
  const { room, table, players } = await dealtTable({
    settings: { startingChips: 5000 },
    store: await storeAt({ data }),
    table: { buyIn: { min: 200, max: 200 }, stakes: { bigBlind: 2 } },
  });
  const [giver, taker] = players;
  for (let hand = 0; hand < DUMPS; hand++) {
    if ((await table.turn()).player === taker) await table.play('call');
    await table.play(190);
    await table.play((await table.turn()).moves.find(({ type }) => type === 'raise').min, 'fold');
    accepted(await table.send(giver, 'addChips', { amount: 190 }));
    await table.deal();
  }

  const { code, report } = await reportOn({ data });
  expect({ code, ...report }).toMatchObject({
    code: 1,
    hands: DUMPS,
    findings: [
      {
        kind: 'chip-dumping',
        players: [giver.id, taker.id],
        people: [{ name: 'A' }, { name: 'B' }],
        bigBlinds: 95 * DUMPS,
      },
    ],
  });
  expect(await reportOn(await served(room, 'auditor'))).toEqual({ code, report });

  const file = join(scratchFolder(), 'room.phhs');
  writeFileSync(file, (await tapis('export', '--data', data, '--format', 'phh').exited).stdout);
  const [{ players: _, ...finding }] = report.findings;
  expect(finding.hands[0]).toEqual({ tableId: table.id, number: expect.any(Number) });
  expect((await reportOn({ files: [file] })).report.findings).toMatchObject([
    { ...finding, players: ['A', 'B'] },
  ]);
});

test('stud, draw games and a sit-and-go are read, and draw games are counted apart', async () => {
  const { room } = await busyRoom({ variants: ['stud', 'badugi'] });
  const { code, report } = await reportOn(await served(room, 'auditor'));
  expect({ code, findings: report.findings }).toEqual({ code: 0, findings: [] });
  expect(report.drawHands).toBeGreaterThan(0);
  expect(report.hands).toBeGreaterThan(report.drawHands);
});

test("a room without hands exits 0, but a folder with no room or a token that is not an auditor's exits 2", async () => {
  const room = testRoom();
  expect(await run(integrity, { files: [], ...(await served(room, 'auditor')) })).toEqual({
    code: 0,
    out: 'There is no hand to judge.\n',
    err: '',
  });
  const refused = (cause) => ({ code: 2, report: { error: { message: expect.stringMatching(cause) } } });
  expect(await reportOn(await served(room, 'admin'))).toEqual(refused(/auditor/));
  expect(await reportOn({ data: join(scratchFolder(), 'nowhere') })).toEqual(refused(/nowhere/));
});
