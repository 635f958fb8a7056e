import { expect, test } from 'vitest';
import { sum } from '../../../../domain/sum.ts';
import { allMail } from '../../../../functions/services/log/mail.ts';
import { auditStore } from '../../../domain/audit/busy-room.ts';
import { seededRandom } from '../../../simulation/random.ts';
import { stayIn } from '../../../support/full-table.ts';
import { testRoom } from '../../../support/test-room.ts';
import { entrants, openTournament, shove, walletsOf } from '../../../support/test-tournament.ts';

const EVERY_OPTION = {
  lateLevels: 2,
  reEntries: 1,
  rebuys: 1,
  addOn: { cost: 30, chips: 2000 },
  bounty: { amount: 25, progressive: true },
  addedPrize: 77,
  rebuySeconds: 5,
  levels: [
    { stakes: { bigBlind: 20, bigBlindAnte: 20 }, minutes: 0.2 },
    { stakes: { bigBlind: 40, ante: 5 }, minutes: 0.2 },
    { breakMinutes: 0.1 },
    { stakes: { bigBlind: 100 }, minutes: 0.2 },
  ],
};

test.each([
  ['a freezeout of 28', 28, {}],
  ['a heads-up freeroll', 7, { seats: 2, entry: 0 }],
  ['stud hi-lo with bounties', 12, { variant: 'stud-hi-lo', seats: 4, bounty: { amount: 7 } }],
  ['every option', 14, { seats: 4, ...EVERY_OPTION }],
])('%s is played to one winner, and every chip comes home', async (name, count, settings) => {
  const [room, random] = [testRoom({ seed: name }), seededRandom(count)];
  const players = await entrants(room, count);
  const before = sum(await walletsOf(players), ({ balance }) => balance);
  const event = await openTournament(room, players[0], settings);
  await event.enter(...players.slice(settings.lateLevels ? 1 : 0));
  const paidIn = (settings.entry ?? 100) + (settings.bounty?.amount ?? 0);
  expect((await walletsOf(players)).at(-1).inTournaments ?? 0).toBe(paidIn);
  await event.order('start');

  const buyAtRandom = async ({ status, prizesFixed }) => {
    for (const player of prizesFixed ? [] : players)
      if (random.chance(0.5)) await event.post(player, random.pick(['entries', 'rebuys', 'add-ons']));
    return status === 'finished';
  };
  const choose = (view) =>
    random.chance(0.1)
      ? shove(view)
      : random.chance(0.5) && view.you.turn.moves[0].type === 'fold'
        ? { type: 'fold' }
        : stayIn(view);
  const { pool, entries } = await event.playUntil(buyAtRandom, choose);

  const [standings, wallets] = [await event.standings(), await walletsOf(players)];
  expect(standings.filter(({ place }) => place === 1)).toHaveLength(1);
  expect(sum(standings, ({ prize }) => prize)).toBe(pool);
  expect(sum(standings, ({ bounties }) => bounties)).toBe(entries * (settings.bounty?.amount ?? 0));
  expect(sum(wallets, ({ balance }) => balance)).toBe(before);
  expect(sum(wallets, ({ inPlay }) => inPlay)).toBe(0);
  expect(await auditStore(room.store)).toMatchObject({ ok: true, faults: [], chips: { inPlay: 0, rake: 0 } });
  expect((await Promise.all(allMail().map((range) => room.store.query(range)))).flat()).toEqual([]);
});
