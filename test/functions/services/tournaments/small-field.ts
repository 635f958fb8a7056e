import { expect } from 'vitest';
import { sum } from '../../../../domain/sum.ts';
import { auditStore } from '../../../domain/audit/busy-room.ts';
import { testRoom } from '../../../support/test-room.ts';
import { entrants, openTournament } from '../../../support/test-tournament.ts';

/** A new room, in which so many players have registered for a tournament whose host does not play. */
export async function registered(count, settings = {}, options = {}) {
  const room = testRoom(options);
  const [host, ...players] = await entrants(room, count + 1);
  const event = await openTournament(room, host, settings);
  await event.enter(...players);
  return { room, host, players, event };
}

export const outcomeOf = ({ status, body }) => (status < 300 ? status : `${status} ${body.reason}`);

/** No chip is in play, the wallets hold what they were given, and the audit agrees. */
export async function expectAllHome(room, people, granted = 0) {
  await room.pass();
  const admin = await room.operator('admin');
  const wallets = await Promise.all(
    people.map(async ({ id }) => (await admin.http('GET', `/v1/players/${id}`)).body.wallet),
  );
  expect([sum(wallets, ({ balance }) => balance), sum(wallets, ({ inPlay }) => inPlay)]).toEqual([
    people.length * 1600 + granted,
    0,
  ]);
  expect(await auditStore(room.store)).toMatchObject({ ok: true, faults: [], chips: { inPlay: 0 } });
}

/** Every page of a list whose path already has a query. */
export async function pagesOf(caller, path) {
  const pages = [];
  for (let next = ''; next !== null; ) {
    const { body } = await caller.http('GET', next ? `${path}&cursor=${next}` : path);
    pages.push(body.items);
    ({ next } = body);
  }
  return pages;
}
