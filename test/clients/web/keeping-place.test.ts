import { expect, test } from 'vitest';
import { shove } from '../../promises/play.ts';
import { describeInBrowser, HOLDEM } from './support/in-browser.ts';
import { botTable } from './support/web-room.ts';

const SMALL_PHONE = { viewport: { width: 360, height: 640 } };

const isInView = (target) =>
  target.evaluate((element) => {
    const { top, bottom } = element.getBoundingClientRect();
    return top >= 0 && bottom <= innerHeight;
  });

describeInBrowser('The page keeps its place', (web) => {
  test('two tabs are one guest, who sees a seat taken in the other and is asked before signing out', async () => {
    const room = await web.room();
    const table = await botTable(room, { ...HOLDEM, name: 'Corner' });
    await table.connection.host.pause(table.id);
    const north = await web.visit(`${room.url}/#/table/${table.id}`);
    const other = await north.newTab();
    await other.getByLabel('Your name at the table').fill('Second');
    await north.enter('North');
    await other.getByRole('button', { name: /North.*Preferences/ }).waitFor();
    await north.sit(2, 200);
    await other
      .getByRole('navigation', { name: 'Your tables' })
      .getByRole('link', { name: 'Corner' })
      .waitFor();

    await north.button(/Preferences/).click();
    await north.button('Sign out').click();
    await north.page.getByText('its 1,600 chips for good').waitFor();
    await north.button('Cancel').click();
    await north.page.reload();
    await north.page.locator('.seat.own').waitFor();
  });

  test('a host finds who is muted and removed after a reload, and those removed are told', async () => {
    const room = await web.room();
    const [host, watcher, player] = await Promise.all(['Host', 'Watcher', 'Player'].map(room.guest));
    const { id } = await host.createTable({ ...HOLDEM, seats: 2 });
    const [hosting, watching, playing] = await Promise.all(
      [host, watcher, player].map((guest) => web.returning(guest, `${room.url}/#/table/${id}`)),
    );
    await playing.sit(1);
    await watching.page.getByLabel('Message').fill('Hello');
    await watching.button('Send').click();
    await hosting.page.getByRole('tab', { name: 'Host' }).click();
    for (const name of ['Mute Watcher', 'Remove Watcher', 'Remove Player'])
      await hosting.button(name).click();
    await watching.page.getByRole('main').getByText('The host has removed you').waitFor();
    await playing.notice('Your chips are back in your wallet');

    await hosting.page.reload();
    await hosting.page.getByRole('tab', { name: 'Host' }).click();
    for (const name of ['Unmute Watcher', 'Readmit Watcher', 'Readmit Player'])
      await hosting.button(name).waitFor();
  });

  test('an invitation to a full table without spectators leads to its waiting list, through a reload, and to a seat', async () => {
    const room = await web.room();
    const table = await botTable(room, { ...HOLDEM, name: 'Corner', private: true, spectators: false });
    await table.connection.host.pause(table.id);
    const { page, button } = await web.returning(
      await room.guest('North'),
      `${room.url}/#/invitation/${table.invitationCode}`,
    );
    await button('Take a seat').waitFor();
    const other = await room.guest('Other');
    await other.acceptInvitation(table.invitationCode);
    const line = await other.connect();
    await line.sit(table.id, { buyIn: 100 });
    await button('Join the waiting list').click();
    await page.getByText('You are 1st on the waiting list.').waitFor();

    await page.goto(room.url);
    await page.getByRole('navigation', { name: 'Your tables' }).getByRole('link', { name: 'Corner' }).click();
    await line.leave(table.id);
    await page.getByText('A seat is held for you for').waitFor();
    await button('Take a seat').click();
    await button('Sit down').click();
    await page.locator('.seat.own').waitFor();
  });

  test('picked discards survive a visit to the lobby, where a small phone shows the cue however far it is scrolled', async () => {
    const { north, page, rival } = await web.headsUp(
      await web.room(),
      { variant: 'five-card-draw' },
      SMALL_PHONE,
    );
    await rival('call');
    await north.callUntil(north.button('Stand pat'));
    const [card] = await north.ownCards();
    await north.button(card).click();
    await page.getByRole('link', { name: 'Back to the lobby' }).click();
    await page.getByRole('link', { name: 'Go to the table' }).waitFor();
    await page.mouse.wheel(0, 2000);
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(100);
    const cue = page.getByRole('link', { name: /^Your turn/ });
    expect(await isInView(cue)).toBe(true);
    await cue.click();
    await north.button('Discard 1 card').waitFor();
  });

  test('older hands stay open when another ends, and on a phone the one that is tapped comes into view', async () => {
    const room = await web.room();
    const { table, page, client } = await web.headsUp(room, {}, SMALL_PHONE);
    const own = await client.connect();
    async function foldHands(count) {
      for (let hand = 0; hand < count; hand++) {
        const { turn, number } = (await own.watch(table.id)).hand;
        const line = turn.seat === 0 ? table.connection : own;
        await line.act(table.id, (await line.watch(table.id)).you.turn.id, { type: 'fold' });
        await own.waitFor(table.id, (view) => view.hand?.number > number);
      }
    }
    await foldHands(22);
    await page.getByRole('link', { name: 'History' }).click();
    await page.getByRole('button', { name: 'Show older' }).click();
    const hands = page.locator('.past-hand');
    await hands.nth(21).waitFor();
    const count = await hands.count();
    await foldHands(1);
    await hands.nth(count).click();
    await page
      .getByText(/Hand 1$/)
      .first()
      .waitFor();
    await expect.poll(() => isInView(page.locator('.stage'))).toBe(true);
  });

  test("on a phone, a new table's link and a sit-and-go's result are in view, and its chat stays open", async () => {
    const room = await web.room();
    const north = await web.returning(await room.guest('North'), room.url, SMALL_PHONE);
    const { page, button } = north;
    await button('New table').click();
    await page.getByLabel('Kind').selectOption('Sit-and-go');
    await page.getByLabel('Seats').selectOption('2');
    await page.getByLabel('Private').check();
    await button('Create the table').click();
    const link = page.getByRole('textbox', { name: 'Invitation link' });
    expect(await isInView(link)).toBe(true);

    const rival = await room.guest('Rival');
    const { id } = await rival.acceptInvitation((await link.inputValue()).split('/').at(-1));
    const line = await rival.connect();
    line.on('turn', (turn) => turn.act(shove(turn)));
    await line.sit(id, { buyIn: 100 });
    await north.sit(2);
    const places = page.getByRole('list', { name: 'Places' }).getByText('1st');
    await north.callUntil(places);
    await expect.poll(() => isInView(places)).toBe(true);
    await north.dealerSays('and is all-in');
    await page.getByLabel('Message').fill('Good game');
    await button('Send').click();
    await page.locator('.chat-line').waitFor();
  });
});
