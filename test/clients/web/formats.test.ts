import { expect, test } from 'vitest';
import { describeInBrowser } from './support/in-browser.ts';
import {
  copyButtonToEverySeat,
  everywhere,
  lastCallAt,
  ON_THE_FELT,
  overlapsAmong,
  SCREENS,
} from './support/layout.ts';
import { botTable } from './support/web-room.ts';

const SMALL_PHONE = { width: 360, height: 640 };
const TIGHTEST = { 'small phone': SMALL_PHONE, laptop: SCREENS.laptop };

/** Without the marks that isolate a name. */
const plain = (text) => text.replace(/[\u2068\u2069]/g, '');
const textsOf = async (locator) => (await locator.allTextContents()).map(plain);

describeInBrowser('Home-game formats in the web client', (web) => {
  test('the forms offer what goes together, and the lobby and a tournament’s page show it', async () => {
    const room = await web.room();
    await botTable(room, { mix: 'eight-game', stakes: { bigBlind: 10 } });
    const client = await room.guest('North');
    const north = await web.returning(client, room.url, { viewport: SMALL_PHONE });
    const { page, button } = north;
    const field = (name) => page.locator('form').getByLabel(name, { exact: true });
    const offered = () => textsOf(page.locator('.formats .toggle'));

    await button('New table').click();
    await field('Game').selectOption('Razz');
    expect(await offered()).toEqual([]);
    await field('Game').selectOption('HORSE');
    expect(await offered()).toEqual(['Players may run it twice', 'Bomb pots']);
    expect(await field('Limit').count()).toBe(0);
    await field('Players may run it twice').check();
    await field('Game').selectOption('My own mix');
    await field('Seats').selectOption('10');
    await button('Add a game').click();
    await field('Game 3').selectOption('Five-card Omaha');
    await field('Two boards in every hand').check();
    await field('Bomb pots').check();
    expect(await offered()).toEqual(['Two boards in every hand', 'Bomb pots']);
    expect(await field('Seats').inputValue()).toBe('7');
    await field('Bomb pot ante').fill('0');
    await button('Create the table').click();
    expect(await page.getByRole('main').getByRole('alert').textContent()).toBe(
      'Bomb pot ante: too small. The limit is 1.',
    );
    await field('Bomb pot ante').fill('2001');
    await button('Create the table').click();
    await page.getByRole('main').getByRole('alert').getByText('Bomb pot ante: at most 2,000.').waitFor();
    await north.expectAccessible();
    await field('Bomb pot ante').fill('');
    await field('Hands of each game').fill('3');
    await button('Create the table').click();
    await page.getByRole('heading', { name: 'Mixed games' }).waitFor();
    const { settings } = await client.table(page.url().split('/').at(-1));
    expect(settings).toMatchObject({
      mix: { games: ['holdem', 'omaha', 'five-card-omaha'].map((variant) => ({ variant })), handsEach: 3 },
      seats: 7,
      boards: 2,
      bombPots: { everyHands: 10, ante: 20, boards: 2 },
      runOutSeconds: 1.5,
    });
    expect(settings.runItTwice).toBeUndefined();

    await page.getByRole('link', { name: 'Back to the lobby' }).click();
    const rows = () => textsOf(page.locator('.table-name'));
    await page.getByRole('tab', { name: 'Mixed games' }).click();
    await expect.poll(rows, { timeout: 30_000 }).toEqual(['Eight-game', 'Mixed gamesTwo boardsBomb pots']);
    await page.getByLabel('Bomb pots').check();
    expect(await rows()).toEqual(['Mixed gamesTwo boardsBomb pots']);
    await page.getByLabel('Run it twice').check();
    await page.getByText('None of these tables has that.').waitFor();

    await page.goto(`${room.url}/#/new-tournament`);
    expect(await field('Two boards in every hand').isChecked()).toBe(false);
    expect(await offered()).toEqual(['Two boards in every hand']);
    await field('Game').selectOption('HORSE');
    await button('Create the tournament').click();
    await page.getByRole('heading', { name: 'HORSE' }).waitFor();
    expect((await textsOf(page.locator('.ranking td:nth-child(2)'))).slice(0, 3)).toEqual([
      'Texas hold’em · Fixed-limit · 20/40',
      'Omaha hi-lo · Fixed-limit · 30/60',
      expect.stringMatching(/^Razz · Fixed-limit · \d+\/\d+, ante \d+$/),
    ]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(SMALL_PHONE.width);
    expect(north.faults).toEqual([]);
  });

  test('a bomb pot of five-card Omaha on two boards fits a small phone, and names who won each half', async () => {
    const room = await web.room();
    const settings = {
      variant: 'five-card-omaha-hi-lo',
      limit: 'no-limit',
      stakes: { bigBlind: 10 },
      bombPots: { everyHands: 1, ante: 10, boards: 2 },
    };
    const guest = await lastCallAt(room, settings, [1600, 1600, 100, 1600, 1600, 1600, 1600], 'river');
    const north = await web.returning(guest, `${room.url}/#/table/${guest.id}`);
    const { page, button } = north;
    const crowding = async ({ height }) => {
      const [felt, dock] = await Promise.all(
        ['.stage', '.dock'].map((part) => page.locator(part).boundingBox()),
      );
      const overlaps = await page
        .locator(`${ON_THE_FELT}, .numbered > .board-mark`)
        .evaluateAll(overlapsAmong);
      return dock.y + dock.height - felt.y > height ? [...overlaps, 'too tall'] : overlaps;
    };
    await button(/^Call/).waitFor();
    expect(await page.getByRole('main').getByRole('alert').textContent()).toBe(
      'Bomb pot Everyone antes 10, and betting starts on the flop. Each board takes half the pot.',
    );
    expect(await page.locator('.best-hand').count()).toBe(2);
    await page.evaluate(copyButtonToEverySeat);
    expect(await everywhere(page, crowding, TIGHTEST)).toEqual([]);
    await button(/^Call/).click();
    await page.locator('.result').nth(1).waitFor();
    expect(await everywhere(page, crowding, TIGHTEST)).toEqual([]);
    await north.expectAccessible();

    const { awards, players } = await (await room.guest('Reader')).hand(guest.id, 1);
    const results = await textsOf(page.locator('.result'));
    for (const { seat, board, half } of awards) {
      const { name } = players.find((player) => player.seat === seat);
      const ofBoard = awards.filter((award) => award.board === board);
      const isListed = new Set(ofBoard.map((award) => `${award.seat} ${award.half}`)).size <= 6;
      expect(results[board]).toContain(isListed ? `${half ?? ''} ${name} +`.trim() : 'players share');
      const tag = page.locator('.seat', { hasText: name }).locator('.tag-won');
      expect(await tag.getByRole('img', { name: `Board ${board + 1}` }).count()).toBe(1);
    }
    await north.dealerSays(/^Board 2 · Side pot 1: /);

    await page.getByRole('link', { name: 'History' }).click();
    await page.getByText('Shuffle checked in this browser').waitFor();
    await button('Download PokerStars').click();
    await north.notice('PokerStars text has no bomb pots');
    await button('Last step').click();
    expect(await textsOf(page.locator('.result'))).toEqual(results);
    await button('Previous step').click();
    const lastPart = awards.filter(({ pot, board }) => pot === 1 && board === 1);
    const left = lastPart.reduce((total, { amount }) => total + amount, 0);
    expect(await page.locator('.pots').textContent()).toBe(`Side 1 ${left.toLocaleString('en')}`);
    expect(north.faults).toEqual([]);
  });

  test('a change of game is announced and changes the controls, and an all-in is run twice with its chances', async () => {
    const room = await web.room();
    const games = [
      { variant: 'razz', limit: 'fixed-limit' },
      { variant: 'holdem', limit: 'no-limit' },
    ];
    const settings = { mix: { games, handsEach: 1 }, stakes: { bigBlind: 10 }, runItTwice: true };
    const { id, connection } = await botTable(room, { ...settings, runOutSeconds: 0.2 }, { buyIn: 500 });
    await connection.runItTwice(id, true);
    const told = [];
    connection.on('snapshot', ({ runOut = [] }) => told.push(...runOut));
    // The bot gives up razz, and in hold'em goes all-in on the flop.
    connection.on('turn', async ({ moves, act, table: { hand } }) => {
      const offered = (type) => moves.find((move) => move.type === type);
      if (hand.variant === 'razz') return act({ type: offered('bringIn') ? 'bringIn' : 'fold' });
      if (hand.street === 'preflop') return act({ type: offered('call') ? 'call' : 'check' });
      await connection.host.pause(id);
      return act({ type: 'raise', to: offered('raise').max });
    });
    const client = await room.guest('North');
    await (await client.connect()).sit(id, { buyIn: 1000 });
    const north = await web.returning(client, `${room.url}/#/table/${id}`);
    const { page, button } = north;
    const announced = () => page.getByRole('main').getByRole('alert').textContent();

    await button('Complete to 10').waitFor();
    expect(await announced()).toMatch(/^New game: Razz · Fixed-limit Seven cards each\. The lowest five win/);
    expect(await page.locator('.game-strip .ahead').textContent()).toBe('Next: Texas hold’em');
    expect(await page.getByRole('spinbutton', { name: 'Amount' }).count()).toBe(0);
    await page.getByRole('checkbox', { name: 'Run it twice' }).click();
    await page.locator('.seat.own').getByRole('img', { name: 'Runs it twice' }).waitFor();
    await button('Complete to 10').click();

    await page.getByRole('spinbutton', { name: 'Amount' }).waitFor();
    expect(await announced()).toMatch(/^New game: Texas hold’em · No-limit Two cards each/);
    await page.evaluate(() => {
      window.seen = new Set();
      new MutationObserver(() => {
        const tags = [...document.querySelectorAll('.tag-chance')].map((tag) => tag.lastChild.textContent);
        const cards = [...document.querySelectorAll('.board')].map((board) => board.children.length);
        if (tags.length > 0) window.seen.add(`${cards} ${tags.sort()}`);
      }).observe(document.body, { subtree: true, childList: true });
    });
    await north.callUntil(page.locator('.result.of-board'));
    const label = (share) => {
      const rounded = Math.round(100 * share);
      return share % 1 > 0 && rounded % 100 === 0 ? ['<1%', '>99%'][rounded / 100] : `${rounded}%`;
    };
    const labels = told.map(({ chances }) => chances.map(({ share }) => label(share)).sort());
    expect(await page.evaluate(() => [...window.seen])).toEqual(
      ['3,3', '4,3', '5,3', '5,4'].map((cards, stage) => `${cards} ${labels[stage]}`),
    );
    expect(await page.getByRole('region', { name: 'Run 2' }).getByRole('img').count()).toBe(5);
    await north.dealerSays('The players run it twice');
    const logged = await textsOf(page.locator('.line-chancesTold'));

    await page.getByRole('link', { name: 'History' }).click();
    await page.getByText('Shuffle checked in this browser').waitFor();
    const captions = await page.getByRole('slider', { name: 'Step' }).evaluate(async (slider) => {
      const all = [];
      for (let step = 0; step <= slider.max; step++) {
        slider.value = step;
        slider.dispatchEvent(new Event('input'));
        await new Promise((drawn) => setTimeout(drawn));
        all.push(slider.ariaValueText ?? '');
      }
      return all;
    });
    expect(logged).toHaveLength(4);
    expect(captions.map(plain).filter((caption) => caption.startsWith('Chances'))).toEqual(logged);
    expect(north.faults).toEqual([]);
  });
});
