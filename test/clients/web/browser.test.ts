import { readFile } from 'node:fs/promises';
import { expect, test } from 'vitest';
import { VARIANT_NAMES } from '../../../domain/variants/variant.ts';
import { describeInBrowser, HOLDEM } from './support/in-browser.ts';
import {
  copyButtonToEverySeat,
  everywhere,
  lastCallAt,
  ON_THE_FELT,
  overlapsAmong,
  unreadIn,
} from './support/layout.ts';
import { loopbackIssuer } from './support/loopback-issuer.ts';
import { botTable, passively } from './support/web-room.ts';

const OMAHA = { variant: 'omaha-hi-lo', limit: 'no-limit', stakes: { bigBlind: 10 } };
const STUD = { variant: 'stud-hi-lo', limit: 'fixed-limit', stakes: { ante: 1, bringIn: 3, smallBet: 10 } };
const PHONE = { viewport: { width: 390, height: 760 } };

describeInBrowser('The web client', (web) => {
  /** North, in the second seat of a bot's table, with a hand dealt. */
  async function facingBot(room, settings, { choose, ...options } = {}) {
    const table = await botTable(room, settings, { choose });
    const north = await web.visit(`${room.url}/#/table/${table.id}`, options);
    await north.enter('North');
    await north.sit(2);
    await table.dealOneHand();
    return { table, north, result: north.page.locator('.result') };
  }

  test('two browsers create a table, chat in HTML, pre-act, reload and reach a showdown', async () => {
    const room = await web.room();
    const [name, line] = ['<img src=x onerror=alert(1)>', '<script>alert(2)</script><b>hello</b>'];
    const north = await web.visit(room.url);
    await north.button('Play as a guest').waitFor();
    await north.expectAccessible();
    await north.enter('North');
    await north.button('New table').click();
    await north.page.getByLabel('Name (optional)').fill('Corner');
    await north.page.getByText('More options').click();
    await north.page.getByLabel('Seconds a turn').fill('600');
    await north.expectAccessible();
    await north.button('Create the table').click();
    await north.sit(1, 300);
    expect(await north.page.locator('.seat.own .seat-stack').textContent()).toBe('Stack 300');

    const south = await web.visit(room.url, { reducedMotion: 'no-preference' });
    await south.enter(name);
    await south.page.getByRole('list', { name: 'Players' }).getByText('North').waitFor();
    await south.expectAccessible();
    await south.page.getByRole('link', { name: 'Go to the table' }).click();
    await south.sit(4);
    await south.page.getByLabel('Message').fill(line);
    await south.button('Send').click();
    expect(await north.page.locator('.chat-line').textContent()).toBe(`${name} ${line}`);
    expect(await north.page.locator('.seat:not(.own) .seat-name').textContent()).toBe(name);
    expect(await north.page.locator('main :is(img, script, b)').count()).toBe(0);

    await north.dealerSays('Preflop');
    await north.page.getByRole('tab', { name: 'Host' }).click();
    await north.button('Pause the game').click();
    await south.page.locator('.felt-message', { hasText: 'paused' }).waitFor();
    const [first, second] = (await north.button('Call 5').isVisible()) ? [north, south] : [south, north];
    await second.button('Call any').click();
    await second.page.getByRole('button', { name: 'Call any', pressed: true }).waitFor();
    await expect.poll(() => first.page.title(), { timeout: 30_000 }).toContain('Your turn');
    await north.expectAccessible();
    await first.page.getByRole('button', { name: 'Pot', exact: true }).click();
    await first.button('Raise to 30').click();
    await first.dealerSays(/calls 20/);
    await south.dealerSays('Flop');

    const cards = await south.ownCards();
    expect(cards).toEqual([expect.stringContaining(' of '), expect.stringContaining(' of ')]);
    await south.page.reload();
    await south.page.getByRole('region', { name: 'Board' }).waitFor();
    expect(await south.ownCards()).toEqual(cards);

    await Promise.all([north, south].map((player) => player.callUntil(player.page.locator('.result'))));
    await north.dealerSays('Showdown');
    expect(await north.page.locator('.result').textContent()).toMatch(/wins (57|29|28) \S/);
    expect(await north.page.locator('.card.winning').count()).toBeGreaterThanOrEqual(5);
    expect(await north.page.locator('.seat .card.face').count()).toBe(4);
    expect([...north.faults, ...south.faults]).toEqual([]);
  });

  test('the cards clicked in a draw are replaced, and the hand is replayed, checked and downloaded', async () => {
    const room = await web.room();
    const { north, result } = await facingBot(room, { ...HOLDEM, variant: 'five-card-draw' });
    const { page } = north;
    await north.callUntil(north.button('Stand pat'));
    const dealt = await north.ownCards();
    const line = page.locator('.line-cardsDealt');
    expect(await line.ariaSnapshot()).toContain(`is dealt ${dealt.join(', ')}`);
    expect(await line.locator('.inline-card').count()).toBe(5);
    for (const card of [dealt[0], dealt[3]]) await north.button(card).click();
    await north.button('Discard 2 cards').click();
    await north.callUntil(result);
    const drawn = await north.ownCards();
    expect(drawn).toHaveLength(5);
    expect(dealt.filter((card) => !drawn.includes(card))).toEqual([dealt[0], dealt[3]]);
    const outcome = await result.textContent();

    await page.getByRole('link', { name: 'History' }).click();
    await page.getByText('Shuffle checked in this browser, with your cut').waitFor();
    expect(await north.ownCards()).toEqual([]);
    for (let step = 0; step < 3; step++) await north.button('Next step').click();
    expect(await north.ownCards()).toEqual(dealt);
    await north.button('Last step').click();
    expect(await result.textContent()).toBe(outcome);
    await north.expectAccessible();
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      north.button('Download PHH').click(),
    ]);
    expect(await readFile(await download.path(), 'utf8')).toContain('North');
    expect(north.faults).toEqual([]);
  });

  test('a stud hand on a phone shows an opponent’s four up cards and hides the other three', async () => {
    const room = await web.room();
    const stud = { variant: 'stud', limit: 'fixed-limit', stakes: { ante: 1, bringIn: 3, smallBet: 10 } };
    const { north, result } = await facingBot(room, stud, PHONE);
    const { page } = north;
    await north.callUntil(page.locator('.seat.own .dealt').nth(6));
    const opponent = page.locator('.seat:not(.own)');
    expect(await opponent.getByRole('img', { name: 'face up' }).count()).toBe(4);
    expect(await opponent.getByRole('img', { name: 'face-down' }).count()).toBe(3);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
    await north.callUntil(result);
    expect(await opponent.locator('.card.face').count()).toBe(7);

    await north.button(/Preferences/).click();
    await page.getByRole('dialog').getByLabel('Language').selectOption('Français');
    await north.button('Fermer').click();
    expect(await result.textContent()).toContain('gagne');
    expect(await page.getByRole('heading', { level: 1 }).textContent()).toBe('Stud à sept cartes');
    expect(await page.locator('html').getAttribute('lang')).toBe('fr');
    await north.expectAccessible();
    expect(north.faults).toEqual([]);
  });

  test('a player who has run out refills, and then sees the wait for the next', async () => {
    const room = await web.room({ startingChips: 100 });
    const overTheTop = (moves) =>
      moves.some(({ amount }) => amount > 50) ? { type: 'raise', to: 100 } : passively(moves);
    const { north } = await facingBot(room, HOLDEM, { choose: overTheTop });
    const { page } = north;
    await page.getByRole('spinbutton', { name: 'Amount' }).fill('99');
    await north.button('Raise to 99').click();
    await north.button('Call 1').waitFor();
    await north.button('Fold').click();
    await page.locator('.result').waitFor();
    await north.button('Leave').click();
    await north.button('Refill').click();
    await north.button('Wallet 1,600').click();
    await page.getByRole('row', { name: 'Refill +1,599 1,600' }).waitFor();
    expect(await north.button(/^Refill in (4:00:00|3:5\d:\d\d)$/).isDisabled()).toBe(true);
    await north.expectAccessible();
    expect(north.faults).toEqual([]);
  });

  test('an invited player signs in at the issuer, has the token renewed, and arrives at the private table', async () => {
    const issuer = await loopbackIssuer('tapis-web', 'East');
    const room = await web.room({ oidc: { issuer: issuer.url, audience: 'tapis-web' } });
    const table = await botTable(room, { ...HOLDEM, private: true });
    const east = await web.visit(`${room.url}/#/invitation/${table.invitationCode}`, {
      origins: [issuer.url],
    });
    await east.button('Sign in with your account').click();
    await east.sit(2);
    expect(east.page.url()).toBe(`${room.url}/#/table/${table.id}`);
    await east.page.reload();
    expect(await east.page.locator('.seat.own .seat-name').textContent()).toBe('East');
    expect(issuer.grants).toEqual(['authorization_code', 'refresh_token']);
    expect(east.faults).toEqual([]);
  });

  test('a host opens a private sit-and-go, invites by its link, mutes, chats and closes it', async () => {
    const room = await web.room();
    const north = await web.visit(room.url);
    const { page } = north;
    await north.enter('North');
    await north.button('New table').click();
    await page.getByLabel('Kind').selectOption('Sit-and-go');
    await page.getByLabel('Private').check();
    await north.button('Create the table').click();
    await north.sit(1);
    await north.button('Wallet 1,500').waitFor();

    const link = await page.getByRole('textbox', { name: 'Invitation link' }).inputValue();
    const guest = await room.guest('Bot');
    const { id, buyIn } = await guest.acceptInvitation(link.split('/').at(-1));
    const connection = await guest.connect();
    await connection.sit(id, { buyIn: buyIn.min });
    await page.getByText('Starts when full: 4 more to come').waitFor();
    await page.getByRole('tab', { name: 'Host' }).click();
    await north.button('Mute Bot').click();
    await north.button('Unmute Bot').waitFor();
    await expect(connection.chat(id, 'Hello')).rejects.toMatchObject({ code: 'muted' });
    await north.expectAccessible();

    await page.keyboard.type('tanother day\n');
    expect(await page.locator('.chat-line').textContent()).toBe('North another day');
    await page.getByRole('tab', { name: 'Host' }).click();
    await north.button('Close the table').click();
    await page.getByRole('dialog').getByRole('button', { name: 'Close the table' }).click();
    await north.button('Wallet 1,600').waitFor();
    expect(north.faults).toEqual([]);
  });

  test('a player adds chips, sits out and in, and finds the seat again from the lobby', async () => {
    const room = await web.room();
    const table = await botTable(room, { ...HOLDEM, name: 'Corner' });
    await table.connection.host.pause(table.id);
    const north = await web.visit(`${room.url}/#/table/${table.id}`);
    const { page } = north;
    await north.enter('North');
    await north.sit(2, 200);
    await north.button('Add chips').click();
    await page.getByRole('spinbutton', { name: 'Amount' }).fill('50');
    await page.keyboard.press('Enter');
    await page.locator('.seat.own').getByText('Stack 250').waitFor();
    await north.button('Sit out').click();
    await page.getByText('You are sitting out.').waitFor();
    await page.getByRole('link', { name: 'Back to the lobby' }).click();
    await page.getByRole('navigation', { name: 'Your tables' }).getByRole('link', { name: 'Corner' }).click();
    await north.button('Sit in').first().click();
    await north.button('Sit out').waitFor();
    expect((await table.client.table(table.id)).seats[1]).toMatchObject({ stack: 250, sittingOut: false });
    expect(north.faults).toEqual([]);
  });

  test.each([
    ['Wait for the big blind', true],
    ['Sit in', false],
  ])('a player who owes a big blind comes back by "%s"', async (choice, waitForBigBlind) => {
    const room = await web.room();
    const table = await botTable(room, { ...HOLDEM, seats: 3 });
    await (await (await room.guest('Other')).connect()).sit(table.id, { buyIn: 100, seat: 1 });
    await table.connection.waitFor(table.id, ({ hand }) => hand);
    const north = await web.visit(`${room.url}/#/table/${table.id}`);
    const sent = [];
    north.page.on('websocket', (socket) =>
      socket.on('framesent', ({ payload }) => sent.push(JSON.parse(payload))),
    );
    await north.enter('North');
    await north.sit(3);
    await north.button('Sit out').click();
    await north.page.locator('.resting').getByRole('button', { name: choice }).click();
    await north.button('Sit out').waitFor();
    expect(sent.filter(({ action }) => action === 'sitIn')).toMatchObject([{ waitForBigBlind }]);
    expect(north.faults).toEqual([]);
  });

  test('a lost connection is announced, and the hand goes on from the same seat', async () => {
    const room = await web.room();
    const { north, result } = await facingBot(room, HOLDEM);
    await north.button('Fold').and(north.page.locator('.move')).waitFor();
    const cards = await north.ownCards();
    const notice = north.page.getByRole('alert').getByText('Connection lost');
    await room.restart(() => notice.waitFor());
    await notice.waitFor({ state: 'hidden' });
    await north.callUntil(result);
    expect(await north.ownCards()).toEqual(cards);
    // The browser itself reports each attempt that finds the room away.
    expect(north.faults.filter((fault) => !/net::ERR_|WebSocket connection/.test(fault))).toEqual([]);
  });

  test('a player enters, sits, chats, raises and draws with the keyboard alone', async () => {
    const room = await web.room();
    const table = await botTable(room, { ...HOLDEM, variant: 'five-card-draw' });
    const north = await web.visit(room.url);
    const { page } = north;
    const press = async (target, key = 'Enter') => {
      await north.tabTo(target);
      await page.keyboard.press(key);
    };
    await north.tabTo(page.getByLabel('Your name at the table'));
    await page.keyboard.type('North\n');
    await press(page.getByRole('tab', { name: 'All games' }), 'ArrowRight');
    await page.keyboard.press('ArrowRight');
    await page.keyboard.press('ArrowRight');
    await press(page.getByRole('link', { name: 'Go to the table' }));
    await press(north.button('Sit here, seat 2'));
    await press(north.button('Sit down'));
    await table.dealOneHand();

    await north.button('Raise to 20').waitFor();
    await page.getByRole('dialog').waitFor({ state: 'hidden' });
    await page.keyboard.type('tfar from certain\n');
    await page.getByText('far from certain').waitFor();
    await page.keyboard.press('Escape');
    await north.settled();
    await page.keyboard.type('b40\n');
    await north.dealerSays(/North.* raises to 40/);
    await north.button('Stand pat').waitFor();
    await north.settled();
    await page.keyboard.type('135d');
    await north.dealerSays(/North.* draws 3 cards/);
    await north.callUntil(page.locator('.result'), () => page.keyboard.press('c'));
    await north.dealerSays('Showdown');
    expect(north.faults).toEqual([]);
  });

  const seatedAt = ({ url }, guest) => web.returning(guest, `${url}/#/table/${guest.id}`);

  test.each([
    ['ten seats with six pots', OMAHA, [1600, 1600, 1600, 100, 130, 160, 190, 220, 1600, 1600], 'river'],
    ['eight seats on seventh street', STUD, Array(8).fill(1000), 'seventh'],
  ])('nothing overlaps at %s, before or after the showdown', async (_, settings, buyIns, lastStreet) => {
    const room = await web.room();
    const { page, button } = await seatedAt(room, await lastCallAt(room, settings, buyIns, lastStreet));
    const overlaps = () => page.locator(ON_THE_FELT).evaluateAll(overlapsAmong);
    const tooTall = async ({ height }) => {
      const [felt, dock] = [
        await page.locator('.stage').boundingBox(),
        await page.locator('.dock').boundingBox(),
      ];
      return dock.y + dock.height - felt.y > height ? ['the felt and the controls do not fit together'] : [];
    };
    await button(/^Call/).waitFor();
    await page.evaluate(copyButtonToEverySeat);
    expect(await everywhere(page, overlaps)).toEqual([]);
    expect(await everywhere(page, tooTall)).toEqual([]);
    await button(/^Call/).click();
    await page.locator('.result').waitFor();
    expect(await everywhere(page, overlaps)).toEqual([]);

    await page.setViewportSize(PHONE.viewport);
    const log = page.getByRole('region', { name: 'Dealer' });
    await expect.poll(() => log.evaluate(unreadIn), { timeout: 30_000 }).toBeLessThan(2);
  });

  test('the dealer’s log keeps to its end through changes of size, unless the reader has scrolled back', async () => {
    const room = await web.room();
    const { north, result } = await facingBot(room, STUD);
    const { page } = north;
    const log = page.getByRole('region', { name: 'Dealer' });
    const unread = async () => {
      await page.evaluate(
        () => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))),
      );
      return log.evaluate(unreadIn);
    };
    const resize = (...heights) =>
      log.evaluate((feed, all) => {
        for (const height of all) {
          feed.style.maxHeight = `${height}px`;
          feed.getBoundingClientRect();
        }
      }, heights);
    await north.callUntil(page.locator('.seat.own .dealt').nth(3));
    await resize(60);
    expect(await unread()).toBeLessThan(2);
    // The browser moves the lines itself when their box grows, and reports it only at the next frame.
    await resize(160, 50);
    expect(await unread()).toBeLessThan(2);

    await log.press('PageUp');
    await expect.poll(unread, { timeout: 30_000 }).toBeGreaterThan(30);
    await north.callUntil(page.locator('.seat.own .dealt').nth(4));
    expect(await unread()).toBeGreaterThan(80);

    await log.press('End');
    await expect.poll(unread, { timeout: 30_000 }).toBeLessThan(2);
    await north.callUntil(page.locator('.seat.own .dealt').nth(5));
    expect(await unread()).toBeLessThan(2);

    await log.evaluate((feed) => feed.scrollBy(0, -6));
    expect(await unread()).toBeGreaterThan(3);
    await north.callUntil(result);
    expect(await unread()).toBeLessThan(9);
  });

  test('a side pot keeps its name in the replayer once the main pot is paid', async () => {
    const room = await web.room();
    const { page, button } = await seatedAt(room, await lastCallAt(room, OMAHA, [1600, 1600, 100], 'river'));
    await button(/^Call/).click();
    await page.locator('.result').waitFor();
    await page.getByRole('link', { name: 'History' }).click();
    await button('Last step').click();
    await button('Previous step').click();
    expect(await page.locator('.pots').textContent()).toMatch(/^Side 1 [\d,]+$/);
  });

  test('the lobby shows the tab of every game without scrolling sideways', async () => {
    const room = await web.room();
    const { page, enter } = await web.visit(room.url);
    await enter('North');
    const tabs = page.getByRole('tab');
    await tabs.nth(VARIANT_NAMES.length - 1).waitFor();
    const cutOff = () =>
      tabs.evaluateAll((all) =>
        all
          .filter(
            (tab) => tab.getBoundingClientRect().right > tab.parentElement.getBoundingClientRect().right + 1,
          )
          .map((tab) => tab.textContent),
      );
    expect(await everywhere(page, cutOff)).toEqual([]);
  });
});
