import { passively } from './web-room.ts';

export const SCREENS = {
  phone: { width: 390, height: 760 },
  tablet: { width: 820, height: 1100 },
  laptop: { width: 1280, height: 660 },
  desktop: { width: 1360, height: 850 },
};
export const ON_THE_FELT =
  '.plate, .seat-cards, .bet:not(.swept, .paid), .dealer-button, .total, .board, .pots > *, .result, .felt-message';

/** What `measure` finds wrong, on every screen and in both languages. */
export async function everywhere(page, measure, screens = SCREENS) {
  const faults = [];
  for (const language of ['fr', 'en']) {
    await page.setViewportSize(SCREENS.desktop);
    await page.locator('.top-bar select').selectOption(language);
    for (const [screen, size] of Object.entries(screens)) {
      await page.setViewportSize(size);
      faults.push(...(await measure(size)).map((fault) => `${screen}, ${language}: ${fault}`));
    }
  }
  return faults;
}

/** A seat's cards are tucked behind its own plate on purpose. */
export function overlapsAmong(elements) {
  const cross = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  return elements.flatMap((one, index) =>
    elements
      .slice(index + 1)
      .filter((other) => !one.closest('.seat')?.contains(other))
      .filter((other) => cross(one.getBoundingClientRect(), other.getBoundingClientRect()))
      .map((other) => [one, other].map((part) => `${part.className} "${part.textContent}"`).join(' meets ')),
  );
}

/** How many pixels of a feed's last line, and of those before it, lie below its lower edge. */
export function unreadIn(feed) {
  const lastLine = [...feed.querySelectorAll('p')].at(-1);
  return lastLine.getBoundingClientRect().bottom - feed.getBoundingClientRect().bottom;
}

/** The first button is drawn at random, so one is put at every seat. */
export function copyButtonToEverySeat() {
  const button = document.querySelector('.dealer-button');
  for (const place of button ? document.querySelectorAll('.place') : []) {
    const className = place.className.replace('place', 'dealer-button');
    if (className !== button.className) button.before(Object.assign(button.cloneNode(), { className }));
  }
}

/** Plays a paused hand up to the first seat's last call, with a bet in front of all others who have chips. */
export async function lastCallAt(room, settings, buyIns, lastStreet) {
  const clients = await Promise.all(buyIns.map((_, seat) => room.guest(`Bot with a long name ${seat}`)));
  const connections = await Promise.all(clients.map((client) => client.connect()));
  const { id } = await clients[1].createTable({ ...settings, seats: buyIns.length, turnSeconds: 600 });
  const { host } = connections[1];
  await host.pause(id);
  for (const [seat, buyIn] of buyIns.entries()) await connections[seat].sit(id, { seat, buyIn });
  await host.resume(id);
  await connections[1].waitFor(id, ({ hand }) => hand);
  await host.pause(id);
  for (;;) {
    const { turn, street } = (await clients[0].table(id)).hand;
    const { id: turnId, moves } = (await clients[turn.seat].table(id)).you.turn;
    const offered = (type) => moves.find((move) => move.type === type);
    if (street === lastStreet && turn.seat === 0 && offered('call')) return { id, token: clients[0].token };
    const bet = turn.seat === 1 && offered('check') && offered('raise');
    const move = bet ? { type: 'raise', to: Math.min(300, bet.max) } : passively(moves);
    await connections[turn.seat].act(id, turnId, move);
  }
}

/** Nothing on a page of lists makes it scroll sideways. */
export function sidewaysScrolling(page) {
  return everywhere(page, async ({ width }) => {
    const needed = await page.evaluate(() => document.documentElement.scrollWidth);
    return needed > width ? [`${needed} pixels wide`] : [];
  });
}
