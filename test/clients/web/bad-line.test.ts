import { expect, test } from 'vitest';
import { badLine } from './support/bad-line.ts';
import { describeInBrowser, HOLDEM } from './support/in-browser.ts';
import { botTable } from './support/web-room.ts';

describeInBrowser('On a bad line', (web) => {
  test('a dead socket is noticed in five seconds, and a move made meanwhile waits in plain sight and then stands', async () => {
    const room = await web.room();
    const line = await badLine(room.url);
    const { north, page, rival, view } = await web.headsUp(room, {}, { url: line.url });
    await rival(30);
    await north.button('Call 20').and(page.locator('[aria-disabled=false]')).waitFor();
    line.become('silent');
    const lostAt = Date.now();
    await north.notice('Connection lost');
    expect(Date.now() - lostAt).toBeLessThan(5000);

    await north.button('Call 20').click();
    await page.getByText('Sending…').waitFor();
    line.become('good');
    await north.dealerSays(/^Flop$/);
    expect((await view()).hand.pots).toMatchObject([{ amount: 60 }]);
  });

  test('a hand that ended while the line was down is told afterwards', async () => {
    const room = await web.room();
    const line = await badLine(room.url);
    const { north, page, rival, view } = await web.headsUp(room, {}, { url: line.url });
    const { number } = (await view()).hand;
    line.become('down');
    await north.notice('Connection lost');
    await rival('fold');
    await expect.poll(async () => (await view()).hand?.number).toBe(number + 1);
    line.become('good');
    await north.notice(new RegExp(`Hand ${number} ended while you were away: .North. wins 10`));
    await page
      .locator('.last-hand')
      .getByText(/North. wins 10/)
      .waitFor();
  });

  test('a new table whose answer is lost says so, and trying again makes no second one', async () => {
    const room = await web.room();
    const [line, guest] = [await badLine(room.url), await room.guest('North')];
    const { page, button } = await web.returning(guest, line.url);
    await button('New table').click();
    line.become('one-way');
    await button('Create the table').click();
    await page.getByRole('dialog').getByText('The room cannot be reached.').waitFor();
    line.become('good');
    await button('Create the table').click();
    await button('Sit here, seat 1').waitFor();
    expect((await guest.lobbyPage()).items).toHaveLength(1);
  });

  test('a page that cannot load says so, and loads once it can', async () => {
    const room = await web.room();
    const [line, table] = [await badLine(room.url), await botTable(room, HOLDEM)];
    const { page, button } = await web.returning(await room.guest('North'), line.url);
    await page.getByRole('link', { name: 'Go to the table' }).waitFor();
    line.become('down');
    await page.getByRole('tab', { name: 'Razz' }).click();
    await page.getByText('The room cannot be reached.').waitFor();
    await page.evaluate((id) => location.assign(`#/table/${id}`), table.id);
    await page.getByText('Still trying…').waitFor();
    line.become('good');
    await button('Sit here, seat 2').waitFor();
  });

  test("a countdown goes by the room's clock, on a device that is three hours out, and fits a small phone in French", async () => {
    const room = await web.room();
    const guest = await room.guest('North');
    const [admin, { player }] = [await room.admin(), await guest.me()];
    await admin.adjust(player.id, -1600, 'Lost');
    await guest.refill();
    await admin.adjust(player.id, -1600, 'Lost again');
    const { page } = await web.returning(guest, room.url, {
      locale: 'fr-FR',
      viewport: { width: 360, height: 640 },
    });
    await page.addInitScript(() => {
      const { now } = Date;
      Date.now = () => now() + 3 * 3_600_000;
    });
    await page.reload();
    await page
      .locator('.top-bar')
      .getByRole('button', { name: /^Recharge dans (4:00:00|3:5\d:\d\d)$/ })
      .waitFor();
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  });
});
