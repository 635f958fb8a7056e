import { CHIPS, ensure, PROGRESS, REPLAY } from './checks/violation.ts';
import { MINUTE, SECOND } from './clock.ts';

/** Stops the faults and sends everybody home. The room must then come to rest by itself. */
export async function drain(world, club, clients, admin) {
  const { clock, faults, counts, observe, lambda, queue } = world;
  const books = () => [...observe.chips.tables];

  async function within(ms, findLeft) {
    const limit = clock.now + ms;
    while (findLeft()) {
      ensure(clock.now < limit, PROGRESS, () => `With no fault for ${ms / MINUTE} minutes, ${findLeft()}.`);
      await clock.sleep(5 * SECOND);
    }
  }

  club.isOpen = false;
  faults.stop();
  await clock.sleep(MINUTE);
  await within(
    2 * MINUTE,
    () => clients.some(({ unanswered }) => unanswered > 0) && 'a command has no answer',
  );
  // A late copy of a refused request can announce a tournament that its host never hears of, and that would wait a month.
  for (const { id, settings, hasStarted, endedBy } of observe.tournaments.books.values())
    if (!hasStarted && !endedBy && settings.startsAt === null)
      await admin.post(`/v1/tournaments/${id}/cancel`);
  await Promise.all(clients.map((client) => client.hangUp()));
  await clock.sleep(3 * MINUTE);

  // Nobody comes back, so the room must cash out whoever is left waiting for a game.
  await within(60 * MINUTE, () => {
    const [stream, book] = books().find(([, { isClosed }]) => !isClosed) ?? [];
    return stream && `${stream} is still open, and seats [${book.seated()}]`;
  });
  await within(MINUTE, () => {
    const book = [...observe.tournaments.books.values()].find(({ isClosed }) => !isClosed);
    return book && `${book.stream} is still open`;
  });
  await within(MINUTE, () => {
    const letter =
      [...observe.letters.onTheirWay][0] ?? world.table.all().find(({ pk }) => pk.startsWith('mail#'));
    return letter && `letter ${letter.number} from ${letter.from} to ${letter.to} is still in the post`;
  });
  await within(20 * MINUTE, () => queue.size > 0 && 'timers are still going round');
  await within(20 * MINUTE, () => world.webhooks.size > 0 && 'webhooks are still being tried');
  await clock.sleep(world.settings.refillCooldownMinutes * MINUTE + 1.5 * MINUTE);
  await within(MINUTE, () => lambda.running.size > 0 && 'a function is still running');

  const work = () => ['write', 'stream invocation', 'timer invocation'].map(counts.of).join();
  const before = work();
  await clock.sleep(3 * MINUTE);
  ensure(work() === before, PROGRESS, () => 'An empty room runs more than the sweep.');
}

/** What players are told at the end, against the checks' own books. */
export async function checkAtRest({ observe: { chips }, counts }, { admin, auditor }) {
  let inWallets = 0;
  for (const stream of chips.wallets.keys()) {
    const { wallet } = await admin.get(`/v1/players/${stream.slice('wallet/'.length)}`);
    ensure(wallet.inPlay === 0, CHIPS, () => `${stream} still has ${wallet.inPlay} in play.`);
    inWallets += wallet.balance;
  }
  const [{ granted }, rake] = [chips.books, chips.rake()];
  ensure(
    inWallets + rake === granted,
    CHIPS,
    () => `Of ${granted}, wallets hold ${inWallets} and the rake ${rake}.`,
  );
  const { items: lobby } = await admin.get('/v1/tables');
  ensure(lobby.length === 0, PROGRESS, () => `The lobby still lists ${lobby[0].id}.`);

  // A batch that was given up raises an alarm, and this is the operator's answer to it.
  if (counts.of('stream batch given up') > 0) {
    let next: string | undefined;
    do ({ next } = await admin.post('/v1/rebuilds', { cursor: next }));
    while (next);
  }
  for (const [stream, { results }] of chips.tables) {
    let listed = 0;
    for (let cursor = results.length; cursor; ) {
      const page = await auditor.get(
        `/v1/tables/${stream.slice('table/'.length)}/hands?limit=100&cursor=${cursor}`,
      );
      [listed, cursor] = [listed + page.items.length, page.next];
    }
    ensure(
      listed === results.length,
      REPLAY,
      () => `${stream} lists ${listed} of its ${results.length} hands.`,
    );
  }
}
