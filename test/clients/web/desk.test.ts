import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { describeInBrowser } from './support/in-browser.ts';
import { sidewaysScrolling } from './support/layout.ts';
import { oneHandBetween } from './support/web-room.ts';

describeInBrowser("the operator's desk", (web) => {
  async function deskWith(room, token) {
    const visitor = await web.visit(`${room.url}/#/desk`);
    const { page, button } = visitor;
    const dialog = page.getByRole('dialog');

    async function paste(text) {
      await page.getByLabel('Operator’s token').fill(text);
      await button('Open the desk').click();
    }

    async function submit(name, fields) {
      for (const [label, value] of Object.entries(fields)) await dialog.getByLabel(label).fill(value);
      await dialog.getByRole('button', { name, exact: true }).click();
    }

    async function act(name, fields) {
      await button(name).click();
      await submit(name, fields);
      await dialog.waitFor({ state: 'hidden' });
    }

    if (token) await paste(token);
    const open = (name) => page.getByRole('navigation', { name: 'Desk' }).getByRole('link', { name }).click();
    return { ...visitor, paste, submit, act, open, sees: (text) => page.getByText(text).first().waitFor() };
  }

  test("it opens only to an operator's token, which stays in the tab, and each empty list says so", async () => {
    const room = await web.room();
    const desk = await deskWith(room);
    for (const wrong of ['é', (await room.guest('North')).token, await room.token('auditor')]) {
      await desk.page.reload();
      await desk.paste(wrong);
      await desk.sees('That is not an admin’s or a backend’s token');
    }
    await desk.expectAccessible();
    await desk.paste(` "Bearer ${await room.token()}" `);
    const empty = {
      Bans: 'Nobody is banned.',
      Tables: 'No table is open.',
      Webhooks: 'The room has no webhooks.',
      Record: 'No operator has done anything yet.',
    };
    for (const [section, text] of Object.entries(empty)) {
      await desk.open(section);
      await desk.sees(text);
    }
    await desk.page.reload();
    await desk.sees(empty.Record);
    await (await desk.newTab('#/desk')).getByLabel('Operator’s token').waitFor();
    await desk.button('Leave the desk').click();
    await desk.page.reload();
    await desk.page.getByLabel('Operator’s token').waitFor();
  });

  test('a player is found, paid, banned for a time and erased, each on the record', async () => {
    const room = await web.room();
    const north = await room.guest('<b>North</b>');
    const { balance } = await north.wallet();
    const desk = await deskWith(room, await room.token('admin', 'floor'));
    const { page } = desk;
    const search = async (text) => {
      await page.getByLabel('Search for').fill(text);
      await desk.button('Find').click();
    };
    await search('South');
    await desk.sees('No player was found.');
    await search('<b>nor');
    await page.getByRole('link', { name: '<b>North</b>' }).click();
    await desk.sees('No hand has been played yet.');

    await desk.button('Adjust chips').click();
    await desk.submit('Adjust chips', { Chips: '250' });
    await desk.sees('Reason: type at least one character that shows.');
    await desk.submit('Adjust chips', { Chips: '0', Reason: 'Misdeal' });
    await desk.sees('Chips: that is not a value it can take.');
    await desk.expectAccessible();
    await desk.submit('Adjust chips', { Chips: '250' });
    await page.getByRole('row', { name: /Adjustment Misdeal \+250/ }).waitFor();
    expect((await north.wallet()).balance).toBe(balance + 250);

    await desk.act('Ban', { Reason: 'Abuse' });
    await desk.sees(/Banned until .* · Abuse/);
    const [{ ban }] = (await (await room.admin()).playersPage({ banned: true })).items;
    expect((ban.until - Date.now()) / 3_600_000).toBeCloseTo(24, 1);
    await (await web.returning(north, room.url)).page
      .getByText(/You are banned from this room until/)
      .waitFor();
    await desk.expectAccessible();
    expect(await sidewaysScrolling(page)).toEqual([]);

    await desk.open('Bans');
    await page.getByRole('link', { name: '<b>North</b>' }).click();
    await desk.act('Lift the ban', { Reason: 'Apologised' });
    await desk.act('Erase', { Reason: 'Asked by mail' });
    await desk.sees('This player has been erased.');
    expect(await page.locator('main').textContent()).not.toContain('North');

    await desk.open('Record');
    await expect
      .poll(() => page.getByRole('listitem').allTextContents())
      .toEqual(
        [
          /^Erasure.*Asked by mail.*floor/,
          /^Ban lifted.*Apologised/,
          /^Ban.*Abuse.*until/,
          /^Adjustment.*Misdeal.*\+250/,
        ].map((pattern) => expect.stringMatching(pattern)),
      );
    expect(await sidewaysScrolling(page)).toEqual([]);
  });

  test("a private table's results and chat are read, and it is closed, but its hands take an auditor", async () => {
    const room = await web.room();
    const host = await room.guest('North');
    const { id, lines } = await oneHandBetween(host, await room.guest('South'));
    await lines[1].chat(id, '<i>you cheat</i>');
    const desk = await deskWith(room, await room.token());
    const { page } = desk;
    await desk.open('Tables');
    await page.getByLabel('Id of any table').fill('nothing');
    await desk.button('Find').click();
    await desk.sees('There is no such table.');

    await desk.open('Tables');
    await page.getByRole('link', { name: 'Friday' }).click();
    await desk.sees('<i>you cheat</i>');
    await page.getByRole('cell', { name: '+5' }).waitFor();
    await desk.expectAccessible();
    expect(await sidewaysScrolling(page)).toEqual([]);
    await desk.act('Close the table', { Reason: 'Dispute' });
    await desk.sees(/Closed/);
    expect((await host.table(id)).status).toBe('closed');

    await page.getByRole('link', { name: 'History' }).click();
    await desk.sees('This table is private.');
    await desk.button('Leave the desk').click();
    await desk.paste(await room.token(['admin', 'auditor'], 'floor'));
    await desk.button('Last step').click();
    await expect
      .poll(() =>
        page.locator('.seat.winner .card').evaluateAll((cards) => cards.map((card) => card.ariaLabel)),
      )
      .toEqual([expect.stringContaining(' of '), expect.stringContaining(' of ')]);
  });

  test("a webhook's secret is shown once and its failures are listed, and a revoked token is shut out", async () => {
    const receiver = createServer((_, response) => response.writeHead(503).end());
    await once(receiver.listen(0, '127.0.0.1'), 'listening');
    onTestFinished(() => receiver.close().closeAllConnections());
    const room = await web.room();
    const studio = await deskWith(room, await room.token('backend', 'studio'));
    await studio.open('Webhooks');
    await studio.sees('That is closed to you.');

    const desk = await deskWith(room, await room.token());
    await desk.open('Webhooks');
    await desk.button('Add a webhook').click();
    await desk.submit('Add a webhook', { Address: 'nowhere', Reason: 'Scores' });
    await desk.sees('Address: that is not a value it can take.');
    await desk.submit('Add a webhook', { Address: `http://127.0.0.1:${receiver.address().port}/hook` });
    expect(await desk.page.getByRole('textbox', { name: 'Signing secret' }).inputValue()).toMatch(/^whsec_/);
    await room.guest('North');
    await desk.sees(/player\.created.*503.*next at/);
    await desk.expectAccessible();
    expect(await sidewaysScrolling(desk.page)).toEqual([]);
    await desk.act('Remove', { Reason: 'Dead' });
    await desk.sees('The room has no webhooks.');

    await desk.open('Tokens');
    await desk.act('Revoke a token', { 'The token’s name': 'studio', Reason: 'Leaked' });
    await studio.open('Players');
    await studio.sees('This device has been signed out.');
  });
});
