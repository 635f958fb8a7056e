import { cpSync, rmSync } from 'node:fs';
import { expect, test } from 'vitest';
import { verify } from '../../../clients/cli/hands/verify.ts';
import { scratchFolder } from '../../support/scratch-folder.ts';
import { run } from '../cli/log/audit-support.ts';
import { describeInBrowser } from './support/in-browser.ts';
import { sidewaysScrolling } from './support/layout.ts';
import { oneHandBetween } from './support/web-room.ts';

describeInBrowser('seals and reports', (web) => {
  async function verifyDownload({ page, button }, name, url) {
    const [download] = await Promise.all([page.waitForEvent('download'), button(name).click()]);
    const files = [await download.path()];
    const { out } = await run((options, terminal) => verify(files, options, terminal), { url, json: true });
    return JSON.parse(out);
  }

  test('a restore raises an alarm that outlasts a reload, and the download convicts the room', async () => {
    const [room, copy] = [await web.room(), scratchFolder()];
    const client = await room.guest('North');
    const { id } = (await client.me()).player;
    const admin = await room.admin();
    await room.restart(async () => cpSync(room.dataDir, copy, { recursive: true }));
    await admin.adjust(id, 500, 'A prize');
    const north = await web.returning(client, `${room.url}/#/account`);
    const { page, button } = north;
    await page.getByText('1 seal is kept here.').waitFor();

    await page.goto('about:blank');
    await room.restart(async () => {
      rmSync(room.dataDir, { recursive: true });
      cpSync(copy, room.dataDir, { recursive: true });
    });
    await admin.adjust(id, 5, 'A smaller prize');
    for (const open of [() => page.goto(room.url), () => page.reload()]) {
      await open();
      await north.notice('This room has sent two seals that contradict each other.');
    }
    await page.getByRole('link', { name: 'See my seals' }).click();
    expect(await verifyDownload(north, 'Download my seals', room.url)).toMatchObject({
      status: 'contradicted',
      seals: [{ balance: 2100 }, { balance: 1605 }],
    });
    await north.expectAccessible();
    expect(await sidewaysScrolling(page)).toEqual([]);

    await button('Start afresh').click();
    await page.getByRole('dialog').getByRole('button', { name: 'Start afresh' }).click();
    await page.getByText('1 seal is kept here.').waitFor();
    expect([await page.locator('.seal-alarm').count(), north.faults]).toEqual([0, []]);
  });

  test('on plain http a hand says that its seal is unchecked, and its report leads the admin to the replayer', async () => {
    const room = await web.room();
    const client = await room.guest('North');
    const { id } = await oneHandBetween(client, await room.guest('South'));
    const north = await web.returning(
      client,
      `${room.url.replace('127.0.0.1', 'lan.test')}/#/history/${id}/1`,
    );
    await north.page.getByText('Seal not checked in this browser').waitFor();
    expect(await verifyDownload(north, 'Download JSON', room.url)).toMatchObject({
      status: 'ok',
      seals: [{ hand: 1 }],
    });
    await north.button('Report hand 1').click();
    await north.page.getByLabel('What looked wrong?').fill('<img src=x> folded at once');
    await north.button('Send to the admin').click();
    await north.notice('Your report has been sent.');
    await north.page.evaluate(() => location.assign('#/account'));
    await north.page.getByText('This browser cannot check signatures here').waitFor();
    await north.page.getByText('2 seals are kept here.').waitFor();
    expect(north.faults).toEqual([]);

    const { page, button } = await web.visit(`${room.url}/#/desk/reports`);
    await page.getByLabel('Operator’s token').fill(await room.token());
    await button('Open the desk').click();
    await page.getByText('<img src=x> folded at once').waitFor();
    await page.getByRole('link', { name: /^Hand 1 at table/ }).click();
    await page.getByText('The room’s seal is genuine').waitFor();
    await page.goBack();
    await button('Dismiss').click();
    await page.getByLabel('Reason').fill('A fair fold');
    await page.getByRole('dialog').getByRole('button', { name: 'Dismiss' }).click();
    await page.getByText('No hand has been reported.').waitFor();
  });
});
