import { expect, test } from 'vitest';
import { integrity } from '../../../clients/cli/integrity/integrity.ts';
import { run } from '../cli/log/audit-support.ts';
import { describeInBrowser, HOLDEM } from './support/in-browser.ts';
import { sidewaysScrolling } from './support/layout.ts';

const DUMPS = 12;

/** At a private table, the giver raises nine tenths of a stack in each hand, and folds to the rest. */
async function dumpAt(giver, taker) {
  const settings = { ...HOLDEM, seats: 2, private: true, turnSeconds: 600, buyIn: { min: 100, max: 100 } };
  const { id, invitationCode } = await giver.createTable(settings);
  await taker.acceptInvitation(invitationCode);
  const lines = [await giver.connect(), await taker.connect()];
  const raise = (to) => ({ type: 'raise', to });
  const offers = (moves, type) => moves.find((move) => move.type === type);
  lines[1].on('turn', ({ moves, act }) =>
    act(offers(moves, 'call').amount === 5 ? { type: 'call' } : raise(offers(moves, 'raise').min)),
  );
  for (const line of lines) await line.sit(id, { buyIn: 100 });
  const [line] = lines;
  for (let hand = 1; hand <= DUMPS; hand++) {
    const first = await line.waitFor(id, (view) => view.you.turn);
    await line.host.pause(id);
    await line.act(id, first.you.turn.id, raise(90));
    const { you } = await line.waitFor(id, (view) => view.you.turn && view.you.turn.id !== first.you.turn.id);
    await line.act(id, you.turn.id, { type: 'fold' });
    await line.addChips(id, 90);
    if (hand < DUMPS) await line.host.resume(id);
  }
}

describeInBrowser('the integrity report on the desk', (web) => {
  test('shows who lost to whom and each finding, whose hands open in the replayer with every card', async () => {
    const room = await web.room();
    await dumpAt(await room.guest('<b>North</b>'), await room.guest('South'));
    const token = await room.token(['admin', 'auditor'], 'floor');
    const { out } = await run(integrity, { files: [], json: true, url: room.url, token });

    expect(JSON.parse(out).findings).toHaveLength(1);

    const { page, button, faults, expectAccessible } = await web.visit(`${room.url}/#/desk/integrity`);
    const enter = async () => {
      await page.getByLabel('Operator’s token').fill(token);
      await button('Open the desk').click();
    };
    const sees = (text) => page.getByText(text).first().waitFor();
    const choose = (buffer) =>
      page.getByLabel('Open a report').setInputFiles({ name: 'report.json', mimeType: '', buffer });
    await enter();
    for (const [text, fault] of [
      [out.slice(0, 100), 'is not JSON, or is cut short'],
      ['{"error":{"message":"No room."}}', 'the command failed'],
      ['{"hands":[]}', 'not a report from tapis integrity'],
    ]) {
      await choose(Buffer.from(text));
      await sees(fault);
    }

    // As PowerShell saves it.
    await choose(Buffer.from(`\uFEFF${out}`, 'utf16le'));
    await sees('1 finding in 12 hands, among 1 pair of players.');
    const finding = page.getByRole('region', { name: /^Chip dumping/ });
    expect((await finding.textContent()).replaceAll(/\p{Bidi_Control}/gu, '')).toContain(
      JSON.parse(out).findings[0].message,
    );
    expect(await page.locator('.flow-chart li').allTextContents()).toEqual([
      expect.stringMatching(/<b>North<\/b>.−108$/),
      expect.stringMatching(/South.\+108$/),
    ]);
    expect(await page.locator('.flow-chart path.suspect').count()).toBe(1);
    await expectAccessible();
    expect(await sidewaysScrolling(page)).toEqual([]);

    await finding.getByRole('link', { name: 'Hand 7' }).click();
    await page.getByRole('slider').fill('3');
    await expect
      .poll(() => page.locator('.seat .card').evaluateAll((cards) => cards.map((card) => card.ariaLabel)))
      .toEqual(Array(4).fill(expect.stringContaining(' of ')));
    expect(await page.locator('main').textContent()).toContain('Hand 7');
    await page.reload();
    await page.getByRole('link', { name: 'Back to the report' }).click();
    await page.locator('.top-bar select').selectOption('fr');
    // The cards are random, and the finding counts the hands of its strongest pattern.
    await sees(new RegExp(`a cédé des jetons à .South. dans ${JSON.parse(out).findings[0].times} mains`));

    await page.locator('.top-bar select').selectOption('en');
    await button('Leave the desk').click();
    await enter();
    await sees('so an auditor makes it');
    expect(faults).toEqual([]);
  });
});
