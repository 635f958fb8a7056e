import { expect, test } from 'vitest';
import { describeInBrowser, HOLDEM } from './support/in-browser.ts';
import { lastCallAt } from './support/layout.ts';
import { loopbackIssuer } from './support/loopback-issuer.ts';

describeInBrowser('The page says what happened', (web) => {
  test("refusals are in French, and a table's rules are those that the form showed", async () => {
    const room = await web.room();
    const { page, button } = await web.visit(room.url, { locale: 'fr-FR' });
    const problem = (text) => page.locator('.problem').getByText(text).waitFor();
    await page.getByLabel('Votre nom').fill('\u2800');
    await button('Jouer en invité').click();
    await problem('saisissez au moins un caractère visible');
    await page.getByLabel('Votre nom').fill('Nord');
    await button('Jouer en invité').click();

    await button('Nouvelle table').click();
    await page.getByText('Autres options').click();
    async function create(fields) {
      for (const [label, value] of Object.entries(fields)) await page.getByLabel(label).fill(value);
      await button('Créer la table').click();
    }
    await create({ 'Grosse blinde': '100', 'Cave minimale': '1', 'Cave maximale': '5' });
    await problem(/Cave minimale.: c’est trop peu. La limite est de 500/);
    await create({ 'Cave minimale': '', 'Cave maximale': '', 'Petite blinde': '200' });
    await problem('La petite blinde ne peut pas dépasser la grosse.');
    await create({ 'Petite blinde': '25', 'Secondes par tour': '9999' });
    await problem(/Secondes par tour.: 3.600 au plus/);
    await page.getByLabel('Option (straddle)').selectOption('Obligatoire');
    await create({ 'Secondes par tour': '45', 'Réserve de temps': '90' });

    await button('Règles').click();
    const rules = await page.locator('.rules > div').allTextContents();
    expect(rules).toEqual(
      expect.arrayContaining([
        'Petite blinde25',
        'Secondes par tour45',
        'Réserve de temps, en secondes90',
        'Option (straddle)Obligatoire',
      ]),
    );
  });

  test('each pot is named with its winner and their hand, and the wallet counts stacks and names tables', async () => {
    const room = await web.room({ rakePercent: 0 });
    const seat = await lastCallAt(room, { ...HOLDEM, name: 'Corner' }, [1600, 1600, 100], 'river');
    const north = await web.returning(seat, `${room.url}/#/table/${seat.id}`);
    const { page, button } = north;
    await button(/^Call/).click();
    const pots = page.locator('.last-hand li');
    await pots.nth(1).waitFor();
    expect(await pots.allTextContents()).toEqual([
      expect.stringMatching(/^Main pot: .+ wins \d+ \(\w.+\)/),
      expect.stringMatching(/^Side pot 1: .+ wins [\d,]+ \(\w.+\)/),
    ]);
    expect(await page.locator('.result').textContent()).toMatch(/Side 1|share the pot/);
    await north.dealerSays(/calls 90, and is all-in/);

    const stack = (await page.locator('.seat.own .seat-stack').textContent()).replace('Stack ', '');
    await button(/^Wallet/).click();
    await page.getByRole('row', { name: /Buy-in Corner/ }).waitFor();
    expect(await page.locator('.figures dd').last().textContent()).toBe(stack);
  });

  test("the lobby is one request, and Play now seats a player with 25 chips among marked bots at hold'em", async () => {
    const room = await web.room();
    await room.seatHouseBots();
    const guest = await room.guest('North');
    await (await room.admin()).adjust((await guest.me()).player.id, -1575, 'Lost');
    const { page, button, faults } = await web.returning(guest, room.url);
    await page.locator('.table-name').nth(10).waitFor();
    expect(await page.locator('.table-name').first().textContent()).toBe('Texas hold’em');
    const requests = await page.evaluate(() =>
      performance.getEntriesByType('resource').map(({ name }) => name),
    );
    expect(new Set(requests.filter((name) => name.includes('/v1/tables'))).size).toBe(1);
    await button('Play now').click();
    await page.locator('.seat.own').waitFor();
    expect([
      await page.getByRole('heading', { level: 1 }).textContent(),
      await page.locator('.seat .bot-mark').count(),
    ]).toEqual(['Texas hold’em', 3]);
    expect([await guest.wallet(), faults]).toMatchObject([{ balance: 0, inPlay: 25 }, []]);
  });

  test('in an empty room, Play now opens a table that the player can afford', async () => {
    const room = await web.room({ startingChips: 30 });
    const { page, button } = await web.returning(await room.guest('North'), room.url);
    await button('Play now').click();
    expect(await page.locator('.seat.own .seat-stack').textContent()).toBe('Stack 30');
  });

  test('an issuer that fails while a token is renewed does not sign the player out', async () => {
    const issuer = await loopbackIssuer('tapis-web', 'East', { failures: 1 });
    const room = await web.room({ oidc: { issuer: issuer.url, audience: 'tapis-web' } });
    const { button } = await web.visit(room.url);
    await button('Sign in with your account').click();
    await button(/East.*Preferences/).waitFor();
    expect(issuer.grants).toEqual(['authorization_code', 'failure', 'refresh_token']);
  });
});
