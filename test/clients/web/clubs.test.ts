import { readFile } from 'node:fs/promises';
import { expect, test } from 'vitest';
import { TapisClient } from '../../../clients/sdk/index.ts';
import { eventually } from '../../support/eventually.ts';
import { shove } from '../../support/test-tournament.ts';
import { describeInBrowser, HOLDEM } from './support/in-browser.ts';
import { SCREENS, sidewaysScrolling } from './support/layout.ts';
import { passively } from './support/web-room.ts';

async function clubOf(room, ...names) {
  const players = await Promise.all(names.map(room.guest));
  const [owner] = players;
  const club = await owner.clubs.create({ name: 'Tuesday <b>game</b>' });
  const ids = await Promise.all(players.map(async (player) => (await player.me()).player.id));
  for (const [index, player] of [...players.entries()].slice(1)) {
    await player.clubs.apply(club.invitationCode);
    await owner.clubs.approve(club.id, ids[index]);
  }
  return { club, players, ids, address: `${room.url}/#/club/${club.id}` };
}

/** Three hands of cash, and then a tournament, which are both over. */
async function playAnEvening(clubId, players) {
  const [host] = players;
  const lines = await Promise.all(players.map((player) => player.connect()));
  const { id } = await host.createTable({ ...HOLDEM, seats: 6, clubId, name: 'Last week' });
  for (const line of lines)
    line.on('turn', async ({ table, moves, act }) => {
      if (table.id === id && table.hand.number === 3) await lines[0].host.close(id).catch(() => {});
      await act(table.id === id ? passively(moves) : shove(table));
    });
  await lines[0].host.pause(id);
  for (const line of lines) await line.sit(id, { buyIn: 200 });
  await lines[0].host.resume(id);
  await lines[0].waitFor(id, ({ status }) => status === 'closed');

  const event = await host.createTournament({
    variant: 'omaha',
    limit: 'no-limit',
    entry: 100,
    clubId,
    name: 'Cup',
  });
  for (const player of players) await player.enterTournament(event.id);
  await host.startTournament(event.id);
  await eventually(
    async () => expect((await host.clubs.standingsPage(clubId)).items[0].points).toBe(4),
    60_000,
  );
  for (const line of lines) line.close();
}

const buttonsIn = (page) => page.getByRole('main').getByRole('button').allTextContents();

