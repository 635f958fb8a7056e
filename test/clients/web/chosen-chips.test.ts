import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { seededRandom } from '../../../clients/bots/random.ts';
import { describeInBrowser } from './support/in-browser.ts';
import { passively } from './support/web-room.ts';

const centreOf = async (target) => {
  const { x, y, width, height } = await target.boundingBox();
  return [x + width / 2, y + height / 2];
};

/** Keeps each command that the page sends from now on, with the time and all that the dock had been showing. */
function recordInPage() {
  const [shown, sent] = [[], []];
  const note = () => {
    const labels = [...document.querySelectorAll('.dock .move, .dock .pre-action:enabled')].map((button) =>
      (button.querySelector('span:not(.key)') ?? button).textContent
        .replace(/,/g, '')
        .replace(/[FCR]$/, '')
        .trim(),
    );
    if (labels.join() !== shown.at(-1)?.labels.join()) shown.push({ at: performance.now(), labels });
  };
  new MutationObserver(note).observe(document.body, {
    subtree: true,
    childList: true,
    characterData: true,
    attributes: true,
  });
  note();

  const { send } = WebSocket.prototype;
  WebSocket.prototype.send = function (text) {
    sent.push({ at: performance.now(), command: JSON.parse(text) });
    send.call(this, text);
  };
  Object.assign(window, { recorded: { shown, sent } });
}

describeInBrowser('A control does what it said', (web) => {
  const ownSeat = ({ seats, you }) => seats.find(({ seat }) => seat === you.seat);

  test('a double click on Raise, a click aimed at a pre-action, and C pressed twice bet nothing more', async () => {
    const { north, page, rival, view } = await web.headsUp(await web.room());
    await north.settled();
    const aim = await centreOf(north.button('Raise any'));
    await rival(30);
    await north.button('Call 20').waitFor();
    await page.mouse.click(...aim);
    await north.settled();
    expect((await view()).you.turn.moves).toContainEqual({ type: 'call', amount: 20 });

    const raise = await centreOf(north.button('Raise to 50'));
    await page.mouse.click(...raise);
    await north.button('All-in').and(page.locator('.pre-action')).waitFor();
    await page.mouse.click(...raise);
    await north.settled();
    expect([ownSeat(await view()).bet, (await view()).you.preAction]).toEqual([50, null]);

    await rival('call');
    await north.button('Check').and(page.locator('.move[aria-disabled=false]')).waitFor();
    await page.keyboard.press('c');
    await rival(330);
    await north.button('Call 330').waitFor();
    await page.keyboard.press('c');
    await north.settled();
    expect((await view()).you.turn.moves).toContainEqual({ type: 'call', amount: 330 });
  });

  test('a press that began before the price changed does not count, however long it is held', async () => {
    const { north, page, rival, view } = await web.headsUp(await web.room());
    await page.keyboard.down('c');
    await rival(330);
    await north.button('Call 320').and(page.locator('[aria-disabled=false]')).waitFor();
    await page.keyboard.down('c');
    await page.keyboard.up('c');
    await sleep(200);
    expect(ownSeat(await view()).bet).toBe(10);
  });

  test('words typed after clicking Send go to the chat, and none is a shortcut anywhere beside the table', async () => {
    const { north, page, rival, view } = await web.headsUp(await web.room());
    await rival('call');
    await north.button('Check').and(page.locator('.move[aria-disabled=false]')).waitFor();
    await page.getByLabel('Message').fill('hello');
    await north.button('Send').click();
    await page.locator('.chat-line').waitFor();
    await page.keyboard.type('are we far');
    expect(await page.getByLabel('Message').inputValue()).toBe('are we far');
    await page.getByRole('region', { name: 'Dealer' }).focus();
    await page.keyboard.type('are we far');
    expect((await view()).you.turn).not.toBeNull();
  });

  test('a raise ticked ahead is unticked when its amount is changed, and is cancelled in words when someone bets first', async () => {
    const { north, page, rival, view } = await web.headsUp(await web.room());
    const amount = page.locator('.pre-amount input');
    await amount.fill('80');
    await north.button('Raise to 80').click();
    await expect.poll(async () => (await view()).you.preAction).toMatchObject({ amount: 80 });
    await amount.fill('50');
    await expect.poll(async () => (await view()).you.preAction).toBeNull();
    await amount.press('Enter');
    await expect
      .poll(async () => (await view()).you.preAction)
      .toMatchObject({ choice: 'raise', amount: 50 });

    await rival(20);
    await north.notice('the move you ticked was cancelled');
    expect([ownSeat(await view()).bet, (await view()).you.turn !== null]).toEqual([10, true]);
  });

  test('under random clicks and keys, every chip bet was on a control that had been showing that price', async () => {
    const room = await web.room({ startingChips: 100_000 });
    const { table, page } = await web.headsUp(room, { limit: 'fixed-limit', seats: 3 });
    const [random, dice] = [seededRandom(7), seededRandom(8)];
    const third = await (await room.guest('Third')).connect();
    await third.sit(table.id, { buyIn: 1000 });
    async function act({ moves, act: play }) {
      await sleep(dice() * 1300);
      const raise = moves.find(({ type }) => type === 'raise');
      await play(raise && dice() < 0.5 ? { type: 'raise', to: raise.min } : passively(moves));
    }
    await page.evaluate(recordInPage);
    for (const line of [table.connection, third]) line.on('turn', act);
    const { turn } = (await table.connection.watch(table.id)).you;
    await table.connection.act(table.id, turn.id, { type: 'call' });

    const dock = await page.locator('.dock').boundingBox();
    const spot = () => [
      dock.x + dock.width * (0.45 + 0.53 * random()),
      dock.y + dock.height * (0.3 + 0.6 * random()),
    ];
    const wagersIn = ({ sent }) =>
      sent.filter(({ command }) => ['call', 'raise'].includes(command.move?.type) || command.choice);
    const recorded = () => page.evaluate(() => window.recorded);
    const hasEnough = (wagers) =>
      ['move', 'choice'].every((kind) => wagers.filter(({ command }) => command[kind]).length >= 3);
    for (let step = 0; step < 40 || !hasEnough(wagersIn(await recorded())); step++) {
      const roll = random();
      if (roll < 0.4) await page.mouse.click(...spot());
      else if (roll < 0.75) await page.mouse.dblclick(...spot(), { delay: 60 });
      else await page.keyboard.type(['c', 'cc', 'r', 'rr', 'ccc'][Math.floor(random() * 5)], { delay: 90 });
      await sleep(random() * 900);
    }

    const { shown, sent } = await recorded();

    const wagers = wagersIn({ sent });
    const NAMES = {
      checkFold: 'Check/fold',
      fold: 'Fold',
      check: 'Check',
      callAny: 'Call any',
      raiseAny: '(Raise|Bet) any',
      allIn: 'All-in',
    };
    const unchosen = wagers.filter(({ at, command: { move, choice, amount } }) => {
      const type = move?.type ?? choice;
      const price = move?.to ?? amount;
      const label = new RegExp(
        type === 'raise'
          ? `^(Raise to|Bet|All-in) ${price}$`
          : type === 'call'
            ? `^Call ${price ?? '\\d+'}$`
            : `^${NAMES[type]}$`,
      );
      const since = shown.findLastIndex((state) => state.at <= at - 450);
      const during = shown
        .slice(Math.max(0, since))
        .filter((state) => state.at < at)
        .map(({ labels }) => labels.find((each) => label.test(each)));
      return since < 0 || during.some((each) => each === undefined || each !== during[0]);
    });
    expect(unchosen).toEqual([]);
  });
});
