import { readFile } from 'node:fs/promises';
import jsQR from 'jsqr';
import { expect, test } from 'vitest';
import { TapisClient } from '../../../clients/sdk/index.ts';
import { describeInBrowser, HOLDEM } from './support/in-browser.ts';
import { sidewaysScrolling } from './support/layout.ts';
import { loopbackIssuer } from './support/loopback-issuer.ts';
import { oneHandBetween } from './support/web-room.ts';

const PHONE = { viewport: { width: 390, height: 760 } };
const WRONG_CODE = 'That code is wrong, used or expired.';

/** What a camera would read from a picture of the element. */
async function scan(page, element) {
  const picture = [...(await element.screenshot())];
  const { data, width, height } = await page.evaluate(async (bytes) => {
    const image = await createImageBitmap(new Blob([Uint8Array.from(bytes)]));
    const canvas = new OffscreenCanvas(image.width, image.height).getContext('2d');
    canvas.drawImage(image, 0, 0);
    const pixels = canvas.getImageData(0, 0, image.width, image.height).data;
    return { data: [...pixels], width: image.width, height: image.height };
  }, picture);
  return jsQR(Uint8ClampedArray.from(data), width, height)?.data;
}

const confirm = (page, name) => page.getByRole('dialog').getByRole('button', { name, exact: true }).click();

