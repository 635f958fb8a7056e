import { expect, test } from 'vitest';
import { checkFile } from '../../clients/cli/hands/check-files.ts';
import { TapisClient } from '../../clients/sdk/index.ts';
import { issueOperatorToken } from '../../infra/local/operator-token.ts';
import { recorded } from './release.ts';
import { reopenRelease } from './reopen.ts';

test("every copy of the release's data gets the same key, and each of its hands is sealed and replays", async () => {
  const [room, copy] = [await reopenRelease(), await reopenRelease()];
  const grant = { roles: ['auditor'], name: 'auditor', lifeMs: 60_000 };
  const auditor = new TapisClient(room.url, await issueOperatorToken({ dataDir: room.data }, grant));
  const { keys } = await (await fetch(`${copy.url}/v1/keys`)).json();
  const findings = [];
  for (const { stream } of recorded.report.heads.filter((head) => head.stream.startsWith('table/'))) {
    const tableId = stream.slice('table/'.length);
    for (const { number } of (await auditor.handsPage(tableId)).items) {
      const hand = await auditor.hand(tableId, number);
      findings.push(await checkFile({ hand, seals: [hand.seal], keys: [] }, keys));
    }
  }
  expect(findings.length).toBeGreaterThanOrEqual(recorded.report.hands);
  expect(findings.filter(({ status }) => status !== 'ok')).toEqual([]);
});
