import { readFile } from 'node:fs/promises';
import { expect, test } from 'vitest';
import { describeInBrowser } from './support/in-browser.ts';
import { sidewaysScrolling } from './support/layout.ts';
import { allIn, EVENT, entrants, isOutOfChips, playWith, startWith } from './support/tournament-field.ts';
import { passively } from './support/web-room.ts';

const PHONE = { width: 360, height: 640 };

describeInBrowser('Tournaments', (web) => {
  test('the form makes the tournament that it shows, and a friend joins by its code and pays on a second press', async () => {
    const room = await web.room();
    const [host, friend] = [await room.guest('North'), await room.guest('Zoé')];
    const { page, button, expectAccessible, faults } = await web.returning(
      host,
      `${room.url}/#/new-tournament`,
    );
    await page.getByText('With 18 players, it should take about 1 h 20').waitFor();
    await page.getByLabel('Turbo').check();
    await page.getByText('With 18 players, it should take about 30 min').waitFor();
    await page.getByLabel('Private').check();
    await page.getByLabel('Rebuys a player').fill('2');
    await page.getByLabel('Bounties').selectOption('Progressive');
    await page.getByLabel('Prizes, in %').fill('62,5 37,5');
    await expectAccessible();
    await page.getByLabel('Set my own levels').check();
    const first = page.getByRole('group', { name: 'Level 1', exact: true });
    await first.getByLabel('Small blind').fill('30');
    await first.getByText('The small blind cannot be above the big blind.').waitFor();
    await first.getByLabel('Big blind').fill('60');
    await first.getByLabel('Big-blind ante').fill('60');
    await first.getByRole('button', { name: 'Add a break' }).click();
    await button('Create the tournament').click();

    const code = await page.locator('code').textContent();
    await expectAccessible();
    const [made] = (await host.listMyTournaments()).items;
    expect(made).toMatchObject({
      private: true,
      entry: 100,
      startingStack: 1500,
      rebuys: 2,
      lateLevels: 4,
      bounty: { amount: 50, progressive: true },
      prizes: [62.5, 37.5],
    });
    expect(made.levels.slice(0, 2)).toMatchObject([
      { stakes: { smallBlind: 30, bigBlind: 60, bigBlindAnte: 60 }, minutes: 3 },
      { breakMinutes: 5 },
    ]);

    const zoe = await web.returning(friend, `${room.url}/#/tournaments`, {
      locale: 'fr-FR',
      viewport: PHONE,
    });
    await zoe.page.getByLabel('Code ou lien d’invitation').fill(code);
    await zoe.button('Ouvrir').click();
    await zoe.button('S’inscrire').click();
    await zoe.page.getByText(/Vous payez 150/).waitFor();
    expect((await friend.wallet()).balance).toBe(1600);
    await zoe.button('Payer 150').click();
    await zoe.button('Se désinscrire').waitFor();
    expect((await friend.wallet()).balance).toBe(1450);

    await button('Cancel the tournament').click();
    await page.getByRole('dialog').getByRole('button', { name: 'Cancel the tournament' }).click();
    await expect.poll(async () => (await friend.wallet()).balance, { timeout: 20_000 }).toBe(1600);
    await zoe.button(/^Portefeuille/).click();
    await zoe.page.getByRole('row', { name: /Inscription rendue Texas hold’em/ }).waitFor();
    expect(faults).toEqual([]);
  });

  test('a player is taken from the lobby to their table and on to the final one, and a deal pays what it said', async () => {
    const room = await web.room();
    const [host, client] = [await room.guest('Host'), await room.guest('North')];
    const { id } = await host.createTournament({
      ...EVENT,
      entry: 0,
      addedPrize: 300,
      seats: 3,
      prizes: [50, 30, 20],
    });
    const north = await web.returning(client, room.url, { viewport: PHONE });
    const { page, button } = north;
    await button('Register').click();
    const rivals = await entrants(room, id, ['East', 'South', 'West']);
    const everyone = [...rivals, { client, line: await client.connect() }];
    await startWith(host, id, 4);
    await north.notice(/Friday.*you are seated at table \d/);
    await page.getByRole('list', { name: 'Where you stand' }).getByText('1 from the money').waitFor();
    expect(await button(/Add chips|Leave|Sit here/).count()).toBe(0);
    await north.expectAccessible();

    // North's table checks its hands down, and the other goes all-in until it has a loser.
    const ownTable = page.url().split('/').at(-1);
    const stopPlaying = await playWith(everyone, ({ id: tableId, floor }, moves) => {
      if (floor.isFinal) return undefined;
      return tableId === ownTable ? passively(moves) : allIn(moves);
    });
    await north.notice('You have reached the final table.');
    stopPlaying();
    await page.getByText(/^Final table/).waitFor();
    await page.getByRole('list', { name: 'Where you stand' }).getByText('In the money').waitFor();

    await button('Propose a deal').click();
    await button('Ask the table').click();
    await page.getByRole('dialog').waitFor({ state: 'detached' });
    await playWith(everyone, (_, moves) => passively(moves));
    await page.locator('.dock').getByRole('button', { name: 'See the deal' }).click();
    const { deal, you } = await client.getTournament(id);
    await button(`Accept ${you.dealValue}`).click();
    await page.getByText('You have agreed. Waiting for the others.').waitFor();
    for (const { client: rival } of rivals) {
      if ((await rival.getTournament(id)).you.dealValue !== null) await rival.answerDeal(id, true);
    }
    const own = deal.amounts.find(({ name }) => name === 'North');
    const place = ['1st', '2nd', '3rd'][deal.amounts.filter(({ stack }) => stack > own.stack).length];
    await page.locator('.dock').getByText(`You finished ${place} and won ${you.dealValue}.`).waitFor();

    await page.locator('.dock').getByRole('link', { name: 'Standings and prizes' }).click();
    await page.getByText('Ended by a deal').waitFor();
    await page.getByRole('row', { name: `${place[0]} North ${you.dealValue}` }).waitFor();
    const [file] = await Promise.all([page.waitForEvent('download'), button('Download as CSV').click()]);
    expect(await readFile(await file.path(), 'utf8')).toMatch(new RegExp(`North.*,${you.dealValue},`));
    expect([await sidewaysScrolling(page), north.faults]).toEqual([[], []]);
  });

  test('a bust is asked to rebuy, the felt says why it waits, and the replayer ends with the bounty and the place', async () => {
    const room = await web.room();
    const host = await room.guest('Host');
    // The blinds put both players all-in.
    const { id } = await host.createTournament({
      ...EVENT,
      startingStack: 10,
      lateLevels: 1,
      rebuys: 1,
      rebuySeconds: 600,
      bounty: { amount: 40 },
    });
    const players = await entrants(room, id, ['East', 'West']);
    const busted = new Promise((resolve) => {
      for (const { client, line } of players)
        line.on('snapshot', ({ table }) => isOutOfChips(table) && resolve({ client, table }));
    });
    await startWith(host, id, 2);
    const { client, table } = await busted;
    await host.pauseTournament(id);
    const { page, button, expectAccessible } = await web.returning(client, `${room.url}/#/table/${table.id}`);
    await page.getByText('You are out of chips. Rebuy 10 for 100?').waitFor();
    expect(await page.locator('.seat .bounty').allTextContents()).toEqual(['Bounty 40', 'Bounty 40']);
    await button('Rebuy').click();
    await expectAccessible();
    await button('Pay 100').click();
    await page.getByText('The host has paused the tournament.').waitFor();
    await button(/^Wallet/).click();
    await page.getByRole('row', { name: /Rebuy Friday -100 1,360/ }).waitFor();

    for (const { line } of players) {
      line.on('snapshot', ({ table: view }) => isOutOfChips(view) && line.leave(view.id).catch(() => {}));
      line.on('turn', ({ moves, act }) => act(allIn(moves)));
    }
    await host.resumeTournament(id);
    await page
      .locator('.dock')
      .getByText(/You finished (1st and won 300|2nd)\./)
      .waitFor();
    await page.keyboard.press('Escape');
    await page
      .getByRole('log')
      .getByText(/wins 40 for knocking out/)
      .waitFor();
    await page.getByRole('link', { name: 'History' }).click();
    await button('Last step').click();
    await page
      .locator('.caption')
      .getByText(/finishes/)
      .waitFor();
  });

  test('a player in a hand is offered their seat, the clock shows a break, and the desk stops the tournament', async () => {
    const room = await web.room();
    const { north, page, client, table } = await web.headsUp(room);
    const levels = [
      { stakes: { bigBlind: 20 }, minutes: 0.01 },
      { breakMinutes: 10 },
      { stakes: { bigBlind: 50 } },
    ];
    const { id } = await client.createTournament({ ...EVENT, levels });
    await client.enterTournament(id);
    const [rival] = await entrants(room, id, ['East']);
    await startWith(client, id, 2);
    await north.notice('Your seat at table 1 is waiting.');
    expect(page.url()).toContain(table.id);
    await page.getByRole('link', { name: 'Go to your table' }).click();
    await page.getByRole('heading', { name: 'Friday' }).waitFor();

    await page.goto(`${room.url}/#/clock/${id}`);
    await page.getByRole('heading', { name: 'Break' }).waitFor();
    expect(await page.locator('.dial').textContent()).toMatch(/(10:00|9:\d\d)Then 25\/50/);
    await north.expectAccessible();

    const desk = await web.visit(`${room.url}/#/desk/tournaments`);
    await desk.page.getByLabel('Operator’s token').fill(await room.token());
    await desk.button('Open the desk').click();
    await desk.page.getByRole('link', { name: 'Friday' }).click();
    await desk.button('Stop the tournament').click();
    await desk.page.getByRole('dialog').getByRole('button', { name: 'Stop the tournament' }).click();
    await expect
      .poll(async () => (await rival.client.getTournament(id)).endedBy, { timeout: 20_000 })
      .toBe('stopped');
  });
});