describeInBrowser('clubs', (web) => {
  test('an owner founds a club, lets an applicant in, opens a table, and expels them from it', async () => {
    const room = await web.room();
    const owner = await web.returning(await room.guest('Ada'), room.url);
    await owner.page.getByRole('main').getByRole('link', { name: 'Clubs' }).click();
    await owner.button('Found the club').click();
    await owner.page
      .getByRole('alert')
      .getByText(/^Name: type at least/)
      .waitFor();
    await owner.page.getByLabel('Name of a new club').fill('Tuesdays');
    await owner.expectAccessible();
    await owner.button('Found the club').click();
    const link = await owner.page.getByRole('textbox', { name: 'Invitation link' }).inputValue();

    const friend = await web.visit(link, { viewport: SCREENS.phone });
    await friend.enter('ADA');
    await friend.page.getByRole('heading', { name: 'You have applied' }).waitFor();
    expect(await buttonsIn(friend.page)).toEqual(['Withdraw my application']);
    await friend.expectAccessible();

    await owner.page.reload();
    await owner.button(/^Approve/).click();
    await owner.page.getByText('That name looks like another member’s.').waitFor();
    await new TapisClient(room.url, await friend.page.evaluate(() => localStorage['tapis.guest'])).rename(
      'Bo',
    );
    await owner.button(/^Approve/).click();
    await owner.button('New table').click();
    await owner.page.getByText('Only the club’s members will see it.').waitFor();
    await owner.button('Create the table').click();
    await owner.page.getByRole('link', { name: 'Back to the club' }).click();

    await friend.page.reload();
    await friend.page.getByRole('link', { name: 'Go to the table' }).click();
    await friend.sit(1);
    await owner.button(/^Manage/).click();
    await owner.button('Expel').click();
    await owner.page.getByRole('dialog', { name: 'Expel' }).getByRole('button', { name: 'Expel' }).click();
    await friend.notice('That is for the club’s members.');
    await friend.page.locator('.seat.own').waitFor({ state: 'detached' });
    await friend.page.goto(owner.page.url());
    await friend.page.getByRole('main').getByText('That is for the club’s members.').waitFor();

    await owner.button('New code').click();
    await owner.page.getByRole('dialog').getByRole('button', { name: 'New code' }).click();
    await expect
      .poll(() => owner.page.getByRole('textbox', { name: 'Invitation link' }).inputValue())
      .not.toBe(link);
    await friend.page.goto(link);
    await friend.page.getByText('This invitation is wrong').waitFor();
  });

  test('each role sees past evenings and standings, and is offered only what it may do', async () => {
    const room = await web.room();
    const { club, players, ids, address } = await clubOf(
      room,
      'Ada',
      'Zoé with a name that goes on and on',
      '=1+1',
      'Di',
    );
    const [owner, manager, member] = players;
    await owner.clubs.promote(club.id, ids[1]);
    await playAnEvening(club.id, players);

    const asManager = await web.returning(manager, address);
    const { page, button } = asManager;
    await page.getByRole('heading', { name: 'Tuesday <b>game</b>' }).waitFor();
    await page
      .getByRole('listitem')
      .filter({ hasText: /Cup.*1st .*2nd / })
      .waitFor();
    const evening = page.getByRole('listitem').filter({ hasText: /Last week.*\+\d/ });
    await evening.waitFor();
    expect(await button(/^Manage/).count(), 'a manager manages the plain members').toBe(2);
    await asManager.expectAccessible();
    expect(await sidewaysScrolling(page)).toEqual([]);

    await page.getByRole('tab', { name: 'Standings' }).click();
    await page.getByLabel('Name of a new season').fill('This century');
    await button('Add the season').click();
    await page.getByText('A season needs a first day').waitFor();
    await page.getByLabel('First day').fill('2001-01-01');
    await page.getByLabel('Last day').fill('2100-12-31');
    await button('Add the season').click();
    await page.getByText('Jan 1, 2001 – Dec 31, 2100').nth(1).waitFor();
    const {
      items: [best],
    } = await owner.clubs.standingsPage(club.id);
    await expect
      .poll(() => page.getByRole('row').nth(1).getByRole('cell').allTextContents())
      .toEqual(['1', best.name, '4', `+${best.net}`, '1', '1', '3']);
    const [file] = await Promise.all([page.waitForEvent('download'), button('Download as CSV').click()]);
    expect(await readFile(await file.path(), 'utf8')).toMatch(/^\uFEFFplayerId,name,points.*'=1\+1/s);
    await asManager.expectAccessible();
    expect(await sidewaysScrolling(page)).toEqual([]);

    await page.getByRole('tab', { name: 'Home' }).click();
    await evening.getByRole('button', { name: 'Play again' }).click();
    await asManager.sit(1);
    await page.getByText('Statistics in the club').click();
    await page.locator('.table-stats').getByRole('button', { name: /^Zoé/ }).click();
    await page
      .getByRole('dialog')
      .getByText(/Called or raised in the first round, in \d+ of \d+ hands/)
      .waitFor();
    await asManager.expectAccessible();

    const asOwner = await web.returning(owner, address);
    await asOwner.page.getByRole('listitem').filter({ hasText: 'Cup' }).getByRole('button').click();
    await asOwner.button('Start now').waitFor();
    await asOwner.page.getByRole('link', { name: 'Back to the club' }).click();
    await asOwner.page.getByRole('link', { name: 'Go to the table' }).click();
    await asOwner.page.getByRole('tab', { name: 'Host' }).waitFor();
    await asOwner.page.goto(`${address}/settings`);
    expect(await asOwner.button('Leave the club').isDisabled()).toBe(true);
    await asOwner.page.getByLabel('Members see each other’s statistics').uncheck();
    await eventually(async () => expect((await owner.clubs.get(club.id)).sharesStats).toBe(false));
    await asOwner.expectAccessible();

    const asMember = await web.returning(member, address, { locale: 'fr-FR', viewport: SCREENS.phone });
    await asMember.page.getByText(/^1er /).waitFor();
    await asMember.page.getByText('1 place prise sur 6').waitFor();
    expect(await buttonsIn(asMember.page)).toEqual([]);
    await asMember.page.getByRole('tab', { name: 'Classement' }).click();
    await asMember.button('Di').click();
    await asMember.page.getByText('Ce club ne partage pas').waitFor();
    await asMember.button('Fermer').click();
    expect(await asMember.button('Ajouter la saison').count()).toBe(0);
    await asMember.page.getByRole('tab', { name: 'Réglages' }).click();
    await asMember.button('Quitter le club').click();
    await asMember.page.getByRole('dialog').getByRole('button', { name: 'Quitter le club' }).click();
    await asMember.page.getByText('Vous n’êtes encore dans aucun club.').waitFor();
    expect([asOwner, asManager].flatMap(({ faults }) => faults)).toEqual([]);
  });
});
