import { setTimeout as sleep } from 'node:timers/promises';
import { TapisClient } from '../../clients/sdk/client.ts';
import { gather, knock, percentile, ticketFor } from './crowd.ts';
import { prepare, serve } from './room.ts';

const SHORT_CLOCK = { turnSeconds: 5, timeBankSeconds: 0 };
const MEASURED_MS = 5000;
/** A server is at its best only once it has run this long. */
const WARM_MS = 10_000;

const missesOf = (targets) => Object.keys(targets).filter((target) => !targets[target]);

/** Every table acts as fast as it is answered, on a five-second clock, while a hundred newcomers knock. */
async function allAtOnce(folder, pairs, earlier) {
  const best = Math.max(0, ...Object.values(earlier).map(({ actionsPerSecond = 0 }) => actionsPerSecond));
  const tables = pairs.flatMap(({ tableIds }) => tableIds).length;
  const { url, stop } = await serve(folder);
  const address = await ticketFor(url, pairs[0].players[0].token);
  const crowd = await gather(url, pairs);
  await Promise.all([crowd.start(), sleep(WARM_MS)]);

  crowd.latenciesMs.length = 0;
  const startedAt = performance.now();
  const [knocked] = await Promise.all([
    sleep(MEASURED_MS / 2).then(() => knock(address, 100)),
    sleep(MEASURED_MS),
  ]);
  const actionsPerSecond = Math.round(crowd.latenciesMs.length / ((performance.now() - startedAt) / 1000));
  const { latenciesMs, timeOuts, refused } = crowd;
  crowd.leave();
  const ofBest = Math.round((100 * actionsPerSecond) / Math.max(best, actionsPerSecond)) / 100;
  return {
    tables,
    actionsPerSecond,
    ofBest,
    medianMs: percentile(latenciesMs, 0.5),
    slowestMs: percentile(latenciesMs, 1),
    timeOuts,
    movesRefused: refused,
    ...knocked,
    peakMb: await stop(),
    missed: missesOf({
      'every move stands': timeOuts === 0 && refused === 0,
      'a connection is answered within 2 s': knocked.slowestConnectionMs <= 2000,
      '80% of the best': ofBest >= 0.8,
    }),
  };
}

/** Twenty tables in the middle of a turn, and a room that is stopped until well after their deadlines. */
async function outage(folder, pairs) {
  const before = await serve(folder);
  const crowd = await gather(before.url, pairs, { isActing: false });
  await crowd.start();
  await sleep(500);
  crowd.leave();
  await before.stop();
  await sleep(25_000);

  const { url, stop } = await serve(folder);
  await sleep(4000);
  const client = new TapisClient(url, pairs[0].players[0].token);
  const views = await Promise.all(pairs[0].tableIds.map((id) => client.table(id)));
  const isWhole = ({ hand, seats }) =>
    hand?.number === 1 && hand.turn.restarted && seats.every(({ timeBankMs }) => timeBankMs === 10_000);
  const turnsKept = views.filter(isWhole).length;
  return {
    tables: 20,
    turnsKept,
    peakMb: await stop(),
    missed: missesOf({ 'no turn is lost': turnsKept === 20 }),
  };
}

/** Twenty tabs read a lobby of 5,000 tables as the web client does, but every second, while one table plays. */
async function lobby(folder, pairs) {
  const { url, stop } = await serve(folder);
  const openedAt = performance.now();
  await TapisClient.room(url);
  const firstAnswerMs = Math.round(performance.now() - openedAt);

  const crowd = await gather(url, pairs);
  await crowd.start();
  const medianOver = async (ms) => {
    crowd.latenciesMs.length = 0;
    await sleep(ms);
    return percentile(crowd.latenciesMs, 0.5);
  };
  await sleep(3000);
  const aloneMs = await medianOver(3000);
  let pageBytes = 0;
  const onTraffic = ({ text }) => {
    pageBytes = text.length;
  };
  const read = () =>
    new TapisClient(url, pairs[0].players[1].token, { onTraffic }).lobbyPage({ order: 'busy', limit: 30 });
  const tabs = Array.from({ length: 20 }, () => setInterval(read, 1000));
  const withTabsMs = await medianOver(5000);
  for (const tab of tabs) clearInterval(tab);
  const isFirst = (await read()).items[0].id === pairs[0].tableIds[0];
  crowd.leave();
  return {
    tables: 5001,
    firstAnswerMs,
    pageBytes,
    medianMoveMs: { alone: aloneMs, withTabs: withTabsMs },
    peakMb: await stop(),
    missed: missesOf({
      'the table with people is first': isFirst,
      'it answers when it says that it is open': firstAnswerMs < 500,
    }),
  };
}

const busy = (tables) => ({ prepare: (folder) => prepare(folder, tables, SHORT_CLOCK), run: allAtOnce });

export const CASES = {
  light: busy(200),
  twice: busy(2000),
  'four-times': busy(4000),
  'ten-times': busy(10_000),
  outage: { prepare: (folder) => prepare(folder, 20, { turnSeconds: 10, timeBankSeconds: 10 }), run: outage },
  lobby: {
    prepare: (folder) => prepare(folder, 5000, { isEmpty: true }).then(() => prepare(folder, 1)),
    run: lobby,
  },
};