describeInBrowser('one person, on many devices', (web) => {
  test('a phone that scans the QR code is the same player, and the link then works for nobody', async () => {
    const room = await web.room();
    const laptop = await web.returning(await room.guest('North'), room.url);
    await laptop.button(/Preferences/).click();
    await laptop.page.getByRole('link', { name: 'My account' }).click();
    await laptop.button('Link a device').click();
    const link = await scan(laptop.page, laptop.page.getByRole('img', { name: 'QR code' }));
    expect(link).toBe(await laptop.page.getByLabel('Link for another device').inputValue());
    await laptop.expectAccessible();
    expect(await sidewaysScrolling(laptop.page)).toEqual([]);

    const phone = await web.visit(link, { ...PHONE, locale: 'fr-FR' });
    await phone.button('Me connecter sur cet appareil').click();
    await phone.button(/North.*Préférences/).waitFor();
    expect(phone.page.url()).toBe(`${room.url}/#/lobby`);

    const stranger = await web.visit(link);
    await stranger.button('Sign in on this device').click();
    await stranger.page.getByText(WRONG_CODE).waitFor();
    await stranger.expectAccessible();
    expect([...laptop.faults, ...phone.faults]).toEqual([]);
  });

  test('a link warns a guest whom it would replace, and every tab follows', async () => {
    const room = await web.room();
    const { code } = await (await room.guest('North')).createLink('device');
    const south = await web.returning(await room.guest('South'), `${room.url}/#/link/${code}`);
    await south.page.getByText(/signed in as .South.*no recovery code.*chips for good/).waitFor();
    const tab = await south.newTab();
    await tab.getByRole('button', { name: /South/ }).waitFor();
    await south.button('Sign in on this device').click();
    await south.button(/North/).waitFor();
    await tab.getByRole('button', { name: /North/ }).waitFor();
  });

  test('a guest who has played is offered a recovery code, which brings them back in a cleared browser', async () => {
    const room = await web.room();
    const client = await room.guest('North');
    const north = await web.returning(client, room.url);
    const offer = north.page.getByRole('complementary', { name: 'Recovery code' });
    await north.page.waitForLoadState('networkidle');
    expect(await offer.count()).toBe(0);

    const { id } = await oneHandBetween(client, await room.guest('South'));
    await north.page.goto(`${room.url}/#/table/${id}`);
    await offer.waitFor();
    await north.page.getByRole('link', { name: 'Back to the lobby' }).click();
    await north.page.getByRole('heading', { name: 'Lobby' }).waitFor();
    await north.button('Get a recovery code').click();
    const code = await north.page.getByRole('dialog').locator('code').textContent();
    const [file] = await Promise.all([
      north.page.waitForEvent('download'),
      north.button('Save as a file').click(),
    ]);
    expect(await readFile(await file.path(), 'utf8')).toContain(code);
    await north.button('I have kept it').click();
    await offer.waitFor({ state: 'hidden' });

    const cleared = await web.visit(room.url, PHONE);
    await cleared.page.getByText('I have a code').click();
    for (const typed of ['', 'not a code']) {
      await cleared.page.getByLabel('Recovery or device code').fill(typed);
      await Promise.all([cleared.page.waitForResponse(/v1\/links/), cleared.button('Use the code').click()]);
      await cleared.page.getByText(WRONG_CODE).waitFor();
    }
    await cleared.page.getByLabel('Recovery or device code').fill(` ${code.toLowerCase()} `);
    await cleared.button('Use the code').click();
    await cleared.page.getByRole('link', { name: 'Friday' }).waitFor();

    // The code is spent, so another is offered, until the player declines.
    await cleared.button('Not now').click();
    await cleared.page.reload({ waitUntil: 'networkidle' });
    await cleared.page.getByRole('heading', { name: 'Lobby' }).waitFor();
    expect(await cleared.button('Not now').count()).toBe(0);
  });

  test('signing out everywhere shuts other devices out, and keeps each tab of this one in', async () => {
    const room = await web.room();
    const client = await room.guest('North');
    const [own, other] = [
      await web.returning(client, `${room.url}/#/account`),
      await web.returning(client, room.url),
    ];
    await own.button(/North/).waitFor();
    const tab = await own.newTab();
    await Promise.all([tab, other.page].map((page) => page.getByRole('button', { name: /North/ }).waitFor()));

    await own.button('Sign out everywhere').click();
    await confirm(own.page, 'Sign out everywhere');
    await own.notice('Your other devices are signed out.');
    await other.page.getByText('This device has been signed out.').waitFor();
    await expect(client.me()).rejects.toMatchObject({ reason: 'revoked' });

    await own.page.getByLabel('Name', { exact: true }).fill('Still here');
    await own.button('Rename').click();
    await tab.getByRole('button', { name: /Still here/ }).waitFor();
    await own.page.reload();
    await own.button(/Still here/).waitFor();
    await other.enter('Newcomer');
    await other.button(/Newcomer/).waitFor();
  });

  test('a name that shows nothing is refused, and namesakes are told apart at the table', async () => {
    const room = await web.room();
    const [host, guest] = [await room.guest('North'), await room.guest('South')];
    const { id, lines } = await oneHandBetween(host, guest);
    await lines[0].chat(id, 'hello');
    const south = await web.returning(guest, `${room.url}/#/account`, PHONE);
    const rename = async (name) => {
      await south.page.getByLabel('Name', { exact: true }).fill(name);
      await south.button('Rename').click();
    };
    await rename('\u2800');
    await south.page.getByText('Name: type at least one character that shows.').waitFor();
    await rename('NORTH');
    await south.notice('You are now');

    await south.page.goto(`${room.url}/#/table/${id}`);
    await south.page.reload();
    const [first, second] = await Promise.all(
      [host, guest].map(async (client) => (await client.me()).player.id.slice(-4)),
    );
    await expect
      .poll(() => south.page.locator('.seat-name').allTextContents())
      .toEqual([`North #${first}`, `NORTH #${second}`]);
    expect(await south.page.locator('.speaker').textContent()).toBe(`North #${first}`);
  });

  test('a player who erases themselves is back at the door, and gone from the directory', async () => {
    const room = await web.room();
    const north = await web.returning(await room.guest('North'), `${room.url}/#/account`);
    await north.button('Erase me').click();
    await north.page.getByText(/lose this name and its [\d,]+ chips/).waitFor();
    await confirm(north.page, 'Erase me');
    await north.page.getByText('This player has been erased.').waitFor();
    expect((await (await room.admin()).playersPage({ name: 'North' })).items).toEqual([]);
    await north.enter('Anew');
    await north.page.getByRole('heading', { name: 'Lobby' }).waitFor();
  });

  test('an account is offered no codes, and signing out everywhere takes this device too', async () => {
    const issuer = await loopbackIssuer('tapis-web', 'East');
    const room = await web.room({ oidc: { issuer: issuer.url, audience: 'tapis-web' } });
    const east = await web.visit(`${room.url}/#/account`, { origins: [issuer.url] });
    await east.button('Sign in with your account').click();
    await east.button('Sign out everywhere').click();
    expect(await east.button(/Link a device|recovery code/).count()).toBe(0);
    await confirm(east.page, 'Sign out everywhere');
    await east.button('Sign in with your account').waitFor();
  });

  test("a studio's user comes in by a link, and cannot open a table", async () => {
    const room = await web.room({ guests: false, playersCreateTables: false });
    const { token } = await (await room.admin('backend')).signIn('user-1', 'North');
    const { code } = await new TapisClient(room.url, token).createLink('device');
    const north = await web.visit(`${room.url}/#/link/${code}`);
    await north.button('Sign in on this device').click();
    await north.page.getByText('No table is open here at the moment.').waitFor();
    expect(await north.button('New table').count()).toBe(0);
    await north.button('Play now').click();
    await north.page.getByText('only its operators open tables').waitFor();

    await new TapisClient(room.url, await room.token('backend')).createTable({ ...HOLDEM, seats: 6 });
    await north.page.reload();
    await north.page.getByRole('link', { name: 'Go to the table' }).waitFor();
    await north.button('Play now').click();
    await north.page.locator('.seat.own').waitFor();
  });
});
