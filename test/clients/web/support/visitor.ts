import axe from 'axe-core';
import { expect, onTestFinished } from 'vitest';

/** A browser profile of its own. `faults` gathers console errors, and requests that leave the given origins. */
export async function visit(browser, address, { origins = [], ...options } = {}) {
  const context = await browser.newContext({
    locale: 'en-GB',
    reducedMotion: 'reduce',
    viewport: { width: 1000, height: 620 },
    ...options,
  });
  onTestFinished(() => context.close());
  context.setDefaultTimeout(45_000);
  const page = await context.newPage();
  const faults = [];
  const allowed = [new URL(address).origin, ...origins];
  page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
  page.on('pageerror', (error) => faults.push(String(error)));
  page.on(
    'request',
    (request) => allowed.includes(new URL(request.url()).origin) || faults.push(request.url()),
  );
  await page.goto(address);

  const button = (name) => page.getByRole('button', { name, exact: typeof name === 'string' });
  return {
    page,
    faults,
    button,
    /** Resolves once the dock has a button that takes input. */
    settled: () => page.locator('.dock [aria-disabled=false]').first().waitFor(),
    notice: (text) => page.locator('.notice').filter({ hasText: text }).waitFor(),
    async newTab(path = '') {
      const tab = await context.newPage();
      await tab.goto(`${new URL(address).origin}/${path}`);
      return tab;
    },
    dealerSays: (text) => page.getByRole('region', { name: 'Dealer' }).getByText(text).first().waitFor(),
    ownCards: () =>
      page.locator('.seat.own .card').evaluateAll((cards) => cards.map((card) => card.ariaLabel)),

    async enter(name) {
      await page.getByLabel('Your name at the table').fill(name);
      await button('Play as a guest').click();
    },

    async sit(seat, buyIn) {
      await button(`Sit here, seat ${seat}`).click();
      if (buyIn) await page.getByRole('slider', { name: 'Buy-in' }).fill(String(buyIn));
      await button('Sit down').click();
      await page.locator('.seat.own').waitFor();
    },

    /** Checks, calls or brings in at each turn, until `goal` is on the page. */
    async callUntil(goal, press = (move) => move.click()) {
      const stay = button(/^(Check|Call|Bring in)\b/).and(page.locator('.move'));
      for (;;) {
        await stay.or(goal).first().waitFor();
        if (await goal.first().isVisible()) return;
        const move = await stay.elementHandle();
        await move.waitForElementState('enabled');
        await press(move);
        await move.waitForElementState('hidden');
      }
    },

    async expectAccessible() {
      if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
      const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ['violations'] }));
      const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
      expect(serious.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
    },

    async tabTo(target) {
      await target.waitFor();
      for (let presses = 0; presses < 40; presses++) {
        if (await target.evaluate((element) => element === document.activeElement)) return;
        await page.keyboard.press('Tab');
      }
      throw new Error(`The Tab key does not reach ${target}.`);
    },
  };
}
