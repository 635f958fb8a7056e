import { readFile } from 'node:fs/promises';
import { expect, test } from 'vitest';
import { describeInBrowser, HOLDEM } from './support/in-browser.ts';
import { sidewaysScrolling } from './support/layout.ts';
import { oneHandBetween } from './support/web-room.ts';

describeInBrowser('the way back to a game', (web) => {
  test('a closed private table is still listed, with its hands, its replayer and its results', async () => {
    const room = await web.room();
    const [host, guest] = [await room.guest('=1+1'), await room.guest('Zoé with a longish name')];
    const { id, lines, hostNet } = await oneHandBetween(host, guest, { spectators: false });
    await lines[0].host.close(id);
    const { page, button, expectAccessible } = await web.returning(guest, room.url);
    const guestNet = hostNet > 0 ? '-5' : '+5';

    await page.getByRole('banner').getByRole('link', { name: 'My games' }).click();
    await page
      .getByRole('listitem')
      .filter({ hasText: /Friday.*Private.*Closed/ })
      .waitFor();
    await expectAccessible();
    expect(await sidewaysScrolling(page)).toEqual([]);

    await page.getByRole('tab', { name: 'Statistics' }).click();
    await expect
      .poll(() => page.getByRole('cell').allTextContents())
      .toEqual(['Texas hold’em', '1', guestNet]);
    await page.getByRole('img', { name: `Net chips stand at ${guestNet}.` }).waitFor();
    await expectAccessible();
    expect(await sidewaysScrolling(page)).toEqual([]);

    await page.getByRole('tab', { name: 'Hands' }).click();
    await page.getByRole('listitem').getByText(guestNet, { exact: true }).waitFor();
    await page.getByRole('link', { name: 'Friday · Hand 1' }).click();
    await button('Last step').click();
    await page.getByText('Shuffle checked in this browser').waitFor();

    await page.goBack();
    await page.getByRole('tab', { name: 'Tables' }).click();
    await page.getByRole('link', { name: 'Results' }).click();
    const figures = page.locator('.results td.number');
    await expect
      .poll(() => figures.allTextContents())
      .toEqual(['+5', '200', '205', '0', '1', '-5', '200', '195', '0', '1']);
    await expectAccessible();
    expect(await sidewaysScrolling(page)).toEqual([]);
    const [file] = await Promise.all([page.waitForEvent('download'), button('Download as CSV').click()]);
    const csv = await readFile(await file.path(), 'utf8');
    expect(csv).toMatch(/^\uFEFF[^\uFEFF]*$/);
    expect(csv).toContain("'=1+1");
    expect(csv).toContain('Zoé');
  });

  test("a newcomer's lists say that they are empty, and another's private results are refused", async () => {
    const room = await web.room();
    const host = await room.guest('North');
    const { id } = await oneHandBetween(host, await room.guest('South'));
    const { page } = await web.returning(await room.guest('East'), `${room.url}/#/games`, {
      locale: 'fr-FR',
      viewport: { width: 390, height: 760 },
    });
    await page.getByText(/Les tables où vous jouez/).waitFor();
    for (const name of ['Mains', 'Statistiques']) {
      await page.getByRole('tab', { name }).click();
      await page.getByRole('tabpanel', { name }).getByText('Aucune main n’a encore été jouée.').waitFor();
    }

    await page.goto(`${room.url}/#/results/${id}`);
    await page
      .getByRole('alert')
      .getByText(/table est privée/)
      .waitFor();
    expect(await page.locator('main').textContent()).not.toMatch(/Friday|North/);

    await page.goto(`${room.url}/#/table/${(await host.createTable({ ...HOLDEM, seats: 6 })).id}`);
    await page.getByRole('link', { name: 'Résultats' }).click();
    await page.getByText('Personne ne s’est encore assis à cette table.').waitFor();
  });
});
